#include "sim_bridge/rush/defense.h"

#include <algorithm>
#include <cmath>

#include "data/model/assignment.h"
#include "data/model/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

using Kind = Duty::Kind;

constexpr double kBoxYd = 5;  // from the ball: a receiver inside it is covered from the box
constexpr double kDeepYd = 10;
constexpr double kPressYd = 1.2;
constexpr double kFitYd = 3;  // the depth at which a linebacker waits for a run to declare itself

bool Eligible(std::string_view role) { return role != "QB" && !IsLineman(role); }

// Pairs the man defenders with the receivers nearest to them. One who is left over plays the hook.
void MatchUp(const std::vector<Starter>& offense, Defense& defense) {
  std::vector<int> covering;
  std::vector<std::vector<double>> costs;
  for (int i = 0; i < Count(defense.duties); ++i) {
    if (defense.duties[i].kind != Kind::kMan && defense.duties[i].kind != Kind::kPress) continue;
    covering.push_back(i);
    auto& row = costs.emplace_back();
    for (const Starter& man : offense) {
      row.push_back(Eligible(man.role) ? Square(man.position.x - defense.starters[i].position.x)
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

// Where a player who was seen a moment ago should be by now.
Vec2 Expected(const Player& seen_player, const State& seen, const State& now) {
  return seen_player.position + (now.tick - seen.tick) * kTickS * seen_player.velocity;
}

// He stays on top of his man, and lets one who is still behind the line come to him.
Vec2 CoverMan(const Player& defender, Vec2 man, Vec2 man_velocity) {
  constexpr double kCushionYd = 1.3;
  const Vec2 over_the_top = man + Vec2{0, kCushionYd + 0.25 * std::max(man_velocity.y, 0.0)};
  if (man.y < 0) return GoTo(defender, {0.85 * man.x, std::clamp(defender.position.y, 1.0, 6.0)});
  return GoTo(defender, over_the_top, man_velocity);
}

Vec2 CoverZone(const Player& defender, Vec2 zone, const State& seen, const State& now) {
  constexpr double kZoneRadiusYd = 10;
  const bool deep = zone.y > kDeepYd;
  zone.y = std::min(zone.y, now.yards_to_goal + (deep ? 4 : 1));
  // A deep man takes the deepest threat.
  const auto threat =
      Nearest(seen, Side::kOffense, zone + Vec2{0, deep ? 15.0 : 0.0}, [&](const Player& player) {
        const Vec2 offset = player.position + (deep ? 1.5 : 0.8) * player.velocity - zone;
        return Eligible(player.role) && player.verb == Verb::kStride &&
               (Norm(offset) < kZoneRadiusYd || (deep && offset.y > 0 && std::abs(offset.x) < 15));
      });
  if (!threat) return 0.7 * GoTo(defender, zone);
  const Player& man = seen.players[*threat];
  const Vec2 at = Expected(man, seen, now);
  Vec2 spot = Lerp(zone, at, 0.7);
  // Nobody gets behind a deep man, and an underneath man keeps the play in front of him.
  spot.y = deep ? std::max(spot.y, at.y + 2 + 0.7 * man.velocity.y)
                : std::clamp(spot.y, 4.5, kDeepYd + 2);
  return GoTo(defender, spot, 0.7 * man.velocity);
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

// How fast the deepest back is going sideways, which a linebacker mirrors.
double Flow(const State& seen) {
  const auto back =
      Nearest(seen, Side::kOffense, {0, -8}, [](const Player& p) { return Eligible(p.role); });
  return back ? 1.5 * seen.players[*back].velocity.x : 0;
}

// Whether he breaks on a pass to this spot. A man defender's eyes are on his man, and a rusher has
// his back to it.
bool Watches(const Duty& duty, const Player& defender, Vec2 spot) {
  constexpr double kNoticedYd = 8;
  return duty.kind == Kind::kZone ||
         (duty.kind != Kind::kRush && Distance(defender.position, spot) < kNoticedYd);
}

// He runs down the ball carrier, and does not overrun one who is still behind the line.
Vec2 Pursue(const Player& defender, const State& seen, const State& now) {
  Player carrier = now.players[now.holder.value()];
  carrier.velocity = Lerp(carrier.velocity, seen.players[*now.holder].velocity, 0.5);
  if (carrier.position.y < -2 && defender.position.y > 1 && !now.caught)
    return GoTo(defender, {carrier.position.x + 0.7 * carrier.velocity.x, kFitYd},
                {carrier.velocity.x, 0});
  return Intercept(defender, carrier);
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
  return defense;
}

Vec2 Defend(const Duty& duty, const Player& defender, const State& seen, const State& now) {
  constexpr int kReadTicks = 5;
  if (now.holder && (seen.Runner() || (now.caught && Watches(duty, defender, now.BallPosition()))))
    return Pursue(defender, seen, now);
  if (seen.flight && !seen.flight->forward && now.holder) return Pursue(defender, seen, now);
  if (seen.flight && now.flight && Watches(duty, defender, now.flight->to))
    return GoTo(defender, now.flight->to);
  if (duty.kind == Kind::kRush)
    return defender.traits.speed_yd_per_s * Normalised(now.BallPosition() - defender.position);
  const bool in_box = std::abs(defender.position.x) < kBoxYd + 2 && defender.position.y < 7;
  if (in_box && ShowsRun(seen)) return {Flow(seen), defender.position.y > kFitYd + 1 ? -2.5 : 0};
  if (duty.kind == Kind::kZone)
    return now.tick < kReadTicks ? Vec2{} : CoverZone(defender, duty.zone, seen, now);
  const Player& man = seen.players[duty.man];
  const Vec2 at = Expected(man, seen, now);
  // A press man holds his ground until he has had his hands on the receiver.
  if (duty.kind == Kind::kPress && at.y < kPressYd) return GoTo(defender, {at.x, kPressYd});
  return CoverMan(defender, at, man.velocity);
}

}  // namespace filmroom::rush
