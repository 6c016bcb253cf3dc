#pragma once

// Runs the offenses of scout cards in Rush, and exports them as a playbook.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "data/base/output_guard.h"
#include "data/model/deck.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/job/resources.h"
#include "sim_bridge/rollout/down.h"

namespace filmroom::pipeline {

// The given knowledge, with the skills for every goal that a drawing can have.
learner::Knowledge DrawnKnowledge(const Resources& resources);

// The card's play as it is shown, under a name such as `3-power-rt`, from its number and its
// `heading`. Throws InputError if the card has no drawing, or too little of one to be run.
sim_bridge::RushPlay MapCardToRush(const ScoutCard& card, size_t number, const std::string& heading,
                                   const Catalog& catalog);

// Writes a playbook of plays that MapCardToRush gave.
void WriteDrawnPlaybook(std::span<const sim_bridge::RushPlay> plays,
                        const std::filesystem::path& folder, const Resources& resources,
                        const OutputGuard& guard);

}  // namespace filmroom::pipeline
