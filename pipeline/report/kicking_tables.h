#pragma once

// The tables of the report on special teams. The specs refer to the tabulator.

#include <vector>

#include "pipeline/report/tabulation.h"

namespace filmroom::report {

// The plays that the tabulator is to count: kicks, and the last downs on which a team went for it.
bool CountsInKicking(const Play& play);

// For the team that has the ball, and for the team that is kicked to.
SectionSpec KickingSection(const Tabulator& tabulator, const labeling::Buckets& buckets);
SectionSpec ReceivingSection(const Tabulator& tabulator);

}  // namespace filmroom::report
