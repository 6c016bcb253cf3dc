#include "sim_bridge/rush/simulator.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "data/model/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr size_t kReactionTicks = 3;

constexpr double kBlockReachYd = 1.3;
constexpr double kBlockedSpeedYdPerS = 0.9;
// Chances a tick. A lineman's block lasts four seconds on average, and anyone else's under two.
constexpr double kLinemanLosesBlock = 0.025;
constexpr double kBackLosesBlock = 0.06;
constexpr int kBeatenTicks = 5;

constexpr double kTackleReachYd = 1.5;
constexpr double kTackleChance = 0.78;
constexpr double kBlockedTackleChance = 0.15;
constexpr double kFallForwardS = 0.2;

constexpr double kPassSpeedYdPerS = 19;
constexpr double kPitchSpeedYdPerS = 12;
constexpr double kWindUpS = 0.25;
constexpr double kMissYdPerYd = 0.06;
constexpr double kCatchReachYd = 1.8;
constexpr int kAdjustTicks = 4;
constexpr int kGatherTicks = 3;
constexpr double kContestYd = 2.2;
constexpr double kOpenCatchChance = 0.9;
constexpr double kSmotheredCatchChance = 0.25;
constexpr double kInterceptionChance = 0.15;  // of a contested ball that is not caught

}  // namespace

Simulator::Simulator(const std::vector<Starter>& offense, Defense defense, double yards_to_goal,
                     uint32_t seed)
    : state_(LineUp(offense, defense.starters, yards_to_goal)),
      defense_(std::move(defense)),
      dice_(seed) {
  if (!state_.holder) throw std::logic_error("an offense needs a QB");
}

// The standard distributions differ between libraries, and a seed should not.
bool Simulator::Chance(double chance) { return static_cast<double>(dice_()) < chance * 0x1p32; }
double Simulator::Spread(double most) {
  return most * (static_cast<double>(dice_()) * 0x1p-31 - 1);
}

void Simulator::Step(std::span<const Action> actions) {
  if (state_.over() || actions.size() + defense_.duties.size() != state_.players.size()) {
    throw std::logic_error("a step needs a live play and one action for each offensive player");
  }
  recent_.push_back(state_);
  if (recent_.size() > kReactionTicks) recent_.pop_front();
  std::vector<Effort> efforts;
  for (const Action& action : actions) efforts.push_back(CarryOut(action, state_, Count(efforts)));
  for (const Duty& duty : defense_.duties) {
    efforts.push_back(Defend(duty, state_.players[efforts.size()], recent_.front(), state_));
  }
  if (state_.flight) FollowFlight(*state_.flight, efforts);

  ++state_.tick;
  Block(efforts);
  Move(efforts);
  if (state_.holder) {
    Release(*state_.holder, efforts[*state_.holder].activity);
  } else if (state_.flight && state_.tick >= state_.flight->arrival_tick) {
    return Land(*state_.flight);
  }
  if (state_.holder) Tackle(*state_.holder);
}

// A passer knows the route, and throws to where it will take his receiver, even before the break.
// The simulator does not know it, so the ball's aim follows the receiver until it is nearly there.
void Simulator::FollowFlight(Flight& flight, std::span<Effort> efforts) const {
  const Player& receiver = state_.players[flight.target];
  Effort& effort = efforts[flight.target];
  const int ticks_left = flight.arrival_tick - state_.tick;
  if (ticks_left <= kAdjustTicks) {
    effort.velocity = MeetBall(receiver, flight, state_.tick);
    return;
  }
  flight.to = receiver.position +
              ticks_left * kTickS * Lerp(receiver.velocity, effort.velocity, 0.3) + flight.miss;
  flight.to.x = std::clamp(flight.to.x, 1 - kFieldWidthYd / 2, kFieldWidthYd / 2 - 1);
}

void Simulator::Release(int passer, const Activity& activity) {
  state_.dropped_to_pass |= activity.kind == ActivityKind::kRead && state_.tick > 15;
  const std::optional<int> target = state_.Find(activity.partner);
  if (!target || state_.players[*target].side != Side::kOffense) return;
  if (activity.kind == ActivityKind::kHandOff) {
    state_.holder = target;
    return;
  }
  const bool forward = activity.kind == ActivityKind::kThrow;
  const Player& receiver = state_.players[*target];
  Flight flight{
      state_.players[passer].position, receiver.position, state_.tick, 0, *target, forward};
  double seconds = 0;
  for (int i = 0; i < 4; ++i) {  // the lead and the time of flight depend on each other
    seconds = kWindUpS +
              Distance(flight.from, flight.to) / (forward ? kPassSpeedYdPerS : kPitchSpeedYdPerS);
    flight.to = receiver.position +
                (receiver.activity.heading == Heading::kStop ? 0.3 : seconds) * receiver.velocity;
  }
  const double pressure = Room(state_, flight.from) < 2.5 ? 1.8 : 1;
  const double miss = forward ? pressure * kMissYdPerYd * Distance(flight.from, flight.to) : 0;
  flight.miss = {Spread(miss), Spread(miss)};
  flight.to += flight.miss;
  flight.arrival_tick = state_.tick + Round(seconds / kTickS);
  state_.flight = flight;
  state_.holder.reset();
}

