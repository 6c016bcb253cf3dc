#pragma once

// Finds bright strokes by ridge detection at two scales (Steger, 1998).

#include <opencv2/core.hpp>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom::tracking {

// A point on the center line of a bright stroke.
struct RidgePoint {
  float x = 0;
  float y = 0;
  float normal_x = 0;  // a unit vector across the stroke
  float normal_y = 0;
  float strength = 0;  // 0 to 1

  Vec2 position() const { return {x, y}; }
  Vec2 normal() const { return {normal_x, normal_y}; }
};

// A picture's log brightness, blurred at two scales: far ticks are a pixel wide, and near lines up
// to eight.
class RidgeDetector {
 public:
  static constexpr int kCellPx = 4;
  // No ridge is found this near to the picture's edge.
  static constexpr int kBorderPx = 8;

  explicit RidgeDetector(const cv::Mat1b& gray);

  // The typical variation of the log brightness around each cell, apart from any strokes.
  const cv::Mat1f& noise() const { return noise_; }

  // Finds the ridges that stand out from the noise, in the cells where `searched` is not zero.
  std::vector<RidgePoint> FindIn(const cv::Mat1b& searched) const;

 private:
  cv::Mat1f fine_;
  cv::Mat1f coarse_;
  cv::Mat1f noise_;
};

}  // namespace filmroom::tracking
