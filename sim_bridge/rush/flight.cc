#include "sim_bridge/rush/flight.h"

#include <algorithm>
#include <cmath>

#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

constexpr double kPassYdPerS = 21;
constexpr double kPitchYdPerS = 12;
constexpr double kLoftS = 0.2;
constexpr double kLoftSPerYd2 = 0.0003;  // a deep ball hangs: 40 yd take 2.6 s
constexpr double kMissYdPerYd = 0.03;
constexpr double kHurriedYd = 2.5;
constexpr double kHurriedMiss = 1.7;
constexpr double kHurriedRelease = 0.55;  // the chance per tick that he gets the throw off
constexpr int kAdjustTicks = 4;

constexpr double kCatchReachYd = 1.7;
constexpr int kGatherTicks = 1;
// The log-odds of a catch, by logistic regression on 263 chip-tracked throws.
constexpr double kCatchLogOdds = 0.534;
constexpr double kCatchPerSeparationYd = 0.52;
constexpr double kCatchPerLengthYd = -0.054;
constexpr double kMaxSeparationYd = 4;
// An uncaught ball with a defender this near is intercepted so often.
constexpr double kContestYd = 2;
constexpr double kInterceptionChance = 0.09;

Vec2 InBounds(Vec2 point, const State& state) {
  return {std::clamp(point.x, 0.5 - kFieldWidthYd / 2, kFieldWidthYd / 2 - 0.5),
          std::min(point.y, state.yards_to_goal + kEndZoneYd - 0.5)};
}

}  // namespace

Flight AimFlight(const MotorCommand& command, const State& state) {
  const Vec2 from = state.BallPosition();
  Flight flight{from,           {std::copysign(kFieldWidthYd / 2 + 2, from.x), 5}, state.tick, 0,
                command.target, command.release == MotorCommand::Release::kThrow};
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
  flight.arrival_tick = state.tick + Round(seconds / kTickS);
  return flight;
}

void ReleaseBall(const MotorCommand& command, State& state, Rng& rng) {
  if (command.release == MotorCommand::Release::kNone) return;
  if (command.release == MotorCommand::Release::kHandoff) {
    state.holder = command.target;
    return;
  }
  const Vec2 from = state.BallPosition();
  const bool hurried = Separation(state, from) < kHurriedYd;
  if (hurried && command.release == MotorCommand::Release::kThrow &&
      !rng.Bernoulli(kHurriedRelease))
    return;
  Flight flight = AimFlight(command, state);
  if (flight.forward) {
    const double miss = (hurried ? kHurriedMiss : 1) * kMissYdPerYd * Distance(from, flight.to) /
                        state.players[state.holder.value()].traits.hands;
    flight.miss = {rng.UniformWithin(miss), rng.UniformWithin(miss)};
    state.throw_tick = state.tick;
  }
  state.flight = flight;
  state.holder.reset();
}

// A passer knows the route, and throws to where it will take his receiver, even before the break.
// The simulator does not know it, so the ball's aim follows the receiver until it is nearly there.
void FollowFlight(std::span<MotorCommand> commands, State& state) {
  Flight& flight = state.flight.value();
  if (!flight.target) return;
  const Player& receiver = state.players[*flight.target];
  MotorCommand& command = commands[*flight.target];
  const int ticks_left = flight.arrival_tick - state.tick;
  if (flight.forward && ticks_left <= kAdjustTicks && state.tick > flight.thrown_tick) {
    command.velocity = ArriveIn(receiver, flight.to, ticks_left * kTickS);
    return;
  }
  Vec2 spot = receiver.position;
  Vec2 velocity = receiver.velocity;
  for (int tick = 0; tick < ticks_left; ++tick) {
    velocity = NextVelocity(velocity, command.velocity, receiver.traits.agility);
    spot += kTickS * velocity;
  }
  flight.to = InBounds(spot, state) + flight.miss;
}

void ResolveCatch(State& state, Rng& rng) {
  const Flight flight = state.flight.value();
  const double separation = Separation(state, flight.to);
  bool caught = !flight.forward;
  if (flight.forward && flight.target && InBounds(flight.to, state) == flight.to) {
    const Player& receiver = state.players[*flight.target];
    const double chance =
        Logistic(kCatchLogOdds + kCatchPerSeparationYd * std::min(separation, kMaxSeparationYd) +
                 kCatchPerLengthYd * Distance(flight.from, flight.to));
    caught = Distance(receiver.position, flight.to) < kCatchReachYd &&
             rng.Bernoulli(chance * receiver.traits.hands);
  }
  if (!caught) {
    const bool picked =
        flight.target && separation < kContestYd && rng.Bernoulli(kInterceptionChance);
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
