#include "sim_bridge/host/motion.h"

#include <algorithm>
#include <cmath>

#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "sim_bridge/rush/contact.h"
#include "sim_bridge/rush/defender.h"
#include "sim_bridge/rush/flight.h"
#include "sim_bridge/rush/offense.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::game {
namespace {

using rush::MotorCommand;
using rush::Verb;

std::optional<int> IndexOf(const rush::State& state, const std::string& role) {
  const auto found = std::ranges::find(state.players, role, &rush::Player::role);
  if (found == state.players.end()) return std::nullopt;
  return found - state.players.begin();
}

bool GivesUpBall(Verb verb) {
  return verb == Verb::kHandTo || verb == Verb::kPitchTo || verb == Verb::kThrowTo ||
         verb == Verb::kThrowAway;
}

// Film teaches nothing of returns, so the side with the ball runs and blocks, and the other chases.
rush::Action ActionAfterTurnover(const rush::State& state, int player) {
  if (!state.holder) return {Verb::kPursue};
  if (state.holder == player) return {Verb::kRunWithBall};
  const rush::Player& holder = state.players[*state.holder];
  return {holder.side == state.players[player].side ? Verb::kBlockFor : Verb::kPursue,
          Heading::kStop, holder.role};
}

rush::Action PossibleAction(const PlayObserver& observer, const PlayerStep& step) {
  if (observer.turned_over())
    return observer.dead() ? rush::Action() : ActionAfterTurnover(observer.state(), step.player);
  if (!GivesUpBall(step.action.verb)) return step.action;
  if (observer.snapping() && !observer.dead()) return {Verb::kTakeBall};
  return observer.state().holder == step.player ? step.action : rush::Action();
}

Vec2 Reflected(Vec2 value) { return {value.x, -value.y}; }

// In a return the defense attacks the other goal, so Rush's offense can run it on a reflected
// field.
void ExchangeSides(rush::State& state) {
  for (rush::Player& player : state.players) {
    player.side = player.side == Side::kOffense ? Side::kDefense : Side::kOffense;
    player.position = Reflected(player.position);
    player.velocity = Reflected(player.velocity);
  }
}

MotorCommand CommandFor(const PlayObserver& observer, const rush::State& state,
                        const PlayerStep& step) {
  const rush::Player& self = state.players[step.player];
  const Verb verb = step.action.verb;
  if (observer.dead()) return {};
  if (verb == Verb::kPursue && observer.turned_over()) {
    return {state.holder ? rush::Intercept(self, state.players[*state.holder])
                         : rush::GoTo(self, state.BallPosition())};
  }
  if (rush::IsForDefenders(verb)) return {rush::Defender::IdealVelocity(step.action, self, state)};
  if (verb == Verb::kTakeBall && observer.snapping() && state.holder == step.player)
    return {rush::GoTo(self, observer.ball_position())};
  MotorCommand command = rush::CarryOut(step.action, state, step.player);
  if (observer.snapping()) command.release = MotorCommand::Release::kNone;
  return command;
}

// The player whom an action is directed at, if there is one.
std::optional<int> TargetOf(const PlayerStep& step, const MotorCommand& command,
                            const rush::State& state) {
  if (command.opponent) return command.opponent;
  if (command.target) return command.target;
  const Verb verb = step.action.verb;
  const bool follows_ball = verb == Verb::kTakeBall || verb == Verb::kRushLane ||
                            verb == Verb::kSpy || verb == Verb::kPursue;
  if (follows_ball) return state.holder == step.player ? std::nullopt : state.holder;
  return step.action.partner.empty() ? std::nullopt : IndexOf(state, step.action.partner);
}

void SetTarget(Vec2 point, Motion& motion) {
  motion.target_x = point.x;
  motion.target_y = point.y;
}

Motion MotionOf(Vec2 wanted, const rush::Player& self, const rush::Player* target) {
  constexpr double kAheadS = 1;  // far enough to show his course
  Motion motion{.steer_vx = wanted.x, .steer_vy = wanted.y};
  SetTarget(target != nullptr ? target->position : self.position + kAheadS * wanted, motion);
  if (target != nullptr) motion.target_role = target->role;
  return motion;
}

// Sets the velocity that a player has after running, or being in a block, for so long.
void Accelerate(const rush::Player& player, std::optional<Vec2> block_velocity, double seconds,
                Motion& motion) {
  Vec2 velocity = player.velocity;
  if (block_velocity) {
    velocity =
        Lerp(*block_velocity, velocity, std::pow(1 - rush::kBlockVelocityShare, seconds / kTickS));
  } else {
    // Rush's running model is linear in the agility and the tick alike, so a share of the one
    // stands for a share of the other.
    const int parts = static_cast<int>(std::ceil(seconds / kTickS));
    for (int part = 0; part < parts; ++part) {
      velocity = NextVelocity(velocity, {motion.steer_vx, motion.steer_vy},
                              player.traits.agility * seconds / (parts * kTickS));
    }
  }
  velocity = ClampNorm(velocity, player.traits.speed_yd_per_s);
  motion.vx = velocity.x;
  motion.vy = velocity.y;
}

// Guesses the command of a player whom somebody else drives. A host reports no actions, so an
// attacker without the ball is taken for a blocker unless he is running.
MotorCommand ApparentCommand(const rush::State& state, int player) {
  constexpr double kMaxBlockingYdPerS = 4;  // above a pass set, and below a route
  const rush::Player& self = state.players[player];
  return {self.velocity,
          self.side == Side::kOffense && state.holder != player && self.role != "QB" &&
              (rush::IsLineman(self.role) || Norm(self.velocity) < kMaxBlockingYdPerS)};
}

}  // namespace

