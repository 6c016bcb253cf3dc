#pragma once

// Loads a library's plays to train teammates, and stores, loads and exports the teammates.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "sim_bridge/teammates/substitutes.h"

namespace filmroom::pipeline {

// Returns the traces of the players in those roles, from all the chosen plays.
std::vector<sim_bridge::PlayerTrace> LoadTraces(const Selection& selection,
                                                std::span<const std::string> roles,
                                                sim_bridge::Engine engine, Observer& observer);

// These throw InputError if there is no such teammate, or his file is damaged.
sim_bridge::Teammate LoadTeammate(const library::Library& library, const std::string& name);
sim_bridge::Teammate LoadExportedTeammate(const std::filesystem::path& playbook,
                                          const std::string& name);

void StoreTeammate(const library::Library& library, const sim_bridge::Teammate& teammate);

// Writes each of the library's teammates into the playbook's folder.
void ExportTeammates(const library::Library& library, const std::filesystem::path& playbook,
                     const OutputGuard& guard, Observer& observer);

}  // namespace filmroom::pipeline
