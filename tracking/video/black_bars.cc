#include "tracking/video/black_bars.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {
namespace {

constexpr double kBlack = 10;  // a line's mean gray level, with room for compression's noise
constexpr double kMinBarShare = 0.04;
constexpr double kMaxBarShare = 0.4;

std::optional<double> ShareWithin(const cv::Mat1b& gray, int dimension) {
  cv::Mat1f lines;
  cv::reduce(gray, lines, dimension, cv::REDUCE_AVG, CV_32F);
  const int count = static_cast<int>(lines.total());
  int bar = 0;
  while (bar <= kMaxBarShare * count && std::max(lines(bar), lines(count - 1 - bar)) < kBlack)
    ++bar;
  if (bar > kMaxBarShare * count) return std::nullopt;
  return bar < kMinBarShare * count ? 1 : 1 - 2.0 * bar / count;
}

}  // namespace

std::optional<cv::Size2d> ShareWithinBars(const cv::Mat3b& picture) {
  cv::Mat1b gray;
  cv::cvtColor(picture, gray, cv::COLOR_BGR2GRAY);
  const std::optional<double> width = ShareWithin(gray, 0);
  const std::optional<double> height = ShareWithin(gray, 1);
  return width && height ? std::optional(cv::Size2d(*width, *height)) : std::nullopt;
}

}  // namespace filmroom::tracking
