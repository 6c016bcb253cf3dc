#include "pipeline/batch/teammates.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/library/teammates.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/teammates/teammate_file.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;
using sim_bridge::PlayerTrace;
using sim_bridge::Teammate;

fs::path ExportedFile(const fs::path& playbook, const std::string& name) {
  return playbook / "teammates" / (FileNameFor(name) + ".cases");
}

}  // namespace

std::vector<PlayerTrace> LoadTraces(const Selection& selection, std::span<const std::string> roles,
                                    sim_bridge::Engine engine, Observer& observer) {
  std::ranges::for_each(roles, sim_bridge::CheckRoleSelector);
  std::vector<PlayerTrace> all;
  ForEachPlay(WithFilm(selection), "watch", observer, [&](const Play& play) -> Finish {
    return [&all, traces = ExtractTraces(play, roles, engine)]() mutable {
      std::ranges::move(traces, std::back_inserter(all));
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
  return sim_bridge::ParseTeammate(ReadTextFile(path, sim_bridge::kMaxTeammateBytes), path);
}

void StoreTeammate(const library::Library& library, const Teammate& teammate) {
  library::TeammateCard card{teammate.name, std::string(Name(teammate.engine())), teammate.roles,
                             teammate.size()};
  library::StoreTeammate(library, card, ToText(teammate));
}

void ExportTeammates(const library::Library& library, const fs::path& playbook,
                     const OutputGuard& guard, Observer& observer) {
  std::vector<std::string> faults;
  for (const library::TeammateCard& card : library::ListTeammates(library, faults)) {
    MakeFolder(playbook / "teammates");
    guard.Check(ExportedFile(playbook, card.name),
                [](std::string_view opening) { return opening.starts_with("filmroom-teammate"); });
    WriteFile(ExportedFile(playbook, card.name), library::LoadTeammateText(library, card.name));
  }
  for (const std::string& fault : faults) observer.Failure(fault);
}

}  // namespace filmroom::pipeline
