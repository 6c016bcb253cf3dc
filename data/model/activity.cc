#include "data/model/activity.h"

#include <numbers>

#include "data/model/statistics.h"

namespace filmroom {

constexpr double kEighthTurn = std::numbers::pi / 4;

Vec2 Along(Heading heading) {
  if (heading == Heading::kStop) return {};
  const double angle = (static_cast<int>(heading) - 1) * kEighthTurn;
  return {std::sin(angle), std::cos(angle)};
}

Heading HeadingOf(Vec2 displacement) {
  if (displacement == Vec2{}) return Heading::kStop;
  const int eighths = Round(std::atan2(displacement.x, displacement.y) / kEighthTurn);
  return static_cast<Heading>(1 + (eighths + 8) % 8);
}

}  // namespace filmroom
