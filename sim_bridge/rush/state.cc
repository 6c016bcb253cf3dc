#include "sim_bridge/rush/state.h"

#include <algorithm>

#include "data/model/statistics.h"

namespace filmroom::rush {
namespace {

// About the pace that each position holds through a play in the 2018 chip data.
Traits TraitsOf(std::string_view role) {
  if (IsLineman(role)) return {4.8, 5};
  if (role == "QB") return {6.4, 6};
  if (role.starts_with("DL")) return {5.6, 5.5};
  if (role.starts_with("LB") || role.ends_with("TE") || role == "FB") return {6.8, 5.5};
  if (role.starts_with("CB") || role.starts_with("S")) return {8, 6.5};
  return {7.4, 5.5};
}

}  // namespace

bool IsLineman(std::string_view role) { return role == "LG" || role == "C" || role == "RG"; }

std::optional<int> State::Find(std::string_view role) const {
  const auto found = std::ranges::find(players, role, &Player::role);
  return found == players.end() ? std::nullopt : std::optional<int>(found - players.begin());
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
  const bool in_pocket =
      player.role == "QB" && player.position.y < -0.5 && std::abs(player.position.x) < 9;
  return in_pocket ? std::nullopt : holder;
}

State LineUp(const std::vector<Starter>& offense, const std::vector<Starter>& defense,
             double yards_to_goal) {
  State state{.yards_to_goal = yards_to_goal};
  for (const auto& [side, starters] :
       {std::pair(Side::kOffense, &offense), {Side::kDefense, &defense}}) {
    for (const Starter& starter : *starters) {
      state.players.push_back({starter.role, side, TraitsOf(starter.role), starter.position});
    }
  }
  state.holder = state.Find("QB");
  return state;
}

PerceptualState Perceive(const State& state) {
  PerceptualState seen{.tick = state.tick};
  for (const Player& player : state.players) {
    const double covered =
        Dot(player.position - player.activity_origin, Along(player.activity.heading));
    seen.players.push_back({player.role, player.side, player.role, player.position, player.velocity,
                            player.activity, std::max(covered, 0.0)});
  }
  seen.ball = {state.over() ? BallState::kDead : BallState::kInAir, state.BallPosition()};
  if (state.holder && !state.over()) {
    seen.ball.state = BallState::kHeld;
    seen.ball.holder = state.players[*state.holder].role;
  }
  return seen;
}

}  // namespace filmroom::rush
