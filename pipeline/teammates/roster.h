#pragma once

// A library's teammates: training, keeping and finding them.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "sim_bridge/teammates/substitutes.h"

namespace filmroom::pipeline {

// What the user may set of a new teammate. Each is football's usual if it is left empty.
struct TeammateOptions {
  sim_bridge::Engine engine = sim_bridge::Engine::kGrid;
  bool all_symmetries = false;
  std::optional<int> look_ahead;
  std::optional<int> neighbours;
  std::optional<double> close_enough;
  cases::Storing storing = cases::Storing::kAll;
  std::optional<size_t> most_cases;
  std::optional<double> unmatched_penalty;
  std::optional<double> least_similarity;
};

sim_bridge::Teammate NewTeammate(const std::string& name, const TeammateOptions& options);

// Whether one of the roles, units or sides names him. With none given, any player with a side.
bool IsWatched(const PlayerPercept& player, std::span<const std::string> roles);

// What the players in those roles did in the chosen plays, each named after his play.
std::vector<sim_bridge::Lesson> WatchPlays(const Selection& selection,
                                           std::span<const std::string> roles,
                                           sim_bridge::Engine engine, Observer& observer);

// These throw InputError if there is no such teammate, or his file is damaged.
sim_bridge::Teammate LoadTeammate(const library::Library& library, const std::string& name);
sim_bridge::Teammate LoadExportedTeammate(const std::filesystem::path& playbook,
                                          const std::string& name);

void StoreTeammate(const library::Library& library, const sim_bridge::Teammate& teammate);

// Writes each into the playbook's folder.
void ExportTeammates(const library::Library& library, const std::filesystem::path& playbook,
                     Observer& observer);

}  // namespace filmroom::pipeline
