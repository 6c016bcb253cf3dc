#include "pipeline/batch/opposition.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/playbook/line_up.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::pipeline {

using sim_bridge::RushDefense;

Opposition::Opposition(std::string name, const Selection& selection, Observer& observer)
    : name_(std::move(name)) {
  if (name_.empty()) return;
  knowledge_ = LearnedSkills::Learned(selection.library, Side::kDefense).knowledge();
  if (!is_team()) return;
  std::vector<RushDefense> defenses;
  ForEachPlay(Select(selection.catalog, {.opponents = {name_}}), "map", observer,
              [&](const Play& play) -> Finish {
                const std::optional<MappedPlay> mapped = MapBothSides(play);
                if (!mapped || !mapped->defense) return {};
                return [&, call = *mapped->defense] { defenses.push_back(call); };
              });
  KeepCallsOfTeam(std::move(defenses), selection.library.folder());
}

Opposition::Opposition(std::string name, const sim_bridge::PlaybookFolder& playbook,
                       const std::filesystem::path& path)
    : name_(std::move(name)), knowledge_(playbook.defensive_knowledge) {
  if (!name_.empty() && playbook.defenses.empty())
    throw InputError(
        path, "it holds no defenses; give --defense a library, or the folder of a new export");
  if (is_team()) KeepCallsOfTeam(playbook.defenses, path);
}

Opposition::Opposition(std::string name, learner::Knowledge knowledge,
                       std::vector<RushDefense> calls)
    : name_(std::move(name)),
      knowledge_(std::move(knowledge)),
      calls_(sim_bridge::WholeCalls(std::move(calls))) {}

void Opposition::KeepCallsOfTeam(std::vector<RushDefense> defenses,
                                 const std::filesystem::path& source) {
  std::set<std::string> teams;
  for (const RushDefense& defense : defenses) {
    if (!defense.team.empty()) teams.insert(defense.team);
  }
  std::erase_if(defenses, [&](const RushDefense& defense) {
    return Lowercase(defense.team) != Lowercase(name_);
  });
  if (defenses.empty()) {
    throw InputError(source,
                     fmt::format("no play in it shows the defense of '{}'; {}", name_,
                                 teams.empty() ? "ingest film of that team on defense"
                                               : fmt::format("try {}", fmt::join(teams, ", "))));
  }
  calls_ = sim_bridge::WholeCalls(std::move(defenses));
}

std::vector<sim_bridge::Matchup> Opposition::Against(const MappedPlay& play, int runs,
                                                     uint32_t seed) const {
  if (name_ == kFilmed && !play.defense) return {};
  const std::vector<double> chances = CallChances(calls_, play.filmed, play.situation);
  std::vector<sim_bridge::Matchup> matchups;
  for (int run = 0; run < runs; ++run) {
    sim_bridge::Matchup& matchup = matchups.emplace_back(MatchupFor(play.filmed, run, seed));
    if (name_.empty()) continue;
    const RushDefense& call =
        is_team() ? calls_[sim_bridge::DrawCall(chances, run, seed)] : play.defense.value();
    matchup.learned = {sim_bridge::LineUp(call, play.filmed.starters()), &knowledge_};
  }
  return matchups;
}

}  // namespace filmroom::pipeline
