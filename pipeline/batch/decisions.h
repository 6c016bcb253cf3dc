#pragma once

// Shows and tests what film has taught an offense about its choices.

#include <string>
#include <vector>

#include "data/model/decisions.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "sim_bridge/decisions/evaluation.h"

namespace filmroom::pipeline {

// Every rule with its count and some of its plays, and every design that was run more than once.
std::vector<std::string> ExplainDecisions(const Decisions& decisions);

// The rules that applied to one player in one play, and the play's design.
std::vector<std::string> ExplainDecisions(const Decisions& decisions, const std::string& play,
                                          const std::string& player);

// Learns from one selection and scores the rules on the other. It stores nothing. A play that is in
// both is left out of the learning, with a notice.
std::vector<sim_bridge::ChoiceScore> Evaluate(const Selection& train, const Selection& test,
                                              Observer& observer);

}  // namespace filmroom::pipeline
