#pragma once

// Steering behaviors: arrival, pursuit and evasion. Each function returns a desired velocity,
// unless it says otherwise.

#include <optional>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// A man who carries the ball through traffic runs at this share of his top speed.
inline constexpr double kCarryShare = 0.745;

// Arrives at a point, which may itself be moving, and stays with it. This is a PD controller.
Vec2 GoTo(const Player& player, Vec2 point, Vec2 point_velocity = {});

// Takes the course that meets another player soonest.
Vec2 Intercept(const Player& player, const Player& target);

// Reaches a point in `seconds`.
Vec2 ArriveIn(const Player& player, Vec2 point, double seconds);

// Takes the course with the most yards to be expected, looking two seconds and one cut ahead. The
// gain is measured along `aim`, a unit vector.
Vec2 RunToDaylight(const State& state, const Player& runner, Vec2 aim = {0, 1});

// The nearest player of a side to a point, among those who pass the test.
std::optional<int> Nearest(const State& state, Side side, Vec2 point, const auto& wanted) {
  std::optional<int> nearest;
  for (int i = 0; i < std::ssize(state.players); ++i) {
    const Player& player = state.players[i];
    if (player.side != side || !wanted(player)) continue;
    if (!nearest ||
        Distance(player.position, point) < Distance(state.players[*nearest].position, point))
      nearest = i;
  }
  return nearest;
}

// The nearest defender who is not being blocked.
std::optional<int> NearestFree(const State& state, Vec2 point);

// The distance from a point to that defender.
double Separation(const State& state, Vec2 point);

}  // namespace filmroom::rush
