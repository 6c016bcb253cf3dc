#include "sim_bridge/rush/steering.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace filmroom::rush {

Vec2 GoTo(const Player& player, Vec2 point) {
  const double braking_speed =
      std::sqrt(player.traits.agility_yd_per_s2 * Distance(point, player.position));
  return std::min(player.traits.speed_yd_per_s, braking_speed) *
         Normalised(point - player.position);
}

Vec2 Intercept(const Player& player, const Player& quarry) {
  constexpr double kLongestLeadS = 2;
  const double speed = player.traits.speed_yd_per_s;
  double lead_s = 0;
  while (lead_s < kLongestLeadS && Distance(quarry.position + lead_s * quarry.velocity,
                                            player.position) > speed * lead_s + 0.5) {
    lead_s += kTickS;
  }
  // He must also undo whatever sideways speed he has.
  const Vec2 course = Normalised(quarry.position + lead_s * quarry.velocity - player.position);
  return speed *
         Normalised(speed * course - (player.velocity - Dot(player.velocity, course) * course));
}

Vec2 MeetBall(const Player& player, const Flight& flight, int tick) {
  const double seconds = std::max(flight.arrival_tick - tick, 1) * kTickS;
  return Capped((flight.to - player.position) / seconds, player.traits.speed_yd_per_s);
}

double Room(const State& state, Vec2 point) {
  const auto nearest =
      Nearest(state, Side::kDefense, point, [](const Player& p) { return !p.engaged_with; });
  return nearest ? Distance(state.players[*nearest].position, point) : kFieldWidthYd;
}

Vec2 RunToDaylight(const State& state, const Player& runner) {
  constexpr double kLookAheadS = 0.7;
  constexpr double kSafeRoomYd = 3.5;
  constexpr int kCourses = 6;  // to either side of straight ahead, up to a right angle
  Vec2 best;
  double best_merit = -1e9;
  for (int i = -kCourses; i <= kCourses; ++i) {
    const double angle = i * std::numbers::pi / (2 * kCourses);
    const Vec2 wanted = runner.traits.speed_yd_per_s * Vec2{std::sin(angle), std::cos(angle)};
    const Vec2 ahead = runner.position + kLookAheadS * Lerp(runner.velocity, wanted, 0.6);
    double merit = ahead.y - 2 * std::max(std::abs(ahead.x) - (kFieldWidthYd / 2 - 2), 0.0);
    for (const Player& other : state.players) {
      if (other.side != Side::kDefense) continue;
      const double room = Distance(other.position + 0.4 * other.velocity, ahead);
      merit -= other.engaged_with ? std::max(1.5 - room, 0.0)
                                  : 0.3 * Square(std::max(kSafeRoomYd - room, 0.0));
    }
    if (merit > best_merit) std::tie(best_merit, best) = std::tuple(merit, wanted);
  }
  return best;
}

Vec2 AvoidRush(const State& state, const Player& passer) {
  constexpr double kPressureYd = 3;
  const auto rusher = Nearest(state, Side::kDefense, passer.position,
                              [](const Player& p) { return !p.engaged_with; });
  if (!rusher) return {};
  const Vec2 away = passer.position - state.players[*rusher].position;
  return Norm(away) > kPressureYd ? Vec2{}
                                  : 4 * Normalised({away.x + std::copysign(1, away.x), away.y / 2});
}

}  // namespace filmroom::rush
