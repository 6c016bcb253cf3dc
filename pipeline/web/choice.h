#pragma once

// Which plays a request's query chooses, and in what order.

#include <vector>

#include "pipeline/report/diagram.h"
#include "pipeline/report/scouting.h"
#include "pipeline/web/room.h"

namespace filmroom::web {

report::Buckets BucketsOf(const Request& request);

// By the filters, and then by any figure of their scouting report.
pipeline::Selection Chosen(Room& room, const Request& request);

// By `sort`, with a minus for a falling order. Without it, the plays to review come first.
std::vector<size_t> Sorted(const pipeline::Selection& selection, const Request& request);

// Throws Refused for a hash or a front that is not known.
report::DiagramOptions DiagramOptionsOf(bool flipped, const std::string& hash,
                                        const std::string& front, bool small = false);

// The play's status, or "confirmed".
std::string_view Standing(const Play& play);

}  // namespace filmroom::web
