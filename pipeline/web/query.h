#pragma once

// Reads a request's query: which plays it selects, their order, and how to draw them.

#include <vector>

#include "pipeline/report/diagram.h"
#include "pipeline/report/scouting.h"
#include "pipeline/web/server_state.h"

namespace filmroom::web {

labeling::Buckets BucketsOf(const Request& request);

// Applies the filters. A `figure` then narrows the plays to that set of their scouting report.
pipeline::Selection SelectPlays(ServerState& state, const Request& request);

// Sorts by `sort`, which starts with a minus for descending order. Without it, the plays to review
// come first.
std::vector<size_t> SortPlays(const pipeline::Selection& selection, const Request& request);

// Throws HttpError for a hash or a front that is not known.
report::DiagramOptions DiagramOptionsOf(bool flipped, const std::string& hash,
                                        const std::string& front, bool small = false);

// The play's status, or "confirmed".
std::string_view StatusText(const Play& play);

}  // namespace filmroom::web
