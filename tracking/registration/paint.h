#pragma once

#include <algorithm>
#include <cstdint>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "data/model/vec2.h"

namespace filmroom::tracking {

// A point on the centre line of a bright stroke.
struct Mark {
  float x = 0;
  float y = 0;
  float normal_x = 0;  // a unit vector across the stroke
  float normal_y = 0;
  float strength = 0;  // 0 to 1

  Vec2 position() const { return {x, y}; }
  Vec2 normal() const { return {normal_x, normal_y}; }
};

enum class Ground : uint8_t { kOther, kTurf, kHidden };

// What one frame shows of the field's paint.
struct Paint {
  static constexpr int kGroundCellPx = 4;

  cv::Size size;
  cv::Mat1b ground;         // a Ground for each cell
  std::vector<Mark> marks;  // in order of y

  // kHidden outside the picture.
  Ground GroundAt(Vec2 pixel) const;

  // The marks whose y lies between the two.
  std::span<const Mark> Between(double top, double bottom) const;
};

// Whether there is turf beside or below a person's box, as there is not in a crowd or on a bench.
bool StandsOnTurf(const cv::Rect2d& box, const Paint& paint);

// Finds the turf and the strokes on it, apart from what lies inside the `players`.
Paint FindPaint(const cv::Mat3b& picture, std::span<const cv::Rect2d> players);

}  // namespace filmroom::tracking
