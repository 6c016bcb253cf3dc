#include "sim_bridge/rush/state.h"

#include <algorithm>

namespace filmroom::rush {

std::optional<int> State::Find(std::string_view role) const {
  const auto found = std::ranges::find(players, role, &Player::role);
  if (found == players.end() || found->side != Side::kOffense) return std::nullopt;
  return found - players.begin();
}

Vec2 State::BallPosition() const {
  if (holder) return players[*holder].position;
  if (!flight) return {};
  return Lerp(flight->from, flight->to,
              static_cast<double>(tick - flight->thrown_tick) /
                  (flight->arrival_tick - flight->thrown_tick));
}

std::optional<int> State::Runner() const {
  if (!holder) return std::nullopt;
  const Player& player = players[*holder];
  const bool shows_run = player.position.y > -2.5 && player.velocity.y > 1.5;
  return player.role != "QB" || shows_run || player.position.y > 0 ? holder : std::nullopt;
}

PerceptualState Perceive(const State& state) {
  PerceptualState seen{.tick = state.tick};
  seen.players.reserve(state.players.size());
  for (const Player& player : state.players)
    seen.players.push_back(
        {player.role, player.side, player.role, player.position, player.velocity});
  seen.ball = {state.over() ? BallState::kDead : BallState::kInAir, state.BallPosition()};
  if (state.holder && !state.over()) {
    seen.ball.state = BallState::kHeld;
    seen.ball.holder = state.players[*state.holder].role;
  }
  return seen;
}

}  // namespace filmroom::rush
