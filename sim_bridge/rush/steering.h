#pragma once

// Where a player wants to go. Each function returns a wanted velocity or a point.

#include <optional>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// At full speed toward a point, braking so as to stop on it.
Vec2 GoTo(const Player& player, Vec2 point);

// On the course that meets another player soonest.
Vec2 Intercept(const Player& player, const Player& quarry);

// So as to reach the ball's landing spot just as the ball does.
Vec2 MeetBall(const Player& player, const Flight& flight, int tick);

// Toward the open field that gains the most before a defender can get there.
Vec2 RunToDaylight(const State& state, const Player& runner);

// Away from the nearest free rusher, if he is close.
Vec2 AvoidRush(const State& state, const Player& passer);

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

// How far a point is from the nearest defender who is not being blocked.
double Room(const State& state, Vec2 point);

}  // namespace filmroom::rush
