#include "labeling/action/legs.h"

#include <limits>
#include <tuple>

namespace filmroom::labeling {
namespace {

constexpr double kMinMoveYd = 0.3;
constexpr double kSettledYdPerS = 1.6;

double SquaredError(const Actor& player, int from_tick, int to_tick, const TwoLegs& legs) {
  Vec2 drawn = player.At(from_tick);
  double error = 0;
  for (int tick = from_tick + 1; tick <= to_tick; ++tick) {
    const Vec2 along = Along(tick <= legs.turn_tick ? legs.first : legs.second);
    drawn += std::max(Dot(player.At(tick) - player.At(tick - 1), along), 0.0) * along;
    error += Square(Distance(drawn, player.At(tick)));
  }
  return error;
}

}  // namespace

Heading HeadingBetween(const Actor& player, int from_tick, int to_tick, Heading otherwise) {
  const Vec2 moved = player.At(to_tick) - player.At(from_tick);
  return Norm(moved) < kMinMoveYd ? otherwise : HeadingOf(moved);
}

TwoLegs FitTwoLegs(const Actor& player, int from_tick, int to_tick) {
  TwoLegs best;
  double min_error = std::numeric_limits<double>::infinity();
  const int margin = std::clamp((to_tick - from_tick) / 4, 1, 4);
  for (int turn = from_tick + margin; turn <= to_tick - margin; ++turn) {
    TwoLegs legs{HeadingBetween(player, from_tick, turn, Heading::kN), turn};
    const double speed =
        Distance(player.At(to_tick), player.At(turn)) / ((to_tick - turn) * kTickS);
    legs.second =
        speed < kSettledYdPerS ? Heading::kStop : HeadingBetween(player, turn, to_tick, legs.first);
    const double error = SquaredError(player, from_tick, to_tick, legs);
    if (error < min_error) std::tie(min_error, best) = std::tuple(error, legs);
  }
  // A straight path has no turn of its own.
  if (best.first == best.second) best.turn_tick = (from_tick + to_tick) / 2;
  return best;
}

}  // namespace filmroom::labeling
