#include "labeling/action/route_features.h"

#include <algorithm>

namespace filmroom::labeling {

double OutsideSign(const Actor& receiver) {
  // A back behind the ball has no side until he takes one.
  const double lateral = receiver.At(receiver.unit == Unit::kBack ? 15 : 0).x;
  return lateral < 0 ? -1 : 1;
}

Features RouteFeatures(const Actor& receiver, int last_tick, bool targeted) {
  const double sign = OutsideSign(receiver);
  const Vec2 start = receiver.At(0);
  Features features;
  Append(features, {sign * start.x, start.y, sign * receiver.velocity_at_snap.x, last_tick * kTickS,
                    targeted ? 1.0 : 0.0, receiver.unit == Unit::kBack ? 1.0 : 0.0,
                    receiver.unit == Unit::kReceiver ? 1.0 : 0.0});
  const auto describe = [&](int tick) {
    const Vec2 moved = receiver.At(tick) - start;
    const Vec2 velocity = receiver.Velocity(tick);
    Append(features, {sign * moved.x, moved.y, sign * velocity.x, velocity.y});
  };
  for (int eighth = 1; eighth <= 8; ++eighth) describe(last_tick * eighth / 8);
  for (const int tick : {8, 14, 20, 26, 32}) describe(std::min(tick, last_tick));
  // A receiver who is not thrown to goes on with his route, which shows a break that comes late.
  describe(last_tick + (targeted ? 0 : 5));
  return features;
}

}  // namespace filmroom::labeling
