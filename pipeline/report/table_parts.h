#pragma once

// The rows and lists that several reports' tables share, with their labels.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/report/tabulation.h"

namespace filmroom::report {

// Parses `3,6,10`. Empty for anything else.
std::optional<std::vector<int>> ParseBuckets(std::string_view text);

// As in "4–6" and "11+".
std::string BucketLabel(const labeling::Bucket& bucket);

labeling::CategoryOf ByDownAndDistance(const labeling::Buckets& buckets);
labeling::CategoryOf ByFieldZone(const labeling::Buckets& buckets);
labeling::CategoryOf ByHash();
labeling::CategoryOf ByPersonnel();
labeling::CategoryOf ByWord(labeling::WordOf word_of);
// Leaves out the plays that fail the test.
labeling::CategoryOf Only(bool (*test)(const Play&), labeling::CategoryOf row_of);

// Copies `spec` for the staff's words, and again for filmroom's on the plays that lack those.
std::vector<TableSpec> InEachVocabulary(const Tabulator& tabulator, const labeling::Trait& trait,
                                        const TableSpec& spec);

// Gives `spec` the rows of a column of pipeline/catalog/columns.h, and adds that to its title.
// Throws InputError if there is no such column.
TableSpec WithRowsOfColumn(const Tabulator& tabulator, const std::string& column, TableSpec spec);
std::string ColumnTitle(const std::string& column);

// A section with one table for each column. Throws InputError if there are more than kMaxColumns.
inline constexpr size_t kMaxColumns = 8;
SectionSpec ColumnsSection(const Tabulator& tabulator, std::span<const std::string> columns,
                           TableSpec (*table_by)(const Tabulator&, const std::string&));

// A list of a trait's prevailing words, on the plays of one type if one is given.
LeaderList LeadersBy(const Tabulator& tabulator, const labeling::Trait& trait, std::string heading,
                     std::string noun, PlayType type = PlayType::kUnknown);

}  // namespace filmroom::report
