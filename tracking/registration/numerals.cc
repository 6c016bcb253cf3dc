#include "tracking/registration/numerals.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

// The patch that the network was trained on; see tracking/training/numeral_patches.py.
constexpr int kPatchWidth = 64;
constexpr int kPatchHeight = 40;
constexpr double kPixelsPerYard = 9;

constexpr double kMinShareInPicture = 0.4;
constexpr int kNumeralReachYd = 50;
// The log-odds by which the winning shift must lead.
constexpr double kMinMargin = 2.5;

// Resamples the turf around `center`, upright for a reader on the nearer sideline.
std::optional<cv::Mat1f> RectifiedPatch(const cv::Mat1f& whiteness, const Projection& projection,
                                        Vec2 center, bool far_row) {
  const double step_yd = (far_row ? -1 : 1) / kPixelsPerYard;
  const auto in_picture = [&](Vec2 step) {
    return projection.InPicture(center + step).has_value();
  };
  if (std::ranges::none_of(std::array<Vec2, 5>{{{0, 0}, {-2, -1}, {-2, 1}, {2, -1}, {2, 1}}},
                           in_picture))
    return std::nullopt;
  cv::Mat2f source(kPatchHeight, kPatchWidth, cv::Vec2f(0, 0));
  cv::Mat1b inside(source.size(), 0);
  for (int row = 0; row < kPatchHeight; ++row) {
    for (int column = 0; column < kPatchWidth; ++column) {
      const Vec2 offset = {column - (kPatchWidth - 1) / 2.0, (kPatchHeight - 1) / 2.0 - row};
      if (const auto pixel = projection.InPicture(center + step_yd * offset)) {
        source(row, column) = cv::Vec2d(pixel->x, pixel->y);
        inside(row, column) = 1;
      }
    }
  }
  if (cv::countNonZero(inside) < kMinShareInPicture * kPatchWidth * kPatchHeight) {
    return std::nullopt;
  }
  cv::Mat1f patch;
  cv::remap(whiteness, patch, source, cv::noArray(), cv::INTER_LINEAR);
  patch.setTo(cv::mean(patch, inside), inside == 0);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(patch, mean, deviation);
  return cv::Mat1f((patch - mean[0]) / (deviation[0] + 4));
}

std::array<double, kNumeralClasses> Classify(const cv::Mat1f& patch, const OnnxNetwork& network) {
  const cv::Mat logits = network.Run(patch.reshape(1, {1, 1, kPatchHeight, kPatchWidth}));
  std::array<double, kNumeralClasses> probabilities{};
  for (int i = 0; i < kNumeralClasses; ++i) probabilities[i] = std::exp(logits.at<float>(i));
  const double total = std::reduce(probabilities.begin(), probabilities.end());
  for (double& probability : probabilities) probability /= total;
  return probabilities;
}

// The log-odds of a reading if its line is at `x`. An empty patch is weak evidence, since numerals
// are often hidden or worn. A wrong numeral is strong evidence against.
double LogOdds(const NumeralReading& reading, int x, const Field& field) {
  const int from_left = x - Round(field.left_goal());
  const int from_right = Round(field.right_goal()) - x;
  const int yards = std::min(from_left, from_right);
  const double empty = reading.probabilities[0];
  if (yards <= 0 || yards % 10 != 0) return std::log(empty + 0.15 * (1 - empty));

  // The middle line has no arrow, so it is read either way.
  const bool middle = from_left == from_right;
  const bool arrow_to_readers_left = (from_left < from_right) != reading.far_row;
  double agreeing = 0;
  if (middle || arrow_to_readers_left) agreeing += reading.probabilities[yards / 10];
  if (middle || !arrow_to_readers_left)
    agreeing += reading.probabilities[kNumeralClasses - yards / 10];
  return std::log(0.6 * empty + 6 * agreeing + 0.12 * (1 - empty));
}

}  // namespace

std::vector<NumeralReading> ReadNumerals(const cv::Mat3b& picture, const Camera& camera,
                                         const Field& field, const OnnxNetwork& network) {
  const Projection projection(camera);
  const auto middle = projection.FieldFromImage({picture.cols / 2.0, picture.rows * 0.6});
  if (!middle) return {};
  std::array<cv::Mat, 3> colors;
  cv::split(picture, colors.data());
  cv::Mat1f whiteness;
  cv::Mat(cv::min(cv::min(colors[0], colors[1]), colors[2])).convertTo(whiteness, CV_32F);
  cv::GaussianBlur(whiteness, whiteness, {0, 0}, 0.7);

  std::vector<NumeralReading> readings;
  const int middle_line = kYardsBetweenLines * Round(middle->x / kYardsBetweenLines);
  for (int x = middle_line - kNumeralReachYd; x <= middle_line + kNumeralReachYd;
       x += kYardsBetweenLines) {
    for (const bool far_row : {false, true}) {
      const double inset = field.numerals_from_sideline;
      const Vec2 center = {static_cast<double>(x), far_row ? field.width - inset : inset};
      if (const auto patch = RectifiedPatch(whiteness, projection, center, far_row)) {
        readings.push_back({x, far_row, Classify(*patch, network)});
      }
    }
  }
  return readings;
}

std::optional<YardLineVote> VoteOnYardLine(std::span<const NumeralReading> readings,
                                           const Field& field) {
  if (readings.empty()) return std::nullopt;
  std::map<std::pair<int, bool>, std::vector<NumeralReading>> by_numeral;
  for (const auto& reading : readings) {
    by_numeral[{reading.line_x, reading.far_row}].push_back(reading);
  }
  const int leftmost = by_numeral.begin()->first.first;
  const int rightmost = by_numeral.rbegin()->first.first;
  std::vector<std::pair<double, int>> votes;
  for (int shift = -rightmost; shift + leftmost <= field.length(); shift += kYardsBetweenLines) {
    double vote = 0;
    for (const auto& [numeral, views] : by_numeral) {
      double sum = 0;
      for (const NumeralReading& view : views) sum += LogOdds(view, numeral.first + shift, field);
      // Views of one numeral repeat each other's mistakes: together they count as two at most.
      vote += 2 * sum / (Count(views) + 1);
    }
    votes.emplace_back(vote, shift);
  }
  std::ranges::sort(votes, std::greater());
  const double margin = votes[0].first - votes[1].first;
  if (votes[0].first < 0 || margin < kMinMargin) return std::nullopt;
  return YardLineVote{votes[0].second, margin};
}

}  // namespace filmroom::tracking
