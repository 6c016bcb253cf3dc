#pragma once

// Paths of straight legs. Each is given by its corners, of which it has at least one.

#include <algorithm>
#include <span>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom {

inline double PolylineLength(std::span<const Vec2> corners) {
  double length = 0;
  for (size_t i = 1; i < corners.size(); ++i) length += Distance(corners[i - 1], corners[i]);
  return length;
}

// The point so far along the path, or its end if it is shorter.
inline Vec2 PointAlongPolyline(std::span<const Vec2> corners, double distance) {
  for (size_t i = 1; i < corners.size(); ++i) {
    const double leg = Distance(corners[i - 1], corners[i]);
    if (distance < leg) return Lerp(corners[i - 1], corners[i], std::max(distance, 0.0) / leg);
    distance -= leg;
  }
  return corners.back();
}

inline Vec2 NearestOnLeg(Vec2 from, Vec2 to, Vec2 point) {
  if (from == to) return from;
  return Lerp(from, to,
              std::clamp(Dot(point - from, to - from) / Dot(to - from, to - from), 0.0, 1.0));
}

// How far along the path it comes nearest to a point.
inline double NearestAlongPolyline(std::span<const Vec2> corners, Vec2 point) {
  double least_gap = Distance(corners.front(), point);
  double nearest = 0;
  double passed = 0;
  for (size_t i = 1; i < corners.size(); ++i) {
    const Vec2 on_leg = NearestOnLeg(corners[i - 1], corners[i], point);
    if (Distance(on_leg, point) < least_gap) {
      least_gap = Distance(on_leg, point);
      nearest = passed + Distance(corners[i - 1], on_leg);
    }
    passed += Distance(corners[i - 1], corners[i]);
  }
  return nearest;
}

// Keeps both ends, and then the point that lies farthest from what is kept, until all are within
// `tolerance` or there are `max_legs` legs (Douglas and Peucker, 1973).
inline std::vector<Vec2> SimplifiedPolyline(std::span<const Vec2> points, double tolerance,
                                            size_t max_legs) {
  if (points.size() < 3) return {points.begin(), points.end()};
  std::vector<size_t> kept = {0, points.size() - 1};
  while (kept.size() <= max_legs) {
    double greatest_gap = tolerance;
    size_t farthest = 0;
    for (size_t leg = 1; leg < kept.size(); ++leg) {
      for (size_t i = kept[leg - 1] + 1; i < kept[leg]; ++i) {
        const double gap =
            Distance(points[i], NearestOnLeg(points[kept[leg - 1]], points[kept[leg]], points[i]));
        if (gap <= greatest_gap) continue;
        greatest_gap = gap;
        farthest = i;
      }
    }
    if (farthest == 0) break;
    kept.insert(std::ranges::upper_bound(kept, farthest), farthest);
  }
  std::vector<Vec2> corners;
  corners.reserve(kept.size());
  for (const size_t i : kept) corners.push_back(points[i]);
  return corners;
}

}  // namespace filmroom