void Simulator::Block(std::span<const Effort> efforts) {
  for (int i = 0; i < Count(efforts); ++i) {
    Player& blocker = state_.players[i];
    if (blocker.side != Side::kOffense) continue;
    if (blocker.engaged_with) {
      if (efforts[i].blocks &&
          !Chance(IsLineman(blocker.role) ? kLinemanLosesBlock : kBackLosesBlock))
        continue;
      state_.players[*blocker.engaged_with].engaged_with.reset();
      blocker.engaged_with.reset();
      blocker.free_at_tick = state_.tick + kBeatenTicks;
    } else if (efforts[i].blocks && state_.tick >= blocker.free_at_tick) {
      blocker.engaged_with =
          Nearest(state_, Side::kDefense, blocker.position, [&](const Player& defender) {
            return !defender.engaged_with &&
                   Distance(defender.position, blocker.position) < kBlockReachYd;
          });
      if (blocker.engaged_with) state_.players[*blocker.engaged_with].engaged_with = i;
    }
  }
}

void Simulator::Move(std::span<const Effort> efforts) {
  for (int i = 0; i < Count(efforts); ++i) {
    Player& player = state_.players[i];
    if (player.activity != efforts[i].activity) player.activity_origin = player.position;
    player.activity = efforts[i].activity;
    Vec2 wanted =
        state_.tick < player.free_at_tick ? 0.3 * efforts[i].velocity : efforts[i].velocity;
    double agility = player.traits.agility_yd_per_s2;
    if (player.engaged_with) {
      // Two men in a block move as one, by the sum of their pushes. A blocker pushes along his
      // heading.
      const int blocker = std::min(i, *player.engaged_with);
      const int defender = std::max(i, *player.engaged_with);
      wanted = kBlockedSpeedYdPerS * (1.6 * Along(efforts[blocker].activity.heading) +
                                      Normalised(efforts[defender].velocity));
      agility *= 4;
    } else if (Dot(wanted - player.velocity, player.velocity) < 0) {
      agility *= 1.6;  // braking is quicker than speeding up
    }
    player.velocity += Capped(wanted - player.velocity, agility * kTickS);
    player.position += kTickS * player.velocity;
  }
}

void Simulator::Land(const Flight& flight) {
  const double reach = Distance(state_.players[flight.target].position, flight.to);
  const double room = std::min(Room(state_, flight.to) / kContestYd, 1.0);
  if (!flight.forward ||
      (reach < kCatchReachYd && Chance(std::lerp(kSmotheredCatchChance, kOpenCatchChance, room)))) {
    state_.holder = flight.target;
    state_.caught = flight.forward;
    // A catch costs a receiver his stride.
    if (flight.forward) state_.players[flight.target].free_at_tick = state_.tick + kGatherTicks;
    state_.flight.reset();
  } else {
    state_.outcome =
        room < 0.5 && Chance(kInterceptionChance) ? Outcome::kInterception : Outcome::kIncomplete;
  }
}

void Simulator::Tackle(int holder) {
  const Vec2 at = state_.players[holder].position;
  if (std::abs(at.x) > kFieldWidthYd / 2 || at.y >= state_.yards_to_goal ||
      state_.tick >= kLastTick) {
    return BlowDead(holder);
  }
  for (Player& defender : state_.players) {
    if (defender.side != Side::kDefense || state_.tick < defender.free_at_tick ||
        Distance(defender.position, at) > kTackleReachYd) {
      continue;
    }
    if (Chance(defender.engaged_with ? kBlockedTackleChance : kTackleChance))
      return BlowDead(holder);
    defender.free_at_tick = state_.tick + kBeatenTicks;
  }
}

void Simulator::BlowDead(int holder) {
  const Player& carrier = state_.players[holder];
  state_.gain = std::min(carrier.position.y + kFallForwardS * std::max(carrier.velocity.y, 0.0),
                         state_.yards_to_goal);
  state_.outcome = state_.caught ? Outcome::kComplete : Outcome::kRush;
  if (carrier.role == "QB" && (state_.dropped_to_pass || state_.gain < -3)) {
    state_.outcome = state_.gain < 0 ? Outcome::kSack : Outcome::kScramble;
  }
}

}  // namespace filmroom::rush
