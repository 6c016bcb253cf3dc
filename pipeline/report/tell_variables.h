#pragma once

// What the search for tells looks at before the snap, what it tries to predict, and how a coach
// would say each.

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "labeling/scouting/association_rules.h"
#include "pipeline/report/tabulation.h"

namespace filmroom::report {

// Each variable has a value for each of the tabulator's plays.
struct TellVariables {
  // Puts one of a variable's values into words.
  using Wording = std::function<std::string(const std::string& value)>;

  std::vector<labeling::Variable> cues;
  std::vector<Wording> cue_wordings;  // as in "from the shotgun"
  std::vector<labeling::Variable> targets;
  std::vector<Wording> target_wordings;   // as in "they {} pass", with a place for an adverb
  std::vector<std::string> target_plays;  // what each is counted among: "snaps", "runs" or "passes"
  std::vector<size_t> games;              // of each play
  std::set<std::string> read_from_film;   // the names of those that no sheet vouches for
  // The staff's own columns, by whether they are among the cues.
  std::vector<std::string> columns_searched;
  std::vector<std::string> columns_left_out;
};

// `side` is that of the team whose calls are to be predicted.
TellVariables TellVariablesFor(const Tabulator& tabulator, Side side);

}  // namespace filmroom::report
