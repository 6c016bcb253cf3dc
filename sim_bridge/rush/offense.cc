#include "sim_bridge/rush/offense.h"

#include <algorithm>
#include <cmath>

#include "sim_bridge/rush/passer.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr double kPassSetYdPerS = 2.5;

Vec2 Stride(const Action& action, const State& state, const Player& player) {
  Vec2 along = Along(action.heading);
  const Vec2 soon = player.position + 0.5 * player.velocity;
  // The player turns upfield at the sideline, and runs along the end line when he reaches it.
  if (along.x * soon.x > 0 && std::abs(soon.x) > kFieldWidthYd / 2 - 1.5) along = {0, 1};
  if (along.y > 0 && soon.y > state.yards_to_goal + kEndZoneYd - 1.5) along = {along.x, 0};
  return PaceOf(action, player) * along;
}

// Returns the command that puts the blocker between `guarded` and a threat: the unblocked defender
// nearest to `place`, among those within `max_distance_yd` of the blocker. A defender is left to
// another blocker who is closer to him and has no closer threat. With no threat, the blocker does
// as `command` says.
MotorCommand CutOffThreat(MotorCommand command, const State& state, const Player& blocker,
                          Vec2 place, Vec2 guarded, double max_distance_yd) {
  const auto threat = Nearest(state, Side::kDefense, place, [&](const Player& defender) {
    const double gap = Distance(defender.position, blocker.position);
    const auto better_placed = [&](const Player& mate) {
      return mate.side == Side::kOffense && mate.verb == blocker.verb && !mate.engaged_with &&
             Distance(mate.position, defender.position) < gap - 0.01 &&
             &state.players[NearestFree(state, mate.position).value()] == &defender;
    };
    return !defender.engaged_with && gap < max_distance_yd &&
           std::ranges::none_of(state.players, better_placed);
  });
  if (!threat) return command;
  const Player& defender = state.players[*threat];
  const double lead_s = std::min(Distance(defender.position, blocker.position) / 8, 0.6);
  const Vec2 soon = defender.position + lead_s * defender.velocity;
  command.velocity = GoTo(blocker, soon + 0.8 * Normalized(guarded - soon));
  command.opponent = threat;
  return command;
}

MotorCommand PassBlock(Heading set, const State& state, const Player& blocker) {
  constexpr double kPickUpYd = 9;
  const Vec2 ball = state.BallPosition();
  MotorCommand command = CutOffThreat({kPassSetYdPerS * Along(set), true}, state, blocker,
                                      Lerp(blocker.position, ball, 0.3), ball, kPickUpYd);
  // The blocker lets the rush come to him, and may not go downfield before the pass.
  if (!state.Runner() && blocker.position.y > -1.5)
    command.velocity.y = std::min(command.velocity.y, 0.0);
  return command;
}

MotorCommand RunBlock(const Action& action, const State& state, const Player& blocker) {
  constexpr double kReachYd = 6;
  const Heading heading = action.heading;
  // The blocker drives upfield, whichever way he first steps.
  const Vec2 drive = Normalized({Along(heading).x, std::max(Along(heading).y, 0.4)});
  // He looks for a threat where his own man is, as long as that man is free.
  const auto man = std::ranges::find_if(state.players, [&](const Player& other) {
    return other.side == Side::kDefense && other.role == action.partner && !other.engaged_with;
  });
  return CutOffThreat({0.6 * blocker.traits.speed_yd_per_s * drive, true, drive}, state, blocker,
                      man != state.players.end() ? man->position : blocker.position + 2 * drive,
                      state.BallPosition(), kReachYd);
}

// The blocker takes the defender who threatens the runner's path, or else leads the runner.
MotorCommand BlockFor(const Player& runner, const State& state, const Player& blocker) {
  constexpr double kReachYd = 8;
  const Vec2 way = runner.position + 0.6 * runner.velocity + Vec2{0, 3};
  const MotorCommand lead{0.8 * GoTo(blocker, {way.x, std::max(way.y, blocker.position.y)}), true,
                          Normalized(blocker.position - runner.position)};
  return CutOffThreat(lead, state, blocker, Lerp(blocker.position, way, 0.5), runner.position,
                      kReachYd);
}

// The runner bends his path toward the ball, and slows down to take it.
Vec2 TakeBall(Heading heading, const State& state, const Player& runner) {
  if (!state.holder || &state.players[*state.holder] == &runner)
    return 0.7 * runner.traits.speed_yd_per_s * Along(heading);
  return 0.6 * GoTo(runner, state.BallPosition());
}

}  // namespace

double PaceOf(const Action& action, const Player& player) {
  const double max_speed = player.traits.speed_yd_per_s;
  return std::min(action.pace_yd_per_s.value_or(max_speed), max_speed);
}

MotorCommand CarryOut(const Action& action, const State& state, int player) {
  const Player& self = state.players[player];
  switch (action.verb) {
    case Verb::kStand:
      return {};
    case Verb::kStride:
    case Verb::kDropBack:
      return {Stride(action, state, self)};
    case Verb::kDodge:
      return {RunToDaylight(state, self, Normalized(Along(action.heading) + Vec2{0, 0.8}))};
    case Verb::kHitHole:
      return {kCarryShare * self.traits.speed_yd_per_s * Along(action.heading)};
    case Verb::kTakeBall:
      return {TakeBall(action.heading, state, self)};
    case Verb::kRunWithBall:
      return {state.holder == player ? RunToDaylight(state, self) : Vec2{}};
    case Verb::kPassBlock:
      return PassBlock(action.heading, state, self);
    case Verb::kChipBlock:
      return {{}, true};
    case Verb::kRunBlock:
      return RunBlock(action, state, self);
    case Verb::kBlockFor: {
      const std::optional<int> runner = state.Find(action.partner);
      return runner ? BlockFor(state.players[*runner], state, self) : MotorCommand{};
    }
    default:
      return state.holder == player ? HandleBall(action, state, self) : MotorCommand{};
  }
}

}  // namespace filmroom::rush
