#pragma once

// The tables of all the reports. A table is described by a TableSpec, so that one figure can be
// found again by counting only its own table.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "labeling/scouting/tendencies.h"
#include "labeling/scouting/traits.h"
#include "pipeline/catalog/selection.h"

namespace filmroom::report {

// The plays behind one number of a report. The title is unique, and starts with its table's.
struct PlaySet {
  std::string title;
  std::vector<size_t> plays;  // indices into the catalog's entries
};

// One of the commonest or best calls, fronts or carriers of a row.
struct Leader {
  std::string name;
  PlaySet set;
  int out_of = 0;  // the row's plays that have any such name
  std::optional<double> mean_gain_yd;
};

// One row of a table.
struct Tally {
  std::string label;
  PlaySet all;
  std::vector<PlaySet> parts;  // one for each of its table's columns
  PlaySet guesses;             // the plays that rest on filmroom's unconfirmed reading
  int flagged = 0;             // how many of those are flagged for review
  PlaySet successes;
  int graded = 0;                            // how many plays are known to be successes or not
  std::optional<double> mean_gain_yd;        // leaving out penalties
  std::vector<std::vector<Leader>> leaders;  // one list for each of its table's
};

struct LeaderList {
  std::string heading;
  std::string noun;  // for a leader's title
  std::function<std::string(const labeling::PlayView&)> name_of;
  bool by_gain = false;  // the best come first, and not the commonest
};

struct TableSpec {
  // More rows than this are too many to read.
  static constexpr size_t kUsualMaxRows = 12;

  std::string title;
  labeling::CategoryOf row_of;
  labeling::TendencyColumns columns;
  std::vector<LeaderList> lists;
  size_t max_rows = kUsualMaxRows;  // two or more further rows are merged into one
  bool by_film_labels = false;      // whether its rows or lists are filmroom's reading of film
  std::string heading;              // if it is shorter than the title
  std::string success_heading = "Success";  // empty for no such column
  bool shows_gains = true;
};

struct Tendency {
  struct ListHeading {
    std::string text;
    bool by_gain = false;
  };

  std::string heading;
  std::vector<std::string> columns;
  std::vector<ListHeading> lists;
  std::string success_heading;
  bool shows_gains = true;
  std::vector<Tally> rows;

  // Returns null if no set of plays has the title.
  const PlaySet* Find(std::string_view title) const;
};

struct SectionSpec {
  std::string heading;
  std::string note;
  std::vector<TableSpec> tables;
};

struct Section {
  std::string heading;
  std::string note;
  std::vector<Tendency> tables;
};

// Counts some of a selection's plays.
class Tabulator {
 public:
  explicit Tabulator(const pipeline::Selection& selection,
                     bool (*counts)(const Play&) = labeling::CountsInTendencies);

  const pipeline::Catalog& catalog() const { return *catalog_; }
  // There is a view for each of the catalog's entries.
  std::span<const labeling::PlayView> views() const { return views_; }
  // The counted plays, in the order of their games.
  const labeling::PlayIndices& plays() const { return plays_; }

  // The view must be one of views(), as those are that a TableSpec is given.
  const pipeline::Entry& EntryOf(const labeling::PlayView& view) const {
    return catalog_->entries[&view - views_.data()];
  }
  labeling::WordOf Prevailing(const labeling::Trait& trait) const {
    return PrevailingWords(trait, views_, plays_);
  }

  Tally TallyOf(const TableSpec& spec, const std::string& label, labeling::PlayIndices plays) const;
  Tendency Tabulate(const TableSpec& spec, const labeling::PlayIndices& plays) const;
  Tendency Tabulate(const TableSpec& spec) const { return Tabulate(spec, plays_); }
  // Tables without rows are left out, and so are sections without tables.
  std::vector<Section> Tabulate(std::span<const SectionSpec> sections) const;

  // Counts only the tables that could hold a figure of that title.
  std::optional<PlaySet> Find(std::span<const SectionSpec> sections, std::string_view title) const;

 private:
  std::vector<Leader> LeadersOf(const LeaderList& list, const PlaySet& row) const;

  std::shared_ptr<const pipeline::Catalog> catalog_;
  std::vector<labeling::PlayView> views_;
  labeling::PlayIndices plays_;
};

// Finds a figure among those of one row. Returns null if none has the title.
const PlaySet* FindInTally(const Tally& tally, std::string_view title);

}  // namespace filmroom::report
