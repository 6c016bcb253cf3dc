#pragma once

// The tables of the report on a defense. The specs refer to the tabulator.

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/report/tabulation.h"

namespace filmroom::report {

// All the counted plays, by whether the defense blitzed.
Tally DefenseOverall(const Tabulator& tabulator);
// The names of its parts that are worth a headline.
inline std::vector<std::string> DefenseOverallColumns() { return {"blitz"}; }
inline constexpr std::string_view kDefenseTitle = "All snaps on defense";

std::vector<SectionSpec> DefenseSections(const Tabulator& tabulator,
                                         const labeling::Buckets& buckets);

// Its rows are a column's values. Throws InputError if there is no such column.
TableSpec DefenseByColumn(const Tabulator& tabulator, const std::string& column);

}  // namespace filmroom::report
