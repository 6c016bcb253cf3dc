#include "labeling/action/usual_routes.h"

#include <map>

#include "data/base/kinematics.h"
#include "labeling/action/route_features.h"

namespace filmroom::labeling {

void RedrawAsStandardRoute(const std::string& shape, Actor& receiver) {
  constexpr double kPaceYdPerS = 7.5;
  constexpr double kTurnsWithinYd = 1.5;
  // Each corner is in yards to his outside of where he lined up, and yards past the line.
  static const std::map<std::string, std::vector<Vec2>> kCorners = {{"go", {{0, 40}}},
                                                                    {"hitch", {{0, 8}, {-0.5, 6}}},
                                                                    {"flat", {{10, 2}}},
                                                                    {"out", {{0, 8}, {8, 8}}},
                                                                    {"cross", {{-4, 3}, {-25, 7}}},
                                                                    {"post", {{0, 11}, {-12, 30}}},
                                                                    {"in", {{0, 10}, {-18, 10}}},
                                                                    {"slant", {{0, 3}, {-14, 12}}},
                                                                    {"angle", {{4, 0}, {-4, 7}}},
                                                                    {"corner", {{0, 11}, {9, 24}}},
                                                                    {"screen", {{3, -3}}},
                                                                    {"wheel", {{7, 0}, {9, 25}}}};
  const auto corners = kCorners.find(shape);
  if (corners == kCorners.end()) return;
  const double outside = OutsideSign(receiver);
  const Vec2 start = receiver.At(0);
  Vec2 velocity = MotionAtSnap(receiver.velocity_at_snap);
  auto corner = corners->second.begin();
  for (int tick = 1; tick < Count(receiver.path); ++tick) {
    const Vec2 at = receiver.path[tick - 1];
    Vec2 way;
    if (corner != corners->second.end() && tick > kSnapTicks) {
      way = Vec2{start.x + outside * corner->x, corner->y} - at;
      if (Norm(way) < kTurnsWithinYd) ++corner;
    }
    velocity = NextVelocity(velocity, kPaceYdPerS * Normalized(way));
    receiver.path[tick] = at + kTickS * velocity;
  }
}

}  // namespace filmroom::labeling
