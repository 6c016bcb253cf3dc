#pragma once

// A team's tells: what it shows before the snap that gives away what it does after.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/report/tabulation.h"

namespace filmroom::report {

// A tell is so strong that one search in twenty would find its like by chance.
inline constexpr double kMaxTellChance = 0.05;

struct Tell {
  std::string sentence;  // "From the shotgun, they nearly always pass."
  std::string plays;     // what it is counted among: "snaps", "runs" or "passes"
  PlaySet all;           // the plays on which it was shown
  PlaySet hits;
  PlaySet misses;
  PlaySet guesses;  // those that rest on filmroom's unconfirmed reading
  double share_elsewhere = 0;
  double expected_by_chance = 0;  // how many as strong a search of unrelated labels would find
};

struct Tells {
  int plays = 0;
  std::vector<Tell> tells;     // the strongest first
  std::vector<Tell> leanings;  // weaker ones, which could be chance
  std::vector<std::string> columns_searched;
  std::vector<std::string> columns_left_out;
};

// `side` is that of the scouted team in the tabulator's plays.
Tells FindTells(const Tabulator& tabulator, Side side);

// A tell's titles spell out its conditions, so this needs no search, and still finds the plays when
// a correction has weakened the tell. Empty for any other title.
std::optional<PlaySet> FindTellFigure(const Tabulator& tabulator, std::string_view title);

}  // namespace filmroom::report
