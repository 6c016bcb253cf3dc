#include "sim_bridge/rush/offense.h"

#include <algorithm>
#include <cmath>

#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

using enum ActivityKind;

constexpr double kHandoffReachYd = 1.6;
constexpr double kPitchReachYd = 9;
constexpr double kDropSpeedYdPerS = 4.5;
constexpr double kPassSetSpeedYdPerS = 2.5;
// A quarterback with no named target throws to a man this open, once the routes have had time.
constexpr double kOpenYd = 3;
constexpr int kFirstReadTick = 20;
constexpr int kLastReadTick = 40;

Effort Stride(Heading heading, const State& state, int index) {
  const Player& player = state.players[index];
  const Vec2 along = Along(heading);
  const bool has_ball = state.holder == index;
  double speed = player.traits.speed_yd_per_s;
  if (player.role == "QB" && along.y < -0.5) speed = kDropSpeedYdPerS;
  if (IsLineman(player.role) && heading == Heading::kS) speed = kPassSetSpeedYdPerS;
  // He turns upfield rather than run out of bounds.
  const bool at_sideline =
      along.x * player.position.x > 0 && std::abs(player.position.x) > kFieldWidthYd / 2 - 4;
  return {speed * (at_sideline ? Along(Heading::kN) : along),
          {has_ball ? kCarry : kRun, heading},
          IsLineman(player.role)};
}

// Steps between `guarded` and the defender who threatens `place` most.
Vec2 Shield(const State& state, const Player& blocker, Vec2 place, Vec2 guarded,
            double farthest_yd) {
  const auto threat = Nearest(state, Side::kDefense, place, [&](const Player& defender) {
    return !defender.engaged_with && Distance(defender.position, blocker.position) < farthest_yd;
  });
  if (!threat) return {};
  const Player& defender = state.players[*threat];
  const Vec2 soon = defender.position + 0.3 * defender.velocity;
  return GoTo(blocker, soon + 0.6 * Normalised(guarded - soon));
}

Effort RunBlock(Heading heading, const State& state, const Player& blocker) {
  const Vec2 ahead = blocker.position + 2 * Along(heading);
  const Vec2 shield = Shield(state, blocker, ahead, state.BallPosition(), 5);
  const bool nobody_near = shield == Vec2{};
  return {nobody_near ? 0.7 * blocker.traits.speed_yd_per_s * Along(heading) : shield,
          {kRunBlock, heading},
          true};
}

// The runner keeps his course, but bends it to the quarterback once that would leave him out of
// reach.
Effort TakeBall(Heading heading, const State& state, const Player& runner) {
  Vec2 velocity = 0.75 * runner.traits.speed_yd_per_s * Along(heading);
  const Vec2 to_ball = state.BallPosition() - runner.position;
  const bool leaving =
      Dot(to_ball, velocity) < 0 && (Norm(to_ball) > kPitchReachYd - 2 || runner.position.y > -2.5);
  if (state.holder && leaving) velocity = GoTo(runner, state.BallPosition());
  return {velocity, {kRun, heading}};
}

Effort Give(ActivityKind kind, double reach_yd, const State& state, const Player& passer,
            const std::string& partner) {
  const std::optional<int> receiver = state.Find(partner);
  if (!receiver || &state.players[*receiver] == &passer) return {{}, {kRead}};
  const Player& other = state.players[*receiver];
  if (Distance(other.position, passer.position) > reach_yd)
    return {Intercept(passer, other), {kRead}};
  return {{}, {kind, Heading::kStop, partner}};
}

Effort PassToOpenReceiver(const State& state, const Player& passer) {
  const Player* best = nullptr;
  double best_room = 0;
  for (const Player& other : state.players) {
    const double room = Room(state, other.position + 0.5 * other.velocity);
    if (other.side == Side::kOffense && other.activity.kind == kRun && !IsLineman(other.role) &&
        room > best_room) {
      best = &other;
      best_room = room;
    }
  }
  const bool must_throw = state.tick >= kLastReadTick || Room(state, passer.position) < 1.8;
  if (best != nullptr && (must_throw || (state.tick >= kFirstReadTick && best_room > kOpenYd))) {
    return {{}, {kThrow, Heading::kStop, best->role}};
  }
  return {best == nullptr && must_throw ? RunToDaylight(state, passer) : AvoidRush(state, passer),
          {kRead}};
}

Effort WithBall(const Action& action, const State& state, const Player& holder) {
  const bool may_throw = holder.position.y <= 0 && !state.caught;
  switch (action.verb) {
    case Verb::kHandTo:
      return Give(kHandOff, kHandoffReachYd, state, holder, action.partner);
    case Verb::kPitchTo:
      return Give(kPitch, kPitchReachYd, state, holder, action.partner);
    case Verb::kHoldPocket:
      return {AvoidRush(state, holder), {kRead}};
    case Verb::kThrowTo:
      if (may_throw) return Give(kThrow, 2 * kFieldWidthYd, state, holder, action.partner);
      break;
    case Verb::kPassToOpenReceiver:
      if (may_throw) return PassToOpenReceiver(state, holder);
      break;
    default:
      break;
  }
  return {RunToDaylight(state, holder), {kCarry}};
}

}  // namespace

Effort CarryOut(const Action& action, const State& state, int player) {
  const Player& self = state.players[player];
  // Whatever he was told, a player who has caught a pass runs with it.
  if (state.holder == player && state.caught) return {RunToDaylight(state, self), {kCarry}};
  switch (action.verb) {
    case Verb::kStand:
      return {{}, {kWatch}};
    case Verb::kStride:
      return Stride(action.heading, state, player);
    case Verb::kTakeBall:
      return TakeBall(action.heading, state, self);
    case Verb::kPassBlock:
      return {Shield(state, self, Lerp(self.position, state.BallPosition(), 0.3),
                     state.BallPosition(), 4.5),
              {kPassBlock},
              true};
    case Verb::kRunBlock:
      return RunBlock(action.heading, state, self);
    default:
      return state.holder == player ? WithBall(action, state, self) : Effort{{}, {kWatch}};
  }
}

}  // namespace filmroom::rush
