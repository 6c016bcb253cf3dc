#include "sim_bridge/rush/steering.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "data/base/kinematics.h"

namespace filmroom::rush {
namespace {

// Runs at full speed along a course, and cancels the player's sideways drift.
Vec2 Sprint(const Player& player, Vec2 course) {
  const double speed = player.traits.speed_yd_per_s;
  const Vec2 drift = player.velocity - Dot(player.velocity, course) * course;
  return speed * Normalized(speed * course - drift);
}

// Estimates a runner's gain along `aim` if he takes a course and then cuts back toward the aim. At
// each step he survives each defender who could be there by then with some chance. A blocked
// defender reaches only what passes close by, which is how a runner comes to use his blocks.
double ExpectedYards(const State& state, const Player& runner, Vec2 course, Vec2 aim) {
  constexpr int kSteps = 6;
  constexpr int kCutStep = 3;
  constexpr int kTicksPerStep = 3;
  constexpr double kBlockedReachYd = 1.3;
  constexpr double kFreeReachYd = 1.4;
  constexpr double kClosingYdPerS2 = 2;
  // The chances, at each step, of being stopped by a defender who is well within his reach.
  constexpr double kBlockedHazard = 0.3;
  constexpr double kFreeHazard = 0.5;
  constexpr double kBeyondYd = 3;  // what it is worth to be still running after the last step
  Vec2 at = runner.position;
  Vec2 velocity = runner.velocity;
  double alive = 1;
  double yards = 0;
  for (int step = 1; step <= kSteps && std::abs(at.x) < kFieldWidthYd / 2; ++step) {
    const Vec2 wanted = kCarryShare * runner.traits.speed_yd_per_s *
                        (step <= kCutStep ? course : Normalized(course + 2 * aim));
    const Vec2 from = at;
    for (int tick = 0; tick < kTicksPerStep; ++tick) {
      velocity = NextVelocity(velocity, wanted, runner.traits.agility);
      at += kTickS * velocity;
    }
    yards += alive * Dot(at - from, aim);
    const double seconds = step * kTicksPerStep * kTickS;
    for (const Player& other : state.players) {
      if (other.side != Side::kDefense) continue;
      const double reach_yd =
          other.engaged_with ? kBlockedReachYd : kFreeReachYd + kClosingYdPerS2 * Square(seconds);
      const double margin_yd =
          Distance(other.position + std::min(seconds, 0.5) * other.velocity, at) - reach_yd;
      alive *= 1 - (other.engaged_with ? kBlockedHazard : kFreeHazard) *
                       std::clamp(0.5 - margin_yd / 3, 0.0, 1.0);
    }
  }
  return yards + (std::abs(at.x) < kFieldWidthYd / 2 ? alive * kBeyondYd : 0);
}

}  // namespace

Vec2 GoTo(const Player& player, Vec2 point, Vec2 point_velocity) {
  // These gains close a gap in about a second, without overshooting.
  constexpr double kGainPerS = 3.2;
  constexpr double kDamping = 1.3;
  return ClampNorm(point_velocity + kGainPerS * (point - player.position) +
                       kDamping * (point_velocity - player.velocity),
                   player.traits.speed_yd_per_s);
}

Vec2 Intercept(const Player& player, const Player& target) {
  constexpr double kMaxLeadS = 3;
  // He takes his angle by a speed between his present one and his best.
  constexpr double kBestSpeedShare = 0.34;
  const double speed =
      std::lerp(Norm(player.velocity), player.traits.speed_yd_per_s, kBestSpeedShare);
  double lead_s = 0;
  while (lead_s < kMaxLeadS && Distance(target.position + lead_s * target.velocity,
                                        player.position) > speed * lead_s + 0.5) {
    lead_s += kTickS;
  }
  return Sprint(player, Normalized(target.position + lead_s * target.velocity - player.position));
}

Vec2 ArriveIn(const Player& player, Vec2 point, double seconds) {
  const Vec2 needed = (point - player.position) / std::max(seconds, kTickS);
  return ClampNorm(needed + 2 * (needed - player.velocity), player.traits.speed_yd_per_s);
}

std::optional<int> NearestFree(const State& state, Vec2 point) {
  return Nearest(state, Side::kDefense, point, [](const Player& p) { return !p.engaged_with; });
}

double Separation(const State& state, Vec2 point) {
  const std::optional<int> nearest = NearestFree(state, point);
  return nearest ? Distance(state.players[*nearest].position, point) : kFieldWidthYd;
}

Vec2 RunToDaylight(const State& state, const Player& runner, Vec2 aim) {
  constexpr int kCourses = 5;  // to either side of the aim, up to a right angle
  Vec2 best;
  double best_yd = -1e9;
  for (int i = -kCourses; i <= kCourses; ++i) {
    const double angle = i * std::numbers::pi / (2 * kCourses);
    const Vec2 course = std::cos(angle) * aim + std::sin(angle) * Perpendicular(aim);
    const double yards = ExpectedYards(state, runner, course, aim);
    if (yards > best_yd) std::tie(best_yd, best) = std::tuple(yards, course);
  }
  return kCarryShare * runner.traits.speed_yd_per_s * best;
}

}  // namespace filmroom::rush
