#include "sim_bridge/teammates/teammate.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "learner/cases/annealing.h"
#include "sim_bridge/tuning/tuning.h"

namespace filmroom::sim_bridge {

size_t Teammate::size() const {
  return std::visit([](const auto& base) { return base.size(); }, cases);
}

Teammate NewTeammate(const std::string& name, const TeammateOptions& options) {
  constexpr size_t kMaxNameBytes = 60;
  if (name.empty() || name.size() > kMaxNameBytes || name == "random" || name.front() == '(')
    throw InputError("teammate " + name.substr(0, kMaxNameBytes),
                     "a name has 1 to 60 bytes, is not 'random', and does not start with '('");
  if (options.engine == Engine::kGrid) {
    cases::GridOptions grid = FootballGridOptions();
    grid.all_symmetries = options.all_symmetries;
    grid.look_ahead = options.look_ahead.value_or(grid.look_ahead);
    grid.neighbors = options.neighbors.value_or(grid.neighbors);
    grid.close_enough = options.close_enough.value_or(grid.close_enough);
    grid.fallback_distance = std::max(grid.fallback_distance, grid.close_enough);
    return {name, {}, cases::GridCaseBase(grid)};
  }
  cases::SightOptions sight = FootballSightOptions();
  sight.storing = options.storing;
  sight.max_cases = options.max_cases.value_or(sight.max_cases);
  sight.unmatched_penalty = options.unmatched_penalty.value_or(sight.unmatched_penalty);
  sight.min_similarity = options.min_similarity.value_or(sight.min_similarity);
  return {name, {}, cases::SightCaseBase(sight)};
}

PlayerTrace ExtractTrace(History history, int player, Engine engine, size_t first_tick) {
  PlayerTrace trace;
  for (size_t states = first_tick + 2; states <= history.size(); ++states) {
    if (engine == Engine::kGrid) {
      trace.demonstration.cases.push_back(LastGridCase(history.first(states), player));
    } else {
      trace.sight_cases.push_back(LastSightCase(history.first(states), player));
    }
  }
  return trace;
}

bool IsSelected(const PlayerPercept& player, std::span<const std::string> roles) {
  const auto matches = [&](const std::string& who) {
    return MatchesRole(who, player.role, player.side);
  };
  return player.side != Side::kUnknown && (roles.empty() || std::ranges::any_of(roles, matches));
}

std::vector<PlayerTrace> ExtractTraces(const ChartedPlay& play, std::span<const std::string> roles,
                                       Engine engine) {
  if (play.percepts.size() < 2) return {};
  std::vector<PlayerTrace> traces;
  for (int i = 0; i < Count(play.percepts.front().players); ++i) {
    const PlayerPercept& player = play.percepts.front().players[i];
    if (!IsSelected(player, roles)) continue;
    PlayerTrace& trace = traces.emplace_back(ExtractTrace(play.percepts, i, engine));
    trace.demonstration.name = play.id;
    trace.demonstration.priority =
        YardsWon(play.chart.outcome, play.chart.gain.value_or(0), player.side);
  }
  return traces;
}

double YardsWon(Outcome outcome, double gain, Side side) {
  const double yards = outcome == Outcome::kInterception ? kInterceptionYd : gain;
  return side == Side::kOffense ? yards : -yards;
}

void Train(Teammate& teammate, std::vector<PlayerTrace> traces) {
  constexpr size_t kMaxCases = 1'000'000;
  if (auto* grid = std::get_if<cases::GridCaseBase>(&teammate.cases)) {
    for (PlayerTrace& trace : traces) {
      if (grid->size() + trace.demonstration.cases.size() > kMaxCases)
        throw InputError("teammate " + teammate.name,
                         "he can hold a million cases; choose fewer plays or roles");
      if (!trace.demonstration.cases.empty()) grid->Add(std::move(trace.demonstration));
    }
    return;
  }
  std::vector<cases::SightCase> observed;
  for (PlayerTrace& trace : traces)
    std::ranges::move(trace.sight_cases, std::back_inserter(observed));
  auto& sight = std::get<cases::SightCaseBase>(teammate.cases);
  if (sight.size() == 0)
    sight = cases::SightCaseBase(cases::AnnealTypeWeights(sight.options(), observed));
  for (cases::SightCase& one : observed) sight.Observe(std::move(one));
}

std::vector<PlayerTrace> TracesOf(const Teammate& teammate) {
  if (const auto* sight = std::get_if<cases::SightCaseBase>(&teammate.cases))
    return {{.sight_cases = sight->cases()}};
  std::vector<PlayerTrace> traces;
  for (const auto& demonstration : std::get<cases::GridCaseBase>(teammate.cases).demonstrations())
    traces.push_back({demonstration});
  return traces;
}

void AddRoles(Teammate& teammate, std::span<const std::string> roles) {
  for (const std::string& role : roles) {
    if (std::ranges::count(teammate.roles, role) == 0) teammate.roles.push_back(role);
  }
}

void Clear(Teammate& teammate) {
  std::visit([]<typename Base>(Base& base) { base = Base(base.options()); }, teammate.cases);
}

}  // namespace filmroom::sim_bridge
