#pragma once

// The scouting report on an offense. It needs only a catalog.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "pipeline/report/table_parts.h"
#include "pipeline/report/tabulation.h"

namespace filmroom::report {

struct FavoritePlay {
  Tally tally;
  size_t example = 0;  // the entry to draw it from
  Tendency fronts;
};

struct Scouting {
  Tally overall;
  std::vector<Section> sections;
  // The rows are formation families, and the columns are labeling::HitChartColumns().
  Tendency hits;
  std::vector<FavoritePlay> favorites;
};

// Counts the selected runs and passes. Each of the `columns` gives the rows of one more table.
// Throws InputError if there is no such column.
Scouting Scout(const pipeline::Selection& selection, const labeling::Buckets& buckets = {},
               std::span<const std::string> columns = {});

// These are its parts, and how the titles of the first and the last begin.
Tally OffenseOverall(const Tabulator& tabulator);
TableSpec HitChartTable(const Tabulator& tabulator);
std::vector<FavoritePlay> FavoritePlays(const Tabulator& tabulator);
inline constexpr std::string_view kOffenseTitle = "All runs and passes";
inline constexpr std::string_view kFavoriteTitle = "Most-run play ";

}  // namespace filmroom::report
