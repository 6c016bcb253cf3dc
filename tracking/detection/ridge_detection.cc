#include "tracking/detection/ridge_detection.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "tracking/detection/pixel_loops.h"

namespace filmroom::tracking {
namespace {

// Each scale has a blur, and a distance from a stroke's center to its flanks. The blur reaches that
// far too.
constexpr double kFineSigmaPx = 1.1;
constexpr int kFineFlankPx = 3;
constexpr double kCoarseSigmaPx = 2.2;
constexpr int kCoarseFlankPx = 6;

// A stroke must be brighter than both of its flanks by this many times the noise.
constexpr float kMinRidgeContrast = 3.5F;
constexpr float kFullRidgeContrast = 10.0F;
// Compression can remove all of the turf's noise, so the noise has this floor, in log brightness.
constexpr float kMinNoise = 0.006F;

cv::Mat1f LogBrightness(const cv::Mat1b& gray) {
  static const cv::Mat1f kLogs = [] {
    cv::Mat1f logs(1, 256);
    for (int level = 0; level < 256; ++level)
      logs(level) = std::log(static_cast<float>(level) + 20);
    return logs;
  }();
  cv::Mat logs;
  cv::LUT(gray, kLogs, logs);
  return logs;
}

// Applies a symmetric kernel to `count` values in a row. Their neighbors lie `step` apart.
template <int kReach>
FILMROOM_ALSO_FOR_AVX2 void Convolve(const float* values, ptrdiff_t step, int count,
                                     std::array<float, kReach + 1> weights,
                                     float* __restrict sums) {
  for (int x = 0; x < count; ++x) {
    float sum = weights[0] * values[x];
#pragma GCC unroll 8
    for (int i = 1; i <= kReach; ++i)
      sum += weights[i] * (values[x - i * step] + values[x + i * step]);
    sums[x] = sum;
  }
}

// A Gaussian blur, three times as fast as OpenCV's is on floats. The `image` must be a window of a
// larger one that has kReach more pixels on every side.
template <int kReach>
cv::Mat1f Blurred(const cv::Mat1f& image, double sigma_px) {
  const cv::Mat1f kernel = cv::getGaussianKernel(2 * kReach + 1, sigma_px, CV_32F);
  std::array<float, kReach + 1> weights{};
  std::copy_n(&kernel(kReach), weights.size(), weights.begin());
  cv::Mat1f blurred(image.size());
  std::vector<float> column_sums(image.cols + 2 * kReach);
  for (int y = 0; y < image.rows; ++y) {
    Convolve<kReach>(image[y] - kReach, static_cast<ptrdiff_t>(image.step1()),
                     image.cols + 2 * kReach, weights, column_sums.data());
    Convolve<kReach>(&column_sums[kReach], 1, image.cols, weights, blurred[y]);
  }
  return blurred;
}

FILMROOM_ALSO_FOR_AVX2 void AddDifferencesByCell(const float* fine, const float* coarse, int cells,
                                                 float* __restrict sums) {
  for (ptrdiff_t cell = 0; cell < cells; ++cell) {
#pragma GCC unroll 4
    for (int i = 0; i < RidgeDetector::kCellPx; ++i) {
      const ptrdiff_t x = cell * RidgeDetector::kCellPx + i;
      sums[cell] += std::abs(fine[x] - coarse[x]);
    }
  }
}

// The typical difference between the blurs around each cell. A median ignores the paint itself.
cv::Mat1f LocalNoise(const cv::Mat1f& fine, const cv::Mat1f& coarse) {
  constexpr double kLevelsPerUnit = 1500;
  constexpr int kCell = RidgeDetector::kCellPx;
  cv::Mat1f sums(fine.size() / kCell, 0.0F);
  for (int y = 0; y < kCell * sums.rows; ++y)
    AddDifferencesByCell(fine[y], coarse[y], sums.cols, sums[y / kCell]);
  cv::Mat detail;
  sums.convertTo(detail, CV_8U, kLevelsPerUnit / (kCell * kCell));
  // OpenCV's medians are quick up to 5 wide, so a wide one is taken as a median of medians.
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, {}, 0.5, 0.5, cv::INTER_NEAREST);
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, sums.size());
  cv::Mat1f noise;
  detail.convertTo(noise, CV_32F, 1.5 / kLevelsPerUnit);
  return noise;
}

// How far a pixel rises above the brighter of its two flanks, in the best of four directions.
// Taking the brighter flank ignores edges, such as a shadow's. Rows lie `step` apart.
template <int kFlank>
[[gnu::always_inline]] inline float RidgeHeight(const float* pixel, ptrdiff_t step) {
  constexpr int kSlant = (kFlank * 3 + 1) / 4;
  const auto flanks = [pixel](ptrdiff_t away) {
    const float ahead = pixel[away];
    const float behind = pixel[-away];
    return ahead > behind ? ahead : behind;
  };
  const auto lesser = [](float a, float b) { return a < b ? a : b; };
  return *pixel - lesser(lesser(flanks(kFlank), flanks(kFlank * step)),
                         lesser(flanks(kSlant * (step + 1)), flanks(kSlant * (step - 1))));
}

