#pragma once

#include <functional>
#include <string_view>

#include "data/library/library.h"
#include "data/model/play.h"
#include "pipeline/observer.h"

namespace filmroom::pipeline {

// What is left to do for a play once its parallel work is done. May be empty.
using Finish = std::function<void()>;

// Carries every play of the library through a flow graph, a few at a time:
//
//   ids → limiter → load and `work` (parallel) → in the order of ids → the work's Finish (serial)
//
// A play that cannot be read is reported to the observer and passed over.
void ForEachPlay(const library::Library& library, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work);

}  // namespace filmroom::pipeline
