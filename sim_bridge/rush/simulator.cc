#include "sim_bridge/rush/simulator.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "sim_bridge/rush/contact.h"
#include "sim_bridge/rush/flight.h"
#include "sim_bridge/rush/offense.h"

namespace filmroom::rush {
namespace {

constexpr double kStumbleShare = 0.3;  // of his speed, for a player who is not yet free

bool LooksToThrow(Verb verb) {
  using enum Verb;
  return verb == kDropBack || verb == kHoldPocket || verb == kEscapePocket || verb == kLookAt ||
         verb == kPassToOpenReceiver;
}

}  // namespace

Simulator::Simulator(const Rules& rules, const std::vector<Starter>& offense, Defense defense,
                     double yards_to_goal, uint32_t seed)
    : state_{.yards_to_goal = yards_to_goal}, defense_(std::move(defense)), rng_(seed) {
  const auto add = [&](const Starter& starter, Side side) {
    const Traits& traits = rules.traits.at(starter.role);
    state_.players.push_back({starter.role, side, traits, starter.position,
                              ClampNorm(starter.velocity, traits.speed_yd_per_s)});
  };
  for (const Starter& starter : offense) add(starter, Side::kOffense);
  for (const Starter& starter : defense_.starters) {
    add(starter, Side::kDefense);
    defenders_.emplace_back(rng_);
  }
  state_.holder = state_.Find("QB");
  if (!state_.holder) throw std::logic_error("an offense needs a QB");
}

void Simulator::Instruct(int player, const Instruction& instruction) {
  followers_.insert_or_assign(player,
                              InstructionFollower(instruction, state_.players.at(player).position));
}

void Simulator::Step(std::span<const std::optional<Action>> actions) {
  if (state_.over() || Count(actions) < offense_size() || actions.size() > state_.players.size())
    throw std::logic_error("a step needs a live play and an entry for each offensive player");
  std::vector<MotorCommand> commands = MotorCommands(actions);
  if (state_.flight) FollowFlight(commands, state_);

  ++state_.tick;
  Block(commands, state_, rng_);
  for (int i = 0; i < Count(defenders_); ++i) {
    const std::optional<int> man = defenders_[i].Pressing(state_);
    if (man && Jam(state_.players[offense_size() + i], state_.players[*man], state_.tick, rng_))
      defenders_[i].EndPress();
  }
  Move(commands);

  if (state_.flight) {
    if (state_.tick >= state_.flight->arrival_tick) ResolveCatch(state_, rng_);
    if (!state_.holder) return;
  } else if (const Vec2 ball = state_.BallPosition();
             std::abs(ball.x) > kFieldWidthYd / 2 || state_.tick >= kMaxTicks) {
    return BlowDead();
  } else if (const std::optional<double> driven_yd = Tackle(state_, rng_)) {
    return BlowDead(*driven_yd);
  } else if (state_.tick > kSnapTicks) {
    ReleaseBall(commands[*state_.holder], state_, rng_);
  }
  if (state_.holder && state_.BallPosition().y >= state_.yards_to_goal) BlowDead();
}

std::vector<MotorCommand> Simulator::MotorCommands(std::span<const std::optional<Action>> actions) {
  std::vector<std::optional<Action>> chosen(actions.begin(), actions.end());
  chosen.resize(state_.players.size());
  for (int i = 0; i < offense_size(); ++i) {
    const auto follower = followers_.find(i);
    if (!chosen[i])
      chosen[i] = follower != followers_.end() ? follower->second.Next(state_, i) : Action();
    state_.players[i].verb = chosen[i]->verb;
    state_.dropped_to_pass |= state_.holder == i && LooksToThrow(chosen[i]->verb);
  }
  recent_.push_back(state_);
  if (Count(recent_) > kReactionTicks + 1) recent_.pop_front();
  std::vector<MotorCommand> commands(state_.players.size());
  for (int i = 0; i < Count(commands); ++i) commands[i] = CommandFor(i, chosen[i]);
  return commands;
}

MotorCommand Simulator::CommandFor(int player, const std::optional<Action>& action) {
  const Player& self = state_.players[player];
  const int defender = player - offense_size();
  MotorCommand command;
  if (defender >= 0 && (!action || IsForDefenders(action->verb))) {
    const State& seen = recent_.front();
    command.velocity = defenders_[defender].CarryOut(
        action ? *action : ActionByDuty(defense_.duties[defender], self, seen), self, seen, state_);
  } else {
    command = CarryOut(action.value(), state_, player);
  }
  if (action && action->velocity)
    command.velocity = ClampNorm(*action->velocity, self.traits.speed_yd_per_s);
  return command;
}

void Simulator::Move(std::span<const MotorCommand> commands) {
  for (int i = 0; i < Count(commands); ++i) {
    Player& player = state_.players[i];
    if (player.engaged_with) {
      const auto [blocker, defender] = std::minmax(i, *player.engaged_with);
      player.velocity = Lerp(player.velocity, BlockVelocity(blocker, defender, commands, state_),
                             kBlockVelocityShare);
    } else if (state_.tick > kSnapTicks) {
      const double share = state_.tick <= player.free_at_tick ? kStumbleShare : 1;
      player.velocity =
          NextVelocity(player.velocity, share * commands[i].velocity, player.traits.agility);
    }
    player.velocity = ClampNorm(player.velocity, player.traits.speed_yd_per_s);
    player.position += kTickS * player.velocity;
  }
}

void Simulator::BlowDead(double driven_yd) {
  constexpr double kFieldLengthYd = 100;
  const Player& carrier = state_.players[state_.holder.value()];
  state_.gain =
      std::clamp(carrier.position.y + driven_yd,
                 std::min(state_.yards_to_goal - kFieldLengthYd, 0.0), state_.yards_to_goal);
  state_.outcome = state_.caught ? Outcome::kComplete : Outcome::kRush;
  if (carrier.role == "QB" && !state_.caught &&
      (state_.dropped_to_pass || carrier.verb == Verb::kStand))
    state_.outcome = carrier.position.y < 0 ? Outcome::kSack : Outcome::kScramble;
}

}  // namespace filmroom::rush
