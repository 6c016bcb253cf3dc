#include "pipeline/teammates/roster.h"

#include <algorithm>

#include "data/library/teammates.h"
#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/play_graph.h"
#include "sim_bridge/teammates/teammate_file.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;
using sim_bridge::Lesson;
using sim_bridge::Teammate;

fs::path ExportedFile(const fs::path& playbook, const std::string& name) {
  return playbook / "teammates" / (FileNameFor(name) + ".cases");
}

}  // namespace

Teammate NewTeammate(const std::string& name, const TeammateOptions& options) {
  Teammate teammate = sim_bridge::NewTeammate(name, options.engine);
  if (options.engine == sim_bridge::Engine::kGrid) {
    cases::GridOptions grid = sim_bridge::FootballGrid();
    grid.all_symmetries = options.all_symmetries;
    grid.look_ahead = options.look_ahead.value_or(grid.look_ahead);
    grid.neighbours = options.neighbours.value_or(grid.neighbours);
    grid.close_enough = options.close_enough.value_or(grid.close_enough);
    grid.too_far = std::max(grid.too_far, grid.close_enough);
    teammate.cases = cases::GridCases(grid);
  } else {
    cases::SightOptions sight = sim_bridge::FootballSight();
    sight.storing = options.storing;
    sight.most_cases = options.most_cases.value_or(sight.most_cases);
    sight.unmatched_penalty = options.unmatched_penalty.value_or(sight.unmatched_penalty);
    sight.least_similarity = options.least_similarity.value_or(sight.least_similarity);
    teammate.cases = cases::SightCases(sight);
  }
  return teammate;
}

bool IsWatched(const PlayerPercept& player, std::span<const std::string> roles) {
  const auto names = [&](const std::string& who) {
    return sim_bridge::Names(who, player.role, player.side);
  };
  return player.side != Side::kUnknown && (roles.empty() || std::ranges::any_of(roles, names));
}

std::vector<Lesson> WatchPlays(const Selection& selection, std::span<const std::string> roles,
                               sim_bridge::Engine engine, Observer& observer) {
  std::ranges::for_each(roles, sim_bridge::CheckWho);
  std::vector<Lesson> all;
  ForEachPlay(selection, "watch", observer, [&](const Play& play) -> Finish {
    if (play.percepts.size() < 2) return {};
    std::vector<Lesson> lessons;
    for (int i = 0; i < Count(play.percepts.front().players); ++i) {
      const PlayerPercept& player = play.percepts.front().players[i];
      if (!IsWatched(player, roles)) continue;
      Lesson& lesson = lessons.emplace_back(sim_bridge::Watch(play.percepts, i, engine));
      lesson.demonstration.name = play.id;
      lesson.demonstration.priority =
          sim_bridge::Success(play.chart.outcome, play.chart.gain.value_or(0), player.side);
    }
    return [&all, lessons = std::move(lessons)]() mutable {
      std::ranges::move(lessons, std::back_inserter(all));
    };
  });
  return all;
}

Teammate LoadTeammate(const library::Library& library, const std::string& name) {
  return sim_bridge::ParseTeammate(library::LoadTeammateText(library, name),
                                   library::TeammateFile(library, name));
}

Teammate LoadExportedTeammate(const fs::path& playbook, const std::string& name) {
  const fs::path path = ExportedFile(playbook, name);
  return sim_bridge::ParseTeammate(ReadTextFile(path, sim_bridge::kMostTeammateBytes), path);
}

void StoreTeammate(const library::Library& library, const Teammate& teammate) {
  library::TeammateCard card{teammate.name, std::string(Name(teammate.engine())), teammate.roles,
                             teammate.size()};
  library::StoreTeammate(library, card, ToText(teammate));
}

void ExportTeammates(const library::Library& library, const fs::path& playbook,
                     Observer& observer) {
  std::vector<std::string> faults;
  for (const library::TeammateCard& card : library::ListTeammates(library, faults)) {
    MakeFolder(playbook / "teammates");
    WriteFile(ExportedFile(playbook, card.name), library::LoadTeammateText(library, card.name));
  }
  for (const std::string& fault : faults) observer.Failure(fault);
}

}  // namespace filmroom::pipeline
