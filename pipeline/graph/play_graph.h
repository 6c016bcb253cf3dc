#pragma once

// The flow graphs over a library's plays. Each loads the chosen plays a few at a time, with their
// corrections and tags, and ends in a serial node that takes them in the order of their ids. A play
// that cannot be read is reported to the observer and passed over.

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "data/model/rollout.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "sim_bridge/rollout/defensive_calls.h"

namespace filmroom::pipeline {

// The serial part of a job's work on one play. It may be empty.
using Finish = std::function<void()>;

// load → `work` (parallel) → the work's Finish (serial). Exports, reports and tuning use this one.
void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work);

// The same for a job that keeps its results. `recall` (parallel) comes first, and a play for which
// it gives a Finish is not loaded. Learning uses this one, and adds each play's skills in its
// Finish, because they build on those of the plays before it.
void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Entry&)>& recall,
                 const std::function<Finish(const Entry&, const Play&)>& work);

// Loads a play as the graphs do. Empty if it cannot be read.
std::optional<Play> LoadOrReport(const Catalog& catalog, const Entry& entry, Observer& observer);

struct MappedPlay {
  sim_bridge::RushPlay filmed;
  std::optional<sim_bridge::RushDefense> defense;  // the one that it faced, if that was seen
  sim_bridge::DownAndDistance situation;
};

// Maps a play's offense and its defense to Rush. Empty if the offense cannot be mapped.
std::optional<MappedPlay> MapBothSides(const Play& play);

struct SimulatedPlay {
  const Entry* entry = nullptr;
  sim_bridge::RushPlay filmed;
  std::vector<Rollout> rollouts;
};

// load → map (11 to 8) → simulate (parallel) → store (serial). A play that cannot be mapped is
// stored with no rollouts.
void RunSimulationGraph(const Selection& selection, Observer& observer,
                        const std::function<std::vector<Rollout>(const MappedPlay&)>& simulate,
                        const std::function<void(const SimulatedPlay&)>& store);

}  // namespace filmroom::pipeline
