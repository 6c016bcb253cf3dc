#pragma once

#include <functional>
#include <string_view>

#include "data/model/play.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/observer.h"

namespace filmroom::pipeline {

// What is left to do for a play once its parallel work is done. May be empty.
using Finish = std::function<void()>;

// Carries every chosen play, with its tags, through a flow graph, a few at a time:
//
//   ids → limiter → load and `work` (parallel) → in the order of ids → the work's Finish (serial)
//
// A play that cannot be read is reported to the observer and passed over.
void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work);

}  // namespace filmroom::pipeline