// Marks the pixels of a row that rise out of the noise at either scale, and are brighter than their
// surroundings.
FILMROOM_ALSO_FOR_AVX2 void MarkRidges(const float* fine, const float* coarse, ptrdiff_t step,
                                       std::span<const float> noise, uint8_t* __restrict mask) {
  for (size_t x = 0; x < noise.size(); ++x) {
    const float narrow = RidgeHeight<kFineFlankPx>(fine + x, step);
    const float wide = RidgeHeight<kCoarseFlankPx>(coarse + x, step);
    const float over_noise = (narrow > wide ? narrow : wide) - kMinRidgeContrast * noise[x];
    const float over_surroundings = fine[x] - coarse[x] - noise[x] / 2;
    mask[x] = (over_noise < over_surroundings ? over_noise : over_surroundings) >= 0 ? kInMask : 0;
  }
}

// Finds the ridge's center line to a fraction of a pixel, if it passes through this pixel.
std::optional<RidgePoint> RidgeCenter(const cv::Mat1f& image, int x, int y) {
  constexpr float kMaxOffsetPx = 0.55F;
  const float center = image(y, x);
  const float xx = image(y, x + 1) + image(y, x - 1) - 2 * center;
  const float yy = image(y + 1, x) + image(y - 1, x) - 2 * center;
  const float xy =
      (image(y + 1, x + 1) + image(y - 1, x - 1) - image(y + 1, x - 1) - image(y - 1, x + 1)) / 4;
  const float curvature = (xx + yy) / 2 - std::sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
  const Vec2 across = xx < yy ? Vec2{curvature - yy, xy} : Vec2{xy, curvature - xx};
  if (curvature >= 0 || across == Vec2{}) return std::nullopt;
  const Vec2 slope = {(image(y, x + 1) - image(y, x - 1)) / 2,
                      (image(y + 1, x) - image(y - 1, x)) / 2};
  const Vec2 offset = (-Dot(slope, across) / (curvature * Dot(across, across))) * across;
  if (std::max(std::abs(offset.x), std::abs(offset.y)) > kMaxOffsetPx) return std::nullopt;
  const Vec2 normal = Normalized(across);
  return RidgePoint{static_cast<float>(x + offset.x), static_cast<float>(y + offset.y),
                    static_cast<float>(normal.x), static_cast<float>(normal.y)};
}

}  // namespace

RidgeDetector::RidgeDetector(const cv::Mat1b& gray) {
  constexpr int kMargin = kCoarseFlankPx;
  cv::Mat1b padded;
  cv::copyMakeBorder(gray, padded, kMargin, kMargin, kMargin, kMargin, cv::BORDER_REFLECT_101);
  const cv::Mat1f logs = LogBrightness(padded)(cv::Rect({kMargin, kMargin}, gray.size()));
  fine_ = Blurred<kFineFlankPx>(logs, kFineSigmaPx);
  coarse_ = Blurred<kCoarseFlankPx>(logs, kCoarseSigmaPx);
  noise_ = LocalNoise(fine_, coarse_);
}

std::vector<RidgePoint> RidgeDetector::FindIn(const cv::Mat1b& searched) const {
  const ptrdiff_t step = fine_.cols;
  const int cells = std::max((fine_.cols - 2 * kBorderPx) / kCellPx, 0);
  std::vector<float> noise(static_cast<size_t>(cells) * kCellPx);  // of a row, within the border
  std::vector<uint8_t> mask(noise.size());
  std::vector<RidgePoint> points;
  for (int y = kBorderPx; cells > 0 && y < fine_.rows - kBorderPx; ++y) {
    for (int i = 0; y % kCellPx == 0 && i < cells; ++i) {
      const cv::Point cell(kBorderPx / kCellPx + i, y / kCellPx);
      std::fill_n(&noise[static_cast<size_t>(i) * kCellPx], kCellPx,
                  searched(cell) != 0 ? std::max(noise_(cell), kMinNoise)
                                      : std::numeric_limits<float>::infinity());
    }
    MarkRidges(&fine_(y, kBorderPx), &coarse_(y, kBorderPx), step, noise, mask.data());
    VisitMasked(mask, [&](int i) {
      const int x = kBorderPx + i;
      const float narrow = RidgeHeight<kFineFlankPx>(&fine_(y, x), step);
      const float wide = RidgeHeight<kCoarseFlankPx>(&coarse_(y, x), step);
      if (std::optional<RidgePoint> point = RidgeCenter(narrow >= wide ? fine_ : coarse_, x, y)) {
        point->strength = std::min(1.0F, std::max(narrow, wide) / noise[i] / kFullRidgeContrast);
        points.push_back(*point);
      }
    });
  }
  return points;
}

}  // namespace filmroom::tracking
