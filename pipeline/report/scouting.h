#pragma once

// The scouting report's tables, with their titles and row labels. They need only a catalog.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labeling/scouting/tendencies.h"
#include "pipeline/catalog/selection.h"

namespace filmroom::report {

// Parses `3,6,10`. Empty for anything else.
std::optional<std::vector<int>> ParseBuckets(std::string_view text);

// The plays behind one number of the report. The title is unique in the report.
struct PlaySet {
  std::string title;
  std::vector<size_t> plays;  // indices into the catalog's entries
};

// One row of a table.
struct Tally {
  std::string label;
  PlaySet all;
  std::vector<PlaySet> parts;          // one for each of its table's columns
  PlaySet unreviewed;                  // the plays that nobody has confirmed
  int flagged = 0;                     // how many of those are flagged for review
  std::optional<double> mean_gain_yd;  // leaving out penalties
};

struct Tendency {
  std::string title;
  std::vector<std::string> columns;
  std::vector<Tally> rows;
};

struct FavoritePlay {
  Tally tally;
  size_t example = 0;  // the entry to draw it from
  Tendency fronts;
};

struct Scouting {
  Tendency overall;
  std::vector<Tendency> run_or_pass;
  std::vector<Tendency> sides;
  Tendency touches;
  // The rows are formations, and the columns are labeling::HitChartColumns().
  Tendency hits;
  std::vector<FavoritePlay> favorites;

  // Returns null if no set of plays has the title.
  const PlaySet* Find(std::string_view title) const;
};

// Counts the selected runs and passes.
Scouting Scout(const pipeline::Selection& selection, const labeling::Buckets& buckets = {});

}  // namespace filmroom::report
