#include "sim_bridge/teammates/practice.h"

#include <algorithm>

#include "data/base/error.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::sim_bridge {

Practice::Practice(RushPlay play, learner::Knowledge knowledge, const rush::Rules& rules,
                   Substitutes::TeammateLoader loader, const Options& options)
    : play_(std::move(play)),
      knowledge_(std::move(knowledge)),
      substitutes_(std::move(loader), knowledge_),
      down_(play_, BySkills(play_, knowledge_), rules, options.matchup) {
  for (const std::string& name : options.teammates) substitutes_.AddTeammate(name);
  substitutes_(down_);
  if (options.role.empty()) return;
  const std::vector<rush::Player>& players = down_.state().players;
  const auto player = std::ranges::find(players, options.role, &rush::Player::role);
  if (player == players.end())
    throw InputError("play " + play_.name, "nobody plays " + options.role.substr(0, 20));
  player_ = player - players.begin();
  down_.Drive(*player_, ByKeyboard(keys_));
}

void Practice::Step(PlayerInput keys, bool recording) {
  if (down_.state().over()) return;
  const size_t tick = down_.history().size() - 1;
  keys_ = keys;
  down_.Step();
  if (!recording || !player_) return;
  if (recorded_.empty() || recorded_.back().second != tick) recorded_.emplace_back(tick, tick);
  ++recorded_.back().second;
}

std::vector<PlayerTrace> Practice::Traces(Engine engine) const {
  const rush::State& state = down_.state();
  std::vector<PlayerTrace> traces;
  for (const auto& [first, last] : recorded_) {
    PlayerTrace& trace = traces.emplace_back(
        ExtractTrace(History(down_.history()).first(last + 1), *player_, engine, first));
    trace.demonstration.name = "practice-" + std::to_string(down_.seed());
    trace.demonstration.priority =
        YardsWon(state.outcome, state.gain, state.players[*player_].side);
  }
  return traces;
}

}  // namespace filmroom::sim_bridge
