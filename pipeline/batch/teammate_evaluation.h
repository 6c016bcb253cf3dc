#pragma once

// Runs the evaluation of sim_bridge/teammates/evaluation.h on two libraries, in parallel.

#include <span>
#include <string>

#include "pipeline/catalog/selection.h"
#include "sim_bridge/teammates/evaluation.h"

namespace filmroom::pipeline {

// Throws InputError if a play is in both libraries, or if either shows no player in those roles.
sim_bridge::EvaluationSummary Evaluate(const Selection& training, const Selection& test,
                                       std::span<const std::string> roles, Observer& observer);

}  // namespace filmroom::pipeline
