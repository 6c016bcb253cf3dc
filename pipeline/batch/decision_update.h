#pragma once

#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/decisions.h"
#include "pipeline/batch/lessons.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

// Gives what sim_bridge::DecisionLearner would for the lessons' plays. It induces again only the
// rules of the questions whose answers have changed since the last time, and the designs of the
// pools whose downs have. `program` is a ProgramStamp.
Decisions UpdateDecisions(std::vector<PlayLesson> lessons, const library::Library& library,
                          const std::string& program, Observer& observer);

}  // namespace filmroom::pipeline
