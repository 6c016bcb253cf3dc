#pragma once

// Runs the study of sim_bridge/teammates/study.h on a library's plays, in parallel.

#include <cstdint>

#include "pipeline/catalog/selection.h"
#include "sim_bridge/teammates/study.h"

namespace filmroom::pipeline {

// Each team runs every chosen play, and at least `min_plays` downs in all.
// Throws InputError if the library has not been learned from, or no play can be run.
sim_bridge::StudySummary RunStudy(const Selection& selection, int min_plays, uint32_t seed,
                                  const Resources& resources, Observer& observer);

}  // namespace filmroom::pipeline
