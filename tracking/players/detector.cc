#include "tracking/players/detector.h"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

#include "data/model/assignment.h"
#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kUnitBoxPx = 32;  // see training/train_detector.py
constexpr double kDuskGreen = 70;
constexpr double kMostGain = 2.5;
constexpr double kFaintestScore = 0.08;
constexpr float kColdLogit = -5.6F;  // a chance of under 1 in 255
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

cv::Mat3b AsInput(const cv::Mat3b& picture) {
  constexpr int kRowsASample = 6;
  const auto mean_from_row = [&](int first) {
    return cv::mean(cv::Mat((picture.rows - first + kRowsASample - 1) / kRowsASample, picture.cols,
                            CV_8UC3, picture.row(first).data, kRowsASample * picture.step));
  };
  const auto padding = [](int size) { return -size & (ByteNetwork::kCoarsestStridePx - 1); };
  cv::Mat3b padded;
  cv::copyMakeBorder(picture, padded, 0, padding(picture.rows), 0, padding(picture.cols),
                     cv::BORDER_CONSTANT, mean_from_row(0));
  // The network has seen little night film, so a dark picture is first brought up to daylight.
  const double green = mean_from_row(picture.rows / 3)[1];
  if (green < kDuskGreen) padded *= std::min(kDuskGreen / (green + 1), kMostGain);
  return padded;
}

}  // namespace

DetectorOutput DetectPlayers(const cv::Mat3b& picture, const ByteNetwork& network) {
  constexpr int kStride = DetectorOutput::kStridePx;
  using Cell = cv::Vec<float, 5>;  // a logit, two offsets, and the logarithms of two sizes
  const cv::Mat_<Cell> cells = network.Run(AsInput(picture));
  cv::Mat1f logits;
  cv::extractChannel(cells, logits, 0);
  cv::Mat1f peaks;
  cv::dilate(logits, peaks, cv::Mat());

  std::vector<Detection> detections;
  cv::Mat1b heatmap(logits.size(), 0);
  for (int y = 0; y < logits.rows; ++y) {
    for (int x = 0; x < logits.cols; ++x) {
      if (logits(y, x) < kColdLogit) continue;
      const Cell& cell = cells(y, x);
      const double score = Logistic(cell[0]);
      heatmap(y, x) = static_cast<uint8_t>(255 * score);
      if (score < kFaintestScore || cell[0] < peaks(y, x)) continue;
      const double width = kUnitBoxPx * std::exp(cell[3]);
      const double height = kUnitBoxPx * std::exp(cell[4]);
      const double left = kStride * (x + 0.5 + cell[1]) - width / 2;
      const double top = kStride * (y + 0.5 + cell[2]) - height / 2;
      detections.push_back({{left, top, width, height}, score});
    }
  }
  return {WithoutRepeats(std::move(detections)), heatmap};
}

std::vector<Detection> DetectPlayersBothWays(const cv::Mat3b& picture, const ByteNetwork& network) {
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
