#include "sim_bridge/rush/flight.h"

#include <algorithm>
#include <cmath>

#include "data/model/gait.h"
#include "data/model/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr double kPassYdPerS = 21;
constexpr double kPitchYdPerS = 12;
constexpr double kLoftS = 0.2;
constexpr double kLoftSPerYd2 = 0.0003;  // a deep ball hangs: 40 yd take 2.6 s
constexpr double kMissYdPerYd = 0.065;
constexpr double kHurriedYd = 2.5;
constexpr double kHurriedMiss = 1.7;
constexpr int kAdjustTicks = 4;

constexpr double kCatchReachYd = 1.7;
constexpr int kGatherTicks = 2;
constexpr double kContestYd = 2.4;
constexpr double kOpenCatchChance = 0.88;
constexpr double kSmotheredCatchChance = 0.25;
// A deep ball is caught over the shoulder at full speed.
constexpr double kDeepBallYd = 22;
constexpr double kDropsPerDeepYd = 0.008;
constexpr double kInterceptionChance = 0.15;  // of an uncaught ball that a defender can reach

Vec2 InBounds(Vec2 point, const State& state) {
  return {std::clamp(point.x, 0.5 - kFieldWidthYd / 2, kFieldWidthYd / 2 - 0.5),
          std::min(point.y, state.yards_to_goal + kEndZoneYd - 0.5)};
}

}  // namespace

void Release(const Effort& effort, State& state, Dice& dice) {
  if (effort.release == Effort::Release::kNone) return;
  if (effort.release == Effort::Release::kHandoff) {
    state.holder = effort.target;
    return;
  }
  const Vec2 from = state.BallPosition();
  Flight flight{from,          {std::copysign(kFieldWidthYd / 2 + 2, from.x), 5}, state.tick, 0,
                effort.target, effort.release == Effort::Release::kThrow};
  double seconds = 0;
  for (int i = 0; i < 4; ++i) {  // the lead and the time of flight depend on each other
    if (flight.target) {
      const Player& receiver = state.players[*flight.target];
      flight.to = InBounds(receiver.position + seconds * receiver.velocity, state);
    }
    const double yards = Distance(from, flight.to);
    seconds = flight.forward ? kLoftS + yards / kPassYdPerS + kLoftSPerYd2 * Square(yards)
                             : kTickS + yards / kPitchYdPerS;
  }
  if (flight.forward) {
    const double miss = (Room(state, from) < kHurriedYd ? kHurriedMiss : 1) * kMissYdPerYd *
                        Distance(from, flight.to) /
                        state.players[state.holder.value()].traits.hands;
    flight.miss = {dice.Spread(miss), dice.Spread(miss)};
    state.throw_tick = state.tick;
  }
  flight.arrival_tick = state.tick + Round(seconds / kTickS);
  state.flight = flight;
  state.holder.reset();
}

// A passer knows the route, and throws to where it will take his receiver, even before the break.
// The simulator does not know it, so the ball's aim follows the receiver until it is nearly there.
void FollowFlight(std::span<Effort> efforts, State& state) {
  Flight& flight = state.flight.value();
  if (!flight.target) return;
  const Player& receiver = state.players[*flight.target];
  Effort& effort = efforts[*flight.target];
  const int ticks_left = flight.arrival_tick - state.tick;
  if (flight.forward && ticks_left <= kAdjustTicks && state.tick > flight.thrown_tick) {
    effort.velocity = ArriveIn(receiver, flight.to, ticks_left * kTickS);
    return;
  }
  Vec2 spot = receiver.position;
  Vec2 velocity = receiver.velocity;
  for (int tick = 0; tick < ticks_left; ++tick) {
    velocity = NextVelocity(velocity, effort.velocity, receiver.traits.agility);
    spot += kTickS * velocity;
  }
  flight.to = InBounds(spot, state) + flight.miss;
}

void Land(State& state, Dice& dice) {
  const Flight flight = state.flight.value();
  const double room = Room(state, flight.to);
  bool caught = !flight.forward;
  if (flight.forward && flight.target && InBounds(flight.to, state) == flight.to) {
    const Player& receiver = state.players[*flight.target];
    const double chance =
        std::lerp(kSmotheredCatchChance, kOpenCatchChance, std::min(room / kContestYd, 1.0));
    const double deep_yd = std::max(Distance(flight.from, flight.to) - kDeepBallYd, 0.0);
    caught = Distance(receiver.position, flight.to) < kCatchReachYd &&
             dice.Chance(chance * (1 - kDropsPerDeepYd * deep_yd) * receiver.traits.hands);
  }
  if (!caught) {
    const bool picked =
        flight.target && room < kCatchReachYd / 2 && dice.Chance(kInterceptionChance);
    state.outcome = picked ? Outcome::kInterception : Outcome::kIncomplete;
    return;
  }
  state.holder = flight.target;
  state.caught = flight.forward;
  state.flight.reset();
  // A catch costs a receiver his stride.
  if (flight.forward) state.players[*flight.target].free_at_tick = state.tick + kGatherTicks;
}

}  // namespace filmroom::rush
