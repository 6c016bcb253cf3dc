#pragma once

// Every number in a report links to its plays by a title, which this resolves.

#include <string_view>
#include <vector>

#include "labeling/scouting/tendencies.h"
#include "pipeline/catalog/selection.h"

namespace filmroom::report {

// The entries behind the figure of that title in any report on the selection, in rising order.
// Empty if no figure has the title.
std::vector<size_t> FindFigure(const pipeline::Selection& selection, std::string_view title,
                               const labeling::Buckets& buckets);

}  // namespace filmroom::report
