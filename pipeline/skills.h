#pragma once

#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "pipeline/observer.h"
#include "pipeline/resources.h"

namespace filmroom::pipeline {

struct LearnSummary {
  int plays = 0;
  int goals = 0;
  int unexplained_goals = 0;
  int skills = 0;  // learned, not given
};

// Learns afresh from every chosen play, in the order of their ids, and stores the skills.
LearnSummary Learn(const Selection& selection, const Resources& resources, Observer& observer);

// The skill tree of one player of a play, a line each. `role` is his role on film, his id, or
// failing those his role in Rush. Throws InputError if there is no such play, or player with a
// goal.
std::vector<std::string> Explain(const Catalog& catalog, const std::string& play_id,
                                 const std::string& role);

}  // namespace filmroom::pipeline
