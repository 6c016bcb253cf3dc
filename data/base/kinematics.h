#pragma once

// How a player runs. Rush moves its players by these rules, and labeling fits goals to film by the
// same ones, so that a goal runs as it was filmed.

#include "data/base/vec2.h"

namespace filmroom {

// The step of percepts and of the simulator.
inline constexpr double kTickS = 0.1;

// Nobody changes what he is doing for this long after the snap: a reaction time.
inline constexpr int kSnapTicks = 2;

// A player slower than this at the snap is set, not in motion.
inline Vec2 MotionAtSnap(Vec2 velocity) { return Norm(velocity) > 2 ? velocity : Vec2{}; }

// The velocity a tick later. A sprinter's speed closes on its limit exponentially (Furusawa, Hill
// and Parkinson, 1927); speed that he does not want, he sheds faster. `agility` scales both rates.
inline Vec2 NextVelocity(Vec2 velocity, Vec2 wanted, double agility = 1) {
  constexpr double kSpeedUpS = 1.1;
  constexpr double kBrakeS = 0.5;
  const Vec2 course = Normalized(wanted);
  const double speed = Dot(velocity, course);
  const double shortfall = Norm(wanted) - speed;
  const double gained = shortfall * agility * kTickS / (shortfall > 0 ? kSpeedUpS : kBrakeS);
  const Vec2 drift = velocity - speed * course;
  return (speed + gained) * course + (1 - agility * kTickS / kBrakeS) * drift;
}

}  // namespace filmroom
