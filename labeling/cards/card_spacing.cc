#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {

double StrongSide(std::span<const DrawnPlayer> offense) {
  double right_minus_left = 0;
  for (const DrawnPlayer& player : offense) {
    if (!player.is_eligible() || player.place.y < kCardOffLineYd - 0.5) continue;
    const bool tight = std::abs(player.place.x) < 5 && player.place.y > kCardOffLineYd + 0.5;
    right_minus_left += SignOf(player.place.x) * (tight ? 1.1 : 1);
  }
  return SignOf(right_minus_left + 0.01);
}

Vec2 NearestClearPlace(Vec2 wanted, std::span<const Vec2> taken, double gap_yd, double min_y,
                       double max_y) {
  constexpr double kStepYd = 0.2;
  wanted.y = std::clamp(wanted.y, min_y, max_y);
  const double outward = SignOf(wanted.x);
  const double deeper = SignOf(wanted.y);
  // The search is unbounded sideways, so it always finds a place.
  for (int steps = 0;; ++steps) {
    for (const Vec2 way : {Vec2{0, deeper}, {outward, 0}, {-outward, 0}, {0, -deeper}}) {
      const Vec2 place = wanted + kStepYd * steps * way;
      const auto crowds = [&](Vec2 other) { return Distance(other, place) < gap_yd; };
      if (place.y >= min_y && place.y <= max_y && std::ranges::none_of(taken, crowds)) return place;
    }
  }
}

}  // namespace filmroom::labeling
