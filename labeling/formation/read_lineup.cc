#include "labeling/formation/read_lineup.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "labeling/formation/formation_search.h"
#include "labeling/formation/sighting_model.h"

namespace filmroom::labeling {
namespace {

LineupPlayer SeenAt(const WeightedPoint& point, int team) {
  return {team, point.position, point.covariance, point.velocity};
}

LineupReading ReadingOf(const FormationFit& fit, std::span<const WeightedPoint> points) {
  LineupReading reading{.offense_team = fit.offense_team, .scrimmage = fit.scrimmage};
  for (const auto* slots : {&fit.slots, &fit.eligible}) {
    for (const auto& [role, point, position, covariance] : *slots) {
      const Vec2 velocity = point && role.empty() ? points[*point].velocity : Vec2{};
      reading.players.push_back(
          {fit.offense_team, position, covariance, velocity, point.has_value(), role});
    }
  }
  for (const int point : fit.defenders)
    reading.players.push_back(SeenAt(points[point], 1 - fit.offense_team));
  return reading;
}

}  // namespace

Lineup ReadLineup(std::span<const WeightedPoint> points, const Field& field,
                  const Viewpoint& viewpoint) {
  const std::vector<FormationFit> fits =
      SearchFormations({.field = field, .points = points, .viewpoint = viewpoint});
  if (fits.empty()) return LineupByColors(points, field);
  Lineup lineup;
  double total = 0;
  for (const FormationFit& fit : fits) {
    LineupReading& reading = lineup.emplace_back(ReadingOf(fit, points));
    total += reading.chance = std::exp(fits.front().cost - fit.cost);
  }
  for (LineupReading& reading : lineup) reading.chance /= total;
  return lineup;
}

Lineup LineupByColors(std::span<const WeightedPoint> points, const Field& field) {
  LineupReading reading;
  for (const WeightedPoint& point : points) {
    if (point.weight() * RoomToLineUp(point.position, field) > 0.5 &&
        std::ranges::count(reading.players, point.team, &LineupPlayer::team) < field.players_a_side)
      reading.players.push_back(SeenAt(point, point.team));
  }
  return {reading};
}

bool ColorsAgreeWithSides(std::span<const WeightedPoint> points, const LineupReading& reading) {
  // Film places a player to within about a yard, and the officials account for two who are offside.
  constexpr double kMarginYd = 1;
  constexpr int kMaxOffside = 2;
  const auto is_offside = [&](const WeightedPoint& point) {
    const double downfield = reading.scrimmage.OffenseFromField(point.position).y;
    return point.weight() > 0.5 &&
           (point.team == reading.offense_team ? downfield : -downfield) > kMarginYd;
  };
  return reading.in_formation() && std::ranges::count_if(points, is_offside) <= kMaxOffside;
}

}  // namespace filmroom::labeling
