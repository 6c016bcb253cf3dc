#include "tracking/detection/player_detector.h"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

#include "data/base/assignment.h"
#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kUnitBoxPx = 32;  // see tracking/training/train_detector.py
constexpr double kMinMeanGreen = 70;
constexpr double kMaxGain = 2.5;
constexpr double kMinScore = 0.08;
constexpr float kMinLogit = -5.6F;  // a probability of under 1 in 255
constexpr size_t kMaxDetections = 120;
// Linemen overlap a great deal, so only nearly equal boxes are the same player twice.
constexpr double kSamePlayerOverlap = 0.55;

// A box that lies almost wholly inside another is a part of the same player.
constexpr double kSamePlayerInside = 0.8;

double IntersectionOverUnion(const cv::Rect2d& a, const cv::Rect2d& b) {
  const double shared = (a & b).area();
  return shared / (a.area() + b.area() - shared);
}

bool SamePlayer(const cv::Rect2d& a, const cv::Rect2d& b) {
  return IntersectionOverUnion(a, b) > kSamePlayerOverlap ||
         (a & b).area() > kSamePlayerInside * std::min(a.area(), b.area());
}

std::vector<Detection> NonMaximumSuppression(std::vector<Detection> detections) {
  std::ranges::stable_sort(detections, std::greater(), &Detection::score);
  std::vector<Detection> kept;
  for (const Detection& detection : detections) {
    if (kept.size() == kMaxDetections) break;
    const bool repeat = std::ranges::any_of(
        kept, [&](const Detection& better) { return SamePlayer(better.box, detection.box); });
    if (!repeat) kept.push_back(detection);
  }
  return kept;
}

cv::Mat3b AsInput(const cv::Mat3b& picture) {
  constexpr int kRowsPerSample = 6;
  const auto mean_from_row = [&](int first) {
    return cv::mean(cv::Mat((picture.rows - first + kRowsPerSample - 1) / kRowsPerSample,
                            picture.cols, CV_8UC3, picture.row(first).data,
                            kRowsPerSample * picture.step));
  };
  const auto padding = [](int size) { return -size & (Int8Network::kCoarsestStridePx - 1); };
  cv::Mat3b padded;
  cv::copyMakeBorder(picture, padded, 0, padding(picture.rows), 0, padding(picture.cols),
                     cv::BORDER_CONSTANT, mean_from_row(0));
  // The network has seen little night film, so a dark picture is first brought up to daylight.
  const double green = mean_from_row(picture.rows / 3)[1];
  if (green < kMinMeanGreen) padded *= std::min(kMinMeanGreen / (green + 1), kMaxGain);
  return padded;
}

}  // namespace

DetectorOutput DecodeDetections(const cv::Mat& network_output) {
  constexpr int kStride = DetectorOutput::kStridePx;
  constexpr int kNonPlayerChannel = 5;
  const bool has_non_players = network_output.channels() > kNonPlayerChannel;
  cv::Mat1f logits;
  cv::extractChannel(network_output, logits, 0);
  cv::Mat1f peaks;
  cv::dilate(logits, peaks, cv::Mat());

  std::vector<Detection> detections;
  cv::Mat1b heatmap(logits.size(), 0);
  for (int y = 0; y < logits.rows; ++y) {
    for (int x = 0; x < logits.cols; ++x) {
      if (logits(y, x) < kMinLogit) continue;
      // A cell has a logit, two offsets, the logarithms of two sizes, and another logit.
      const auto* cell = network_output.ptr<float>(y, x);
      heatmap(y, x) = static_cast<uint8_t>(255 / (1 + std::exp(-cell[0])));
      if (cell[0] < peaks(y, x)) continue;
      const double score = Logistic(cell[0]);
      if (score < kMinScore) continue;
      const double width = kUnitBoxPx * std::exp(cell[3]);
      const double height = kUnitBoxPx * std::exp(cell[4]);
      const double left = kStride * (x + 0.5 + cell[1]) - width / 2;
      const double top = kStride * (y + 0.5 + cell[2]) - height / 2;
      detections.push_back({{left, top, width, height},
                            score,
                            has_non_players ? Logistic(cell[kNonPlayerChannel]) : 0});
    }
  }
  return {NonMaximumSuppression(std::move(detections)), heatmap};
}

DetectorOutput DetectPlayers(const cv::Mat3b& picture, const Int8Network& network) {
  return DecodeDetections(network.Run(AsInput(picture)));
}

std::vector<Detection> DetectPlayersWithFlip(const cv::Mat3b& picture, const Int8Network& network) {
  constexpr double kMinOverlap = 0.4;
  cv::Mat3b mirror;
  cv::flip(picture, mirror, 1);
  std::vector<Detection> found = DetectPlayers(picture, network).detections;
  std::vector<Detection> mirrored = DetectPlayers(mirror, network).detections;
  for (Detection& detection : mirrored) detection.box.x = picture.cols - detection.box.br().x;

  std::vector<std::vector<double>> costs;
  for (const Detection& detection : found) {
    auto& row = costs.emplace_back();
    for (const Detection& other : mirrored)
      row.push_back(-IntersectionOverUnion(detection.box, other.box));
  }
  const std::vector<int> matches = Assign(costs, -kMinOverlap);
  for (size_t i = 0; i < found.size(); ++i) {
    auto& [box, score, non_player_score] = found[i];
    const Detection match = matches[i] == kUnassigned ? Detection{box} : mirrored[matches[i]];
    const double share = match.score / (score + match.score);
    box = {box.tl() + share * (match.box.tl() - box.tl()),
           box.br() + share * (match.box.br() - box.br())};
    score = (score + match.score) / 2;
    non_player_score = std::lerp(non_player_score, match.non_player_score, share);
  }
  return NonMaximumSuppression(std::move(found));
}

}  // namespace filmroom::tracking
