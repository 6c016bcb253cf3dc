#include "pipeline/batch/export.h"

#include <fmt/ranges.h>
#include <set>
#include "data/base/atomic_file.h"
#include "data/base/files.h"
#include "data/tables/csv_export.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/playbook/playbook_folder.h"

namespace filmroom::pipeline {

int ExportTables(const Selection& selection, const std::filesystem::path& folder,
                 const OutputGuard& guard, Observer& observer) {
  const LearnedSkills playbook(selection.library);
  MakeFolder(folder);
  RemoveAbandonedFiles(folder);
  tables::CsvExport tables(folder, guard);
  std::set<std::string> recipes;
  int plays = 0;
  const Selection wanted = selection.asks_for_rows ? selection : WithFilm(selection);
  ForEachPlay(wanted, "export", observer, [&](const Play& play) -> Finish {
    return [&, rollouts = playbook.RolloutsOf(play)] {
      tables.Add(play, rollouts);
      if (!rollouts.empty()) recipes.insert(RecipeText(rollouts.front()));
      ++plays;
    };
  });
  tables.Close();
  if (recipes.size() > 1)
    observer.Notice(fmt::format("The rollouts were not all made alike, so do not compare them: {}",
                                fmt::join(recipes, "; ")));
  return plays;
}

int ExportRush(const Selection& selection, const std::filesystem::path& folder, bool tuned,
               const OutputGuard& guard, Observer& observer) {
  const LearnedSkills playbook = LearnedSkills::Learned(selection.library);
  const LearnedSkills defensive(selection.library, Side::kDefense);
  sim_bridge::PlaybookWriter writer(
      folder, {playbook.AnnotatedText(), defensive.AnnotatedText(), playbook.decisions_text()},
      guard);
  int plays = 0;
  ForEachPlay(WithFilm(selection), "export", observer, [&](const Play& play) -> Finish {
    const std::optional<MappedPlay> mapped = MapBothSides(play);
    if (!mapped) return {};
    return [&, version = tuned ? playbook.Tuned(mapped->filmed) : mapped->filmed,
            defense = mapped->defense] {
      writer.Add(version);
      // A library that was learned by an earlier release has no defensive skills.
      if (defense && !defensive.knowledge().skills.empty()) writer.Add(*defense);
      ++plays;
    };
  });
  for (const sim_bridge::RushPlay& design : playbook.Designs(selection)) writer.Add(design);
  writer.Close();
  ExportTeammates(selection.library, folder, guard, observer);
  return plays;
}

}  // namespace filmroom::pipeline
