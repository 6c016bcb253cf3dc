#include "sim_bridge/rush/defense.h"

#include <algorithm>
#include <cmath>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "sim_bridge/rush/defender.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

using Kind = Duty::Kind;

// A receiver who lines up within this distance of the ball is covered from the box.
constexpr double kBoxYd = 5;
constexpr double kDeepYd = 10;
constexpr double kDropYdPerS = 6.5;
// A linebacker who reads run steps up to this depth, at this pace.
constexpr double kFitYd = 0.3;
constexpr double kFitYdPerS = 5.5;

// Pairs the man defenders with the receivers nearest to them. One who is left over plays the hook.
void MatchUp(const std::vector<Starter>& offense, Defense& defense) {
  std::vector<int> covering;
  std::vector<std::vector<double>> costs;
  for (int i = 0; i < Count(defense.duties); ++i) {
    if (defense.duties[i].kind != Kind::kMan && defense.duties[i].kind != Kind::kPress) continue;
    covering.push_back(i);
    auto& row = costs.emplace_back();
    for (const Starter& man : offense) {
      row.push_back(IsEligible(man.role) ? Square(man.position.x - defense.starters[i].position.x)
                                         : 1e9);
    }
  }
  const std::vector<int> men = Assign(costs, 1e6);
  for (size_t k = 0; k < covering.size(); ++k) {
    Duty& duty = defense.duties[covering[k]];
    if (men[k] == kUnassigned) {
      duty = {Kind::kZone, {0, 6}};
      continue;
    }
    duty.man = men[k];
    const Vec2 man = offense[duty.man].position;
    Vec2& place = defense.starters[covering[k]].position;
    if (std::abs(man.x) > kBoxYd) {
      place = {man.x - std::copysign(0.5, man.x),
               duty.kind == Kind::kPress ? kPressYd : std::min(place.y, 6.0)};
    } else {
      duty.kind = Kind::kMan;
      place = {std::clamp(place.x, man.x - 3, man.x + 3), std::min(place.y, 6.0)};
    }
  }
}

// Whether the line and the backfield look like a run, as play action means them to.
bool ShowsRun(const State& seen) {
  return std::ranges::any_of(seen.players, [&](const Player& player) {
    return player.verb == Verb::kFakeTo || player.verb == Verb::kHandTo ||
           (IsLineman(player.role) && player.verb == Verb::kRunBlock) ||
           (player.role == "QB" && player.verb == Verb::kStride && !seen.dropped_to_pass &&
            seen.tick < 15);
  });
}

// Where the deepest back is heading, which a linebacker mirrors.
double Flow(const State& seen) {
  const auto back =
      Nearest(seen, Side::kOffense, {0, -8}, [](const Player& p) { return IsEligible(p.role); });
  return back ? seen.players[*back].velocity.x : 0;
}

}  // namespace

Defense CallDefense(const Rules& rules, int formation, int play,
                    const std::vector<Starter>& offense, double yards_to_goal) {
  const DefensiveFormation& front = rules.formations.at(formation);
  Defense defense{front.name, front.plays.at(play).name, front.starters, front.plays[play].duties};
  const auto [left, right] =
      std::ranges::minmax(offense, {}, [](const Starter& starter) { return starter.position.x; });
  // In zone, the corners take their width from the formation's.
  for (Starter& starter : defense.starters) {
    Vec2& place = starter.position;
    if (place.x < -12) place.x = std::min(left.position.x, -kBoxYd) - 1;
    if (place.x > 12) place.x = std::max(right.position.x, kBoxYd) + 1;
    place.y = std::min(place.y, yards_to_goal + 2);
  }
  MatchUp(offense, defense);
  for (size_t i = 0; i < defense.duties.size(); ++i) {
    Duty& duty = defense.duties[i];
    if (duty.kind != Kind::kZone) duty.zone = defense.starters[i].position;
  }
  return defense;
}

Action ActionByDuty(const Duty& duty, const Player& defender, const State& seen) {
  if (seen.Runner() || seen.flight) return {Verb::kPursue};
  if (duty.kind == Kind::kRush) return {.verb = Verb::kRushLane, .spot = {duty.zone.x, 0}};
  const bool in_box = std::abs(defender.position.x) < kBoxYd + 2 && defender.position.y < 7;
  if (in_box && ShowsRun(seen))
    return {.verb = Verb::kFitRun,
            .pace_yd_per_s = kFitYdPerS,
            .spot = {defender.position.x + Flow(seen), kFitYd}};
  if (duty.kind == Kind::kZone) {
    // Against a run, nobody drops.
    if (ShowsRun(seen)) return {.verb = Verb::kFitRun, .spot = defender.position};
    return {.verb = Verb::kDropTo,
            .pace_yd_per_s = kDropYdPerS,
            .spot = duty.zone,
            .zone = duty.zone.y > kDeepYd ? Job::kDeepThird : Job::kHook};
  }
  return {
      .verb = Verb::kCoverMan, .partner = seen.players[duty.man].role, .spot = {0, duty.zone.y}};
}

}  // namespace filmroom::rush
