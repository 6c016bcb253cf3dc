#pragma once

// The tables of the report on an offense. The specs refer to the tabulator.

#include <string>
#include <vector>

#include "pipeline/report/tabulation.h"

namespace filmroom::report {

std::vector<SectionSpec> OffenseSections(const Tabulator& tabulator,
                                         const labeling::Buckets& buckets);

// The few of those that go into a game plan.
std::vector<SectionSpec> BriefOffenseSections(const Tabulator& tabulator,
                                              const labeling::Buckets& buckets);

// Its rows are a column's values. Throws InputError if there is no such column.
TableSpec OffenseByColumn(const Tabulator& tabulator, const std::string& column);

}  // namespace filmroom::report
