#pragma once

// Finds painted lines by ridge detection, on turf that is segmented by color and texture.

#include <algorithm>
#include <cstdint>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/ridge_detection.h"
#include "tracking/video/picture.h"

namespace filmroom::tracking {

// A picture's ridge points, in a grid index so that those near a pixel are quick to find.
class RidgePoints {
 public:
  RidgePoints() = default;
  // The points must lie within the picture.
  RidgePoints(std::span<const RidgePoint> points, cv::Size size);

  const std::vector<RidgePoint>& all() const { return points_; }

  // Visits every point within `reach` of `center` in x and in y, and some that are a little
  // farther.
  void VisitNear(Vec2 center, Vec2 reach, const auto& visit) const {
    if (points_.empty()) return;
    const cv::Point first = TileAt(center - reach);
    const cv::Point last = TileAt(center + reach);
    for (int row = first.y; row <= last.y; ++row) {
      const int end = starts_[row * tiles_.width + last.x + 1];
      for (int i = starts_[row * tiles_.width + first.x]; i < end; ++i) visit(points_[i]);
    }
  }

 private:
  static constexpr int kTilePx = 8;

  cv::Point TileAt(Vec2 pixel) const {
    return {static_cast<int>(std::clamp(pixel.x / kTilePx, 0.0, tiles_.width - 1.0)),
            static_cast<int>(std::clamp(pixel.y / kTilePx, 0.0, tiles_.height - 1.0))};
  }

  cv::Size tiles_;
  std::vector<RidgePoint> points_;  // tile by tile, in rows
  std::vector<int> starts_;         // of each tile's points, and then their count
};

enum class Ground : uint8_t { kOther, kTurf, kHidden };

// What one frame shows of the field's paint.
struct Paint {
  static constexpr int kGroundCellPx = RidgeDetector::kCellPx;

  cv::Size size;
  cv::Mat1b ground;  // a Ground for each cell
  RidgePoints ridge_points;

  // Paint is sought only in key frames. In the others, it has a size and nothing else.
  bool was_sought() const { return !ground.empty(); }

  // Returns kHidden outside the picture, and everywhere if the paint was not sought.
  Ground GroundAt(Vec2 pixel) const;
};

// Whether there is turf beside or below a person's box, as there is not in a crowd or on a bench.
bool StandsOnTurf(const cv::Rect2d& box, const Paint& paint);

// Finds the turf and the strokes on it, apart from what lies inside the `players`.
Paint FindPaint(const Picture& picture, std::span<const cv::Rect2d> players);

}  // namespace filmroom::tracking
