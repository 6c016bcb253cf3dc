#pragma once

// Running and tuning plays in Rush.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"
#include "sim_bridge/tuning/tuning.h"

namespace filmroom::pipeline {

// Which of a library's up-to-date rollouts are not run again.
enum class KeptRollouts { kNone, kSameOptions, kAll };

struct SimulateOptions {
  int runs = 8;  // of each play: twice against each defensive formation
  uint32_t seed = 1;
  bool tuned = false;         // whether to run a library's tuned versions, where it has them
  bool instructions = false;  // whether players follow their instructions instead of their skills
  std::filesystem::path csv;  // a folder for the rollouts' tables, if they are wanted
  KeptRollouts kept = KeptRollouts::kNone;
  std::vector<std::string> teammates;  // to field in their own roles
  std::vector<std::string> orders;     // as in "S1=random"
  bool force = false;    // whether the tables may replace files that filmroom did not write
  std::string defense;   // "filmed" or a team's name; empty for Rush's own
  bool designs = false;  // whether to run the pooled designs in place of the filmed plays
};

struct SimulateSummary {
  int plays = 0;
  int rollouts = 0;
  double total_gain_yd = 0;
  // These are for a team's defense alone.
  int calls = 0;
  std::vector<sim_bridge::PlayRecord> ranking;  // best first
};

// Runs every play of a library, an exported playbook or a play file. A library stores its rollouts,
// unless a player was substituted or a defense was chosen.
// Throws InputError if a library has not been learned from.
SimulateSummary Simulate(const std::filesystem::path& source, const PlayFilter& filter,
                         const SimulateOptions& options, const Resources& resources,
                         Observer& observer);
SimulateSummary Simulate(const Selection& selection, const SimulateOptions& options,
                         const Resources& resources, Observer& observer);

// Brings what a library has learned up to date after its plays have changed. One play can change a
// rule that thousands are run by, so the rollouts are left to RunDueRollouts.
void CatchUp(std::shared_ptr<const Catalog> catalog, const Resources& resources,
             Observer& observer);

// Runs those of the chosen plays that CatchUp has left without rollouts.
void RunDueRollouts(const Selection& selection, Observer& observer);

// Tunes the chosen plays, and stores each beside its filmed version.
// `report` is called for each in the order of their ids.
void Tune(const Selection& selection, const sim_bridge::TuneOptions& options,
          const Resources& resources, Observer& observer,
          const std::function<void(const sim_bridge::RushPlay& filmed, const sim_bridge::Tuning&)>&
              report);

}  // namespace filmroom::pipeline
