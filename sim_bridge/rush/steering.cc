#include "sim_bridge/rush/steering.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace filmroom::rush {
namespace {

// Full speed along a course, leaning against whatever sideways speed he has.
Vec2 Sprint(const Player& player, Vec2 course) {
  const double speed = player.traits.speed_yd_per_s;
  const Vec2 drift = player.velocity - Dot(player.velocity, course) * course;
  return speed * Normalised(speed * course - drift);
}

}  // namespace

Vec2 GoTo(const Player& player, Vec2 point, Vec2 point_velocity) {
  // Gains that close a gap in about a second, without overshooting it.
  constexpr double kPerS = 3.2;
  constexpr double kDamping = 1.3;
  return Capped(point_velocity + kPerS * (point - player.position) +
                    kDamping * (point_velocity - player.velocity),
                player.traits.speed_yd_per_s);
}

Vec2 Intercept(const Player& player, const Player& quarry) {
  constexpr double kLongestLeadS = 2;
  const double speed = std::lerp(Norm(player.velocity), player.traits.speed_yd_per_s, 0.5);
  double lead_s = 0;
  while (lead_s < kLongestLeadS && Distance(quarry.position + lead_s * quarry.velocity,
                                            player.position) > speed * lead_s + 0.5) {
    lead_s += kTickS;
  }
  return Sprint(player, Normalised(quarry.position + lead_s * quarry.velocity - player.position));
}

Vec2 ArriveIn(const Player& player, Vec2 point, double seconds) {
  const Vec2 needed = (point - player.position) / std::max(seconds, kTickS);
  return Capped(needed + 2 * (needed - player.velocity), player.traits.speed_yd_per_s);
}

std::optional<int> NearestFree(const State& state, Vec2 point) {
  return Nearest(state, Side::kDefense, point, [](const Player& p) { return !p.engaged_with; });
}

double Room(const State& state, Vec2 point) {
  const std::optional<int> nearest = NearestFree(state, point);
  return nearest ? Distance(state.players[*nearest].position, point) : kFieldWidthYd;
}

Vec2 RunToDaylight(const State& state, const Player& runner, Vec2 aim) {
  constexpr double kLookAheadS = 0.7;
  constexpr double kSafeRoomYd = 3.5;
  constexpr double kPileYd = 1.6;
  constexpr int kCourses = 6;  // to either side of the aim, up to a right angle
  Vec2 best;
  double best_merit = -1e9;
  for (int i = -kCourses; i <= kCourses; ++i) {
    const double angle = i * std::numbers::pi / (2 * kCourses);
    const Vec2 wanted = runner.traits.speed_yd_per_s *
                        (std::cos(angle) * aim + std::sin(angle) * Perpendicular(aim));
    const Vec2 ahead = runner.position + kLookAheadS * Lerp(runner.velocity, wanted, 0.45);
    double merit = Dot(ahead, aim) - 2 * std::max(std::abs(ahead.x) - (kFieldWidthYd / 2 - 2), 0.0);
    for (const Player& other : state.players) {
      if (other.side != Side::kDefense) continue;
      const double room = Distance(other.position + 0.4 * other.velocity, ahead);
      merit -= other.engaged_with ? std::max(kPileYd - room, 0.0)
                                  : 0.2 * Square(std::max(kSafeRoomYd - room, 0.0));
    }
    if (merit > best_merit) std::tie(best_merit, best) = std::tuple(merit, wanted);
  }
  return best;
}

}  // namespace filmroom::rush
