#include "sim_bridge/playbook/moment.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/model/role.h"

namespace filmroom::sim_bridge {
namespace {

// A difference over one tick is mostly the tracks' noise, and one over many hides a quick reaction.
constexpr int kDifferenceTicks = 2;

std::vector<Body> BodiesAt(const std::vector<RolePath>& players, int tick) {
  constexpr double kSpanS = kDifferenceTicks * kTickS;
  std::vector<Body> bodies;
  bodies.reserve(players.size());
  for (const RolePath& player : players) {
    const auto velocity = [&](int at) {
      return (player.At(at) - player.At(at - kDifferenceTicks)) / kSpanS;
    };
    bodies.push_back({player.role, player.At(0), player.At(tick), velocity(tick),
                      (velocity(tick) - velocity(tick - kDifferenceTicks)) / kSpanS});
  }
  return bodies;
}

}  // namespace

Vec2 RolePath::At(int tick) const { return path[std::clamp(tick, 0, Count(path) - 1)]; }

void PlayPaths::Add(const PerceptualState& state) {
  for (const PlayerPercept& player : state.players) {
    if (player.side == Side::kUnknown) continue;
    std::vector<RolePath>& side = player.side == Side::kOffense ? offense : defense;
    const auto known = std::ranges::find(side, player.role, &RolePath::role);
    std::vector<Vec2>& path =
        (known != side.end() ? *known : side.emplace_back(RolePath{player.role})).path;
    path.resize(state.tick + 1, player.position);
  }
}

Moment::Moment(const PlayPaths& paths, int at_tick)
    : tick(at_tick),
      offense(BodiesAt(paths.offense, at_tick)),
      defense(BodiesAt(paths.defense, at_tick)) {}

const Body* Moment::Find(std::string_view role) const {
  const auto body = std::ranges::find(offense, role, &Body::role);
  return body != offense.end() ? &*body : nullptr;
}

bool IsBackOrReceiver(std::string_view role) { return role != "QB" && !IsOffensiveLineRole(role); }

}  // namespace filmroom::sim_bridge
