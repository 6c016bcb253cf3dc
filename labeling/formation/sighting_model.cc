#include "labeling/formation/sighting_model.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

constexpr double kMissInTheOpen = 0.02;
// From a low stand, a far player is small and has the benches behind him.
constexpr double kMissAtTheHorizon = 0.15;
constexpr double kHorizonShadowYd = 25;
// This is the chance that somebody squarely in front of a player, and at his elbow, hides him.
constexpr double kMissBehindAnother = 0.7;
constexpr double kBodyHalfWidthHeights = 0.3;

// Anywhere on the field.
constexpr double kFalsePerYd2 = 0.0018;
constexpr double kBystandersPerYd2 = 0.0006;
// Coaches and officials step onto the field, and those behind the near sideline seem to.
constexpr double kSidelinePerYd2 = 0.1;
constexpr double kSidelineWidthYd = 4;
// Second points come mostly from boxes on a player's upper half. This is calibrated on simulated
// sightings, and is high because a point's own chance of being false already counts against it.
constexpr double kDoublesPerPlayer = 0.9;

double FromSideline(Vec2 place, const Field& field) {
  return std::min(place.y, field.width - place.y);
}

}  // namespace

double MissChance(Vec2 place, std::span<const WeightedPoint> points, const Viewpoint& viewpoint) {
  constexpr double kEdgeYd = 0.5;
  const Vec2 sight = Normalized(place - viewpoint.camera);
  // A player hides the ground for this far behind him.
  const double shadow_yd =
      viewpoint.player_height_yd * Distance(place, viewpoint.camera) / viewpoint.camera_height_yd;
  const double far_miss = kMissAtTheHorizon * std::min(Square(shadow_yd / kHorizonShadowYd), 1.0);
  double seen =
      (1 - kMissInTheOpen - far_miss) * Logistic(-viewpoint.view.Outside(place) / kEdgeYd);
  for (const WeightedPoint& point : points) {
    const double aside =
        Cross(place - point.position, sight) / (kBodyHalfWidthHeights * viewpoint.player_height_yd);
    if (std::abs(aside) > 3) continue;
    // A box that holds two players is placed at the nearer one's feet, or else a little behind
    // them.
    const double behind = Dot(place - point.position, sight) / shadow_yd;
    const double overlap = std::max(1 - (behind > 0 ? 1.3 : -4) * behind, 0.0);
    seen *=
        1 - kMissBehindAnother * point.chance_of_person * overlap * std::exp(-Square(aside) / 2);
  }
  return 1 - seen;
}

double FalsePointDensity(int index, std::span<const WeightedPoint> points,
                         const Viewpoint& viewpoint) {
  constexpr double kAsideYd = 0.35;
  const WeightedPoint& point = points[index];
  const Vec2 sight = Normalized(point.position - viewpoint.camera);
  const Covariance2d spread = 4 * point.covariance + Covariance2d::Along(kAsideYd * sight) +
                              Covariance2d::Along(kAsideYd / 4 * Perpendicular(sight));
  double density = kFalsePerYd2;
  for (const WeightedPoint& better : points.first(index))
    density += kDoublesPerPlayer * spread.StudentDensity(point.position - better.position);
  return density;
}

double SidelineDensity(Vec2 place, const Field& field) {
  return kBystandersPerYd2 +
         kSidelinePerYd2 * Logistic(kSidelineWidthYd - FromSideline(place, field));
}

double RoomToLineUp(Vec2 place, const Field& field) {
  return Logistic(1.5 * (FromSideline(place, field) - kSidelineWidthYd));
}

}  // namespace filmroom::labeling
