#include "labeling/action/legs.h"

#include <limits>
#include <tuple>

namespace filmroom::labeling {
namespace {

constexpr double kLeastMoveYd = 0.3;
constexpr double kSettledYdPerS = 1.6;

double Misfit(const Actor& player, int from_tick, int to_tick, const TwoLegs& legs) {
  Vec2 drawn = player.At(from_tick);
  double misfit = 0;
  for (int tick = from_tick + 1; tick <= to_tick; ++tick) {
    const Vec2 along = Along(tick <= legs.turn_tick ? legs.first : legs.second);
    drawn += std::max(Dot(player.At(tick) - player.At(tick - 1), along), 0.0) * along;
    misfit += Square(Distance(drawn, player.At(tick)));
  }
  return misfit;
}

}  // namespace

Heading HeadingBetween(const Actor& player, int from_tick, int to_tick, Heading otherwise) {
  const Vec2 moved = player.At(to_tick) - player.At(from_tick);
  return Norm(moved) < kLeastMoveYd ? otherwise : HeadingOf(moved);
}

TwoLegs FitTwoLegs(const Actor& player, int from_tick, int to_tick) {
  TwoLegs best;
  double least = std::numeric_limits<double>::infinity();
  const int margin = std::clamp((to_tick - from_tick) / 4, 1, 4);
  for (int turn = from_tick + margin; turn <= to_tick - margin; ++turn) {
    TwoLegs legs{HeadingBetween(player, from_tick, turn, Heading::kN), turn};
    const double speed =
        Distance(player.At(to_tick), player.At(turn)) / ((to_tick - turn) * kTickS);
    legs.second =
        speed < kSettledYdPerS ? Heading::kStop : HeadingBetween(player, turn, to_tick, legs.first);
    const double misfit = Misfit(player, from_tick, to_tick, legs);
    if (misfit < least) std::tie(least, best) = std::tuple(misfit, legs);
  }
  // A straight path has no turn of its own.
  if (best.first == best.second) best.turn_tick = (from_tick + to_tick) / 2;
  return best;
}

}  // namespace filmroom::labeling
