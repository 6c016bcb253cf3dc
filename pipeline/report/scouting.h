#pragma once

// What an offense tends to do, counted from a catalog alone.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/catalog/selection.h"

namespace filmroom::report {

// Each number is the last yard of a bucket, in rising order. One more bucket takes the rest.
struct Buckets {
  std::vector<int> distances = {3, 6, 10};   // to a first down
  std::vector<int> zones = {5, 20, 49, 89};  // to the goal
};

// From `3,6,10`. Empty for anything else.
std::optional<std::vector<int>> ParseBuckets(std::string_view text);

// Some plays that have something in common. Its title is unique in the report.
struct Figure {
  std::string title;
  std::vector<size_t> plays;  // of the catalog's entries
};

struct Tally {
  std::string label;
  Figure all;
  std::vector<Figure> parts;           // one for each of its table's columns
  Figure unreviewed;                   // that nobody has confirmed
  int flagged = 0;                     // of those, the ones that filmroom doubts
  std::optional<double> mean_gain_yd;  // leaving out penalties
};

struct Tendency {
  std::string title;
  std::vector<std::string> columns;
  std::vector<Tally> rows;
};

struct FavouritePlay {
  Tally tally;
  size_t example = 0;  // the entry to draw it from
  Tendency fronts;
};

struct Scouting {
  Tendency overall;
  std::vector<Tendency> run_or_pass;
  std::vector<Tendency> sides;
  Tendency touches;
  // By formation. Its columns are the eight gaps from left to right, then the nine zones from the
  // deep left to the right behind the line.
  Tendency hits;
  std::vector<FavouritePlay> favourites;

  // Null if no figure has the title.
  const Figure* Find(std::string_view title) const;
};

// Of the chosen runs and passes.
Scouting Scout(const pipeline::Selection& selection, const Buckets& buckets = {});

}  // namespace filmroom::report
