#include "tracking/players/detector.h"

#include <algorithm>
#include <cmath>
#include <opencv2/dnn.hpp>
#include <opencv2/imgproc.hpp>

#include "data/model/assignment.h"
#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr int kCoarsestStridePx = 16;
constexpr double kUnitBoxPx = 32;  // see training/train_detector.py
constexpr double kDuskGreen = 70;
constexpr double kMostGain = 2.5;
constexpr double kFaintestScore = 0.08;
constexpr size_t kMostDetections = 120;
// Linemen overlap a great deal, so only nearly equal boxes are the same player twice.
constexpr double kSamePlayerOverlap = 0.55;

// A box that lies almost wholly inside another is a part of the same player.
constexpr double kSamePlayerInside = 0.8;

double Overlap(const cv::Rect2d& a, const cv::Rect2d& b) {
  const double shared = (a & b).area();
  return shared / (a.area() + b.area() - shared);
}

bool SamePlayer(const cv::Rect2d& a, const cv::Rect2d& b) {
  return Overlap(a, b) > kSamePlayerOverlap ||
         (a & b).area() > kSamePlayerInside * std::min(a.area(), b.area());
}

std::vector<Detection> WithoutRepeats(std::vector<Detection> detections) {
  std::ranges::stable_sort(detections, std::greater(), &Detection::score);
  std::vector<Detection> kept;
  for (const Detection& detection : detections) {
    if (kept.size() == kMostDetections) break;
    const bool repeat = std::ranges::any_of(
        kept, [&](const Detection& better) { return SamePlayer(better.box, detection.box); });
    if (!repeat) kept.push_back(detection);
  }
  return kept;
}

}  // namespace

DetectorOutput DetectPlayers(const cv::Mat3b& picture, const Network& network) {
  constexpr int kStride = DetectorOutput::kStridePx;
  const auto padding = [](int size) { return -size & (kCoarsestStridePx - 1); };
  cv::Mat padded;
  cv::copyMakeBorder(picture, padded, 0, padding(picture.rows), 0, padding(picture.cols),
                     cv::BORDER_CONSTANT, cv::mean(picture));
  // The network has seen little night film, so a dark picture is first brought up to daylight.
  const double green = cv::mean(picture.rowRange(picture.rows / 3, picture.rows))[1];
  if (green < kDuskGreen) padded *= std::min(kDuskGreen / (green + 1), kMostGain);
  cv::Mat output = network.Run(cv::dnn::blobFromImage(padded, 1.0 / 255));
  const auto plane = [&](int index) {
    return cv::Mat1f(output.size[2], output.size[3], output.ptr<float>(0, index));
  };
  const cv::Mat1f logits = plane(0);
  cv::Mat1f peaks;
  cv::dilate(logits, peaks, cv::Mat());

  std::vector<Detection> detections;
  cv::Mat1b heatmap(logits.size());
  for (int y = 0; y < logits.rows; ++y) {
    for (int x = 0; x < logits.cols; ++x) {
      const double score = Logistic(logits(y, x));
      heatmap(y, x) = static_cast<uint8_t>(255 * score);
      if (score < kFaintestScore || logits(y, x) < peaks(y, x)) continue;
      const double width = kUnitBoxPx * std::exp(plane(3)(y, x));
      const double height = kUnitBoxPx * std::exp(plane(4)(y, x));
      const double left = kStride * (x + 0.5 + plane(1)(y, x)) - width / 2;
      const double top = kStride * (y + 0.5 + plane(2)(y, x)) - height / 2;
      detections.push_back({{left, top, width, height}, score});
    }
  }
  return {WithoutRepeats(std::move(detections)), heatmap};
}

std::vector<Detection> DetectPlayersBothWays(const cv::Mat3b& picture, const Network& network) {
  constexpr double kLeastOverlap = 0.4;
  cv::Mat3b mirror;
  cv::flip(picture, mirror, 1);
  std::vector<Detection> found = DetectPlayers(picture, network).detections;
  std::vector<Detection> mirrored = DetectPlayers(mirror, network).detections;
  for (Detection& detection : mirrored) detection.box.x = picture.cols - detection.box.br().x;

  std::vector<std::vector<double>> costs;
  for (const Detection& detection : found) {
    auto& row = costs.emplace_back();
    for (const Detection& other : mirrored) row.push_back(-Overlap(detection.box, other.box));
  }
  const std::vector<int> twins = Assign(costs, -kLeastOverlap);
  for (size_t i = 0; i < found.size(); ++i) {
    auto& [box, score] = found[i];
    const Detection twin = twins[i] == kUnassigned ? Detection{box} : mirrored[twins[i]];
    const double share = twin.score / (score + twin.score);
    box = {box.tl() + share * (twin.box.tl() - box.tl()),
           box.br() + share * (twin.box.br() - box.br())};
    score = (score + twin.score) / 2;
  }
  return WithoutRepeats(std::move(found));
}

}  // namespace filmroom::tracking