void MotionPlanner::Plan(const PlayObserver& observer, std::vector<PlayerStep>& steps) {
  const std::vector<rush::Player>& players = observer.state().players;
  rush::State state = observer.state();
  const bool returning = state.holder && players[*state.holder].side == Side::kDefense;
  if (returning) ExchangeSides(state);
  if (state.holder || observer.dead()) pass_.reset();
  for (PlayerStep& step : steps) {
    step.action = PossibleAction(observer, step);
    state.players[step.player].verb = step.action.verb;
  }

  HoldBlocks(state);
  std::vector<MotorCommand> commands;
  commands.reserve(players.size());
  for (int i = 0; i < Count(players); ++i) commands.push_back(ApparentCommand(state, i));
  for (const PlayerStep& step : steps) commands[step.player] = CommandFor(observer, state, step);
  const std::vector<std::optional<Vec2>> block_velocities = UpdateBlocks(state, commands);

  for (PlayerStep& step : steps) {
    const MotorCommand& command = commands[step.player];
    const rush::Player& self = players[step.player];
    const std::optional<int> target = TargetOf(step, command, state);
    step.motion = MotionOf(returning ? Reflected(command.velocity) : command.velocity, self,
                           target ? &players[*target] : nullptr);
    if (command.release != MotorCommand::Release::kNone) AimRelease(state, commands, step);
    if (!state.holder) RunToPass(observer, self, step.motion);
    std::optional<Vec2> in_block = block_velocities[step.player];
    // A receiver who stands beside the man covering him is not blocking him.
    if (step.action.verb == Verb::kCoverMan || step.action.verb == Verb::kDropTo) in_block.reset();
    if (in_block && returning) in_block = Reflected(*in_block);
    Accelerate(self, in_block, observer.AcceleratingSeconds(), step.motion);
  }
}

void MotionPlanner::HoldBlocks(rush::State& state) const {
  // A block is over once the two are this far apart, which is a little more than starts one.
  constexpr double kShedYd = 2;
  for (const auto& [blocker_role, man_role] : blocks_) {
    const std::optional<int> blocker = state.Find(blocker_role);
    const std::optional<int> man = IndexOf(state, man_role);
    if (!blocker || !man ||
        Distance(state.players[*blocker].position, state.players[*man].position) > kShedYd)
      continue;
    state.players[*blocker].engaged_with = man;
    state.players[*man].engaged_with = blocker;
  }
}

std::vector<std::optional<Vec2>> MotionPlanner::UpdateBlocks(rush::State& state,
                                                             std::vector<MotorCommand>& commands) {
  std::vector<std::optional<Vec2>> velocities(commands.size());
  blocks_.clear();
  for (int i = 0; i < Count(commands); ++i) {
    if (!commands[i].blocks) continue;
    const rush::Player& blocker = state.players[i];
    const std::optional<int> man =
        blocker.engaged_with ? blocker.engaged_with : rush::DefenderInReach(blocker, state);
    if (!man) continue;
    state.players[*man].engaged_with = i;
    blocks_[blocker.role] = state.players[*man].role;
    commands[i].opponent = man;
    commands[i].velocity = rush::BlockVelocity(i, *man, commands, state);
    velocities[i] = velocities[*man] = commands[i].velocity;
  }
  return velocities;
}

void MotionPlanner::AimRelease(const rush::State& state, std::vector<MotorCommand> commands,
                               PlayerStep& step) {
  step.release = true;
  if (commands[step.player].release == MotorCommand::Release::kHandoff) return;
  // Rush leads the receiver by where his own steering will take him.
  rush::State thrown = state;
  const rush::Flight& flight = thrown.flight.emplace(rush::AimFlight(commands[step.player], state));
  rush::FollowFlight(commands, thrown);
  SetTarget(flight.to, step.motion);
  step.flight_s = (flight.arrival_tick - flight.thrown_tick) * kTickS;
  if (flight.target) pass_ = {state.players[*flight.target].role, flight.to};
}

// The receiver leaves his route for the ball. He trusts the aim while the ball is flying to it, and
// otherwise meets the ball where it passes nearest.
void MotionPlanner::RunToPass(const PlayObserver& observer, const rush::Player& receiver,
                              Motion& motion) const {
  constexpr double kOnAimYd = 1;  // within a receiver's reach
  const Vec2 ball = observer.ball_position();
  const Vec2 velocity = observer.ball_velocity();
  if (!pass_ || pass_->receiver != receiver.role || velocity == Vec2{}) return;
  double seconds = Dot(pass_->aim - ball, velocity) / Dot(velocity, velocity);
  if (seconds < 0 || Distance(ball + seconds * velocity, pass_->aim) > kOnAimYd)
    seconds = SecondsToClosestApproach(ball, velocity, receiver);
  const Vec2 point = ball + seconds * velocity;
  motion = MotionOf(rush::ArriveIn(receiver, point, seconds), receiver, nullptr);
  SetTarget(point, motion);
}

}  // namespace filmroom::game
