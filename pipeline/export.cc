#include "pipeline/export.h"

#include "data/model/text.h"
#include "data/tables/csv_export.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "pipeline/teammates/roster.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/playbook/playbook_folder.h"

namespace filmroom::pipeline {

int ExportTables(const Selection& selection, const std::filesystem::path& folder,
                 Observer& observer) {
  const Playbook playbook(selection.library);
  MakeFolder(folder);
  tables::CsvExport tables(folder);
  int plays = 0;
  ForEachPlay(selection, "export", observer, [&](const Play& play) -> Finish {
    return [&, rollouts = playbook.RolloutsOf(play)] {
      tables.Add(play, rollouts);
      ++plays;
    };
  });
  tables.Close();
  return plays;
}

int ExportRush(const Selection& selection, const std::filesystem::path& folder, bool tuned,
               Observer& observer) {
  const Playbook playbook = Playbook::Learned(selection.library);
  sim_bridge::PlaybookWriter writer(folder, playbook.AnnotatedText());
  int plays = 0;
  ForEachPlay(selection, "export", observer, [&](const Play& play) -> Finish {
    const std::optional<sim_bridge::RushPlay> filmed = sim_bridge::MapToRush(play);
    if (!filmed) return {};
    return [&, version = tuned ? playbook.Tuned(*filmed) : *filmed] {
      writer.Add(version);
      ++plays;
    };
  });
  writer.Close();
  ExportTeammates(selection.library, folder, observer);
  return plays;
}

}  // namespace filmroom::pipeline
