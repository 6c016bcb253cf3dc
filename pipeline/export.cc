#include "pipeline/export.h"

#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/csv_export.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"

namespace filmroom::pipeline {

int ExportTables(const library::Library& library, const std::filesystem::path& folder,
                 Observer& observer) {
  const Playbook playbook(library);
  MakeFolder(folder);
  tables::CsvExport tables(folder);
  int plays = 0;
  ForEachPlay(library, "export", observer, [&](const Play& play) -> Finish {
    return [&, rollouts = playbook.RolloutsOf(play)] {
      tables.Add(play, rollouts);
      ++plays;
    };
  });
  tables.Close();
  return plays;
}

int ExportRush(const library::Library& library, const std::filesystem::path& folder,
               Observer& observer) {
  const Playbook playbook(library);
  if (!playbook.learned())
    throw InputError(library.folder(), "it has no skills yet; run 'filmroom learn' on it first");
  MakeFolder(folder / "plays");
  WriteFile(folder / "playbook.skills", "; filmroom playbook, version 1\n\n" + playbook.text());
  std::string contents;
  int plays = 0;
  ForEachPlay(library, "export", observer, [&](const Play& play) -> Finish {
    const std::optional<sim_bridge::RushPlay> mapped = sim_bridge::MapToRush(play);
    if (!mapped) return {};
    const std::string name = "plays/" + FileNameFor(play.id) + ".play";
    WriteFile(folder / name, ToText(*mapped));
    return [&, name] {
      contents += name + "\n";
      ++plays;
    };
  });
  WriteFile(folder / "plays.txt", contents);
  return plays;
}

}  // namespace filmroom::pipeline
