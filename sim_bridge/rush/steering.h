#pragma once

// Where a player wants to go. Each function returns a wanted velocity, unless it says otherwise.

#include <optional>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// So as to arrive at a point, which may itself be moving, and stay with it.
Vec2 GoTo(const Player& player, Vec2 point, Vec2 point_velocity = {});

// On the course that meets another player soonest.
Vec2 Intercept(const Player& player, const Player& quarry);

// So as to be at a point in `seconds`.
Vec2 ArriveIn(const Player& player, Vec2 point, double seconds);

// Toward the open field that gains the most before a defender can get there. Progress counts
// along `aim`, a unit vector.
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

// The nearest defender who is not being blocked, and how far he is.
std::optional<int> NearestFree(const State& state, Vec2 point);
double Room(const State& state, Vec2 point);

}  // namespace filmroom::rush
