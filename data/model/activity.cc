#include "data/model/activity.h"

#include <array>
#include <numbers>

#include "data/base/statistics.h"

namespace filmroom {

constexpr double kEighthTurn = std::numbers::pi / 4;

Vec2 Along(Heading heading) {
  constexpr double kHalf = std::numbers::sqrt2 / 2;
  constexpr std::array<Vec2, 9> kUnits = {{{0, 0},
                                           {0, 1},
                                           {kHalf, kHalf},
                                           {1, 0},
                                           {kHalf, -kHalf},
                                           {0, -1},
                                           {-kHalf, -kHalf},
                                           {-1, 0},
                                           {-kHalf, kHalf}}};
  return kUnits.at(static_cast<size_t>(heading));
}

Heading HeadingOf(Vec2 displacement) {
  if (displacement == Vec2{}) return Heading::kStop;
  return Turned(Heading::kN, Round(std::atan2(displacement.x, displacement.y) / kEighthTurn));
}

Heading Turned(Heading heading, int eighths) {
  if (heading == Heading::kStop) return heading;
  return static_cast<Heading>(1 + ((static_cast<int>(heading) - 1 + eighths) & 7));
}

Heading Mirrored(Heading heading) { return HeadingOf({-Along(heading).x, Along(heading).y}); }

}  // namespace filmroom
