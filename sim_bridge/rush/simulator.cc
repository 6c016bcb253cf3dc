#include "sim_bridge/rush/simulator.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "data/model/gait.h"
#include "data/model/statistics.h"
#include "sim_bridge/rush/contact.h"
#include "sim_bridge/rush/flight.h"
#include "sim_bridge/rush/offense.h"

namespace filmroom::rush {
namespace {

constexpr size_t kReactionTicks = 3;
constexpr int kLastJamTick = 15;
constexpr double kStumbleShare = 0.3;  // of his speed, for a player who is not yet free
constexpr double kFallForwardS = 0.3;

bool LooksToThrow(Verb verb) {
  using enum Verb;
  return verb == kDropBack || verb == kHoldPocket || verb == kEscapePocket || verb == kLookAt ||
         verb == kPassToOpenReceiver;
}

}  // namespace

Simulator::Simulator(const Rules& rules, const std::vector<Starter>& offense, Defense defense,
                     double yards_to_goal, uint32_t seed)
    : state_{.yards_to_goal = yards_to_goal}, defense_(std::move(defense)), dice_(seed) {
  const auto add = [&](const Starter& starter, Side side) {
    const Traits& traits = rules.traits.at(starter.role);
    state_.players.push_back({starter.role, side, traits, starter.position,
                              Capped(starter.velocity, traits.speed_yd_per_s)});
  };
  for (const Starter& starter : offense) add(starter, Side::kOffense);
  for (const Starter& starter : defense_.starters) add(starter, Side::kDefense);
  state_.holder = state_.Find("QB");
  if (!state_.holder) throw std::logic_error("an offense needs a QB");
}

void Simulator::Instruct(int player, const Instruction& instruction) {
  followers_.insert_or_assign(player, Follower(instruction, state_.players.at(player).position));
}

void Simulator::Step(std::span<const std::optional<Action>> actions) {
  if (state_.over() || Count(actions) < offense_size() || actions.size() > state_.players.size())
    throw std::logic_error("a step needs a live play and an entry for each offensive player");
  std::vector<Effort> efforts = Efforts(actions);
  if (state_.flight) FollowFlight(efforts, state_);

  ++state_.tick;
  Block(efforts, state_, dice_);
  for (size_t i = 0; i < defense_.duties.size() && state_.tick <= kLastJamTick; ++i) {
    Duty& duty = defense_.duties[i];
    if (duty.kind == Duty::Kind::kPress &&
        Jam(state_.players[offense_size() + i], state_.players[duty.man], state_.tick, dice_))
      duty.kind = Duty::Kind::kMan;
  }
  Move(efforts);

  if (state_.flight) {
    if (state_.tick >= state_.flight->arrival_tick) Land(state_, dice_);
    if (!state_.holder) return;
  } else if (const Vec2 ball = state_.BallPosition(); std::abs(ball.x) > kFieldWidthYd / 2 ||
                                                      state_.tick >= kLastTick ||
                                                      Tackle(state_, dice_)) {
    return BlowDead();
  } else if (state_.tick > kSnapTicks) {
    Release(efforts[*state_.holder], state_, dice_);
  }
  if (state_.holder && state_.BallPosition().y >= state_.yards_to_goal) BlowDead();
}

std::vector<Effort> Simulator::Efforts(std::span<const std::optional<Action>> actions) {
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
  if (recent_.size() > kReactionTicks + 1) recent_.pop_front();
  std::vector<Effort> efforts(state_.players.size());
  for (int i = 0; i < Count(efforts); ++i) {
    efforts[i] = chosen[i] ? CarryOut(*chosen[i], state_, i)
                           : Effort{Defend(defense_.duties[i - offense_size()], state_.players[i],
                                           recent_.front(), state_)};
    if (chosen[i] && chosen[i]->velocity)
      efforts[i].velocity = Capped(*chosen[i]->velocity, state_.players[i].traits.speed_yd_per_s);
  }
  return efforts;
}

void Simulator::Move(std::span<const Effort> efforts) {
  for (int i = 0; i < Count(efforts); ++i) {
    Player& player = state_.players[i];
    if (player.engaged_with) {
      const auto [blocker, defender] = std::minmax(i, *player.engaged_with);
      player.velocity =
          Lerp(player.velocity, BlockVelocity(blocker, defender, efforts, state_), 0.7);
    } else if (state_.tick > kSnapTicks) {
      const double share = state_.tick <= player.free_at_tick ? kStumbleShare : 1;
      player.velocity =
          NextVelocity(player.velocity, share * efforts[i].velocity, player.traits.agility);
    }
    player.velocity = Capped(player.velocity, player.traits.speed_yd_per_s);
    player.position += kTickS * player.velocity;
  }
}

void Simulator::BlowDead() {
  constexpr double kFieldLengthYd = 100;
  const Player& carrier = state_.players[state_.holder.value()];
  state_.gain =
      std::clamp(carrier.position.y + kFallForwardS * std::max(carrier.velocity.y, 0.0),
                 std::min(state_.yards_to_goal - kFieldLengthYd, 0.0), state_.yards_to_goal);
  state_.outcome = state_.caught ? Outcome::kComplete : Outcome::kRush;
  if (carrier.role == "QB" && !state_.caught &&
      (state_.dropped_to_pass || carrier.verb == Verb::kStand))
    state_.outcome = carrier.position.y < 0 ? Outcome::kSack : Outcome::kScramble;
}

}  // namespace filmroom::rush
