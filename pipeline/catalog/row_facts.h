#pragma once

// What a sheet's row says of its play, in the forms that a coach's corrections take.

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// A name is copied to other plays and into every report, so its length is limited.
inline constexpr size_t kMaxStaffNameBytes = 200;

// The first letter of a row's ODK as typed, before any flip.
std::string OdkOfRow(const Game& game, size_t row);

// Whether a row starts with a word such as Total.
bool IsSummaryRow(const Game& game, size_t row);

// Scoreboard shots, timeouts, totals and rows that were left blank are not plays.
bool IsPlayRow(const Game& game, size_t row);
std::vector<size_t> PlayRows(const Game& game);

class RowFactReader {
 public:
  // The game must outlive the reader.
  explicit RowFactReader(const Game& game);

  // The entry has its row, and has been tagged from it.
  TypedFacts FactsOf(const Entry& entry) const;

 private:
  std::string StaffWords(size_t row, std::string_view column) const;
  std::string WordsOrNone(size_t row, std::string_view column) const;
  void AddFormation(size_t row, TypedFacts& facts) const;
  void AddCall(size_t row, bool row_only, TypedFacts& facts) const;

  const Game& game_;
  // The sides of the ball, by ODK, for which the staff fills in MOTION or BLITZ.
  std::set<std::pair<std::string_view, std::string>> columns_in_use_;
};

}  // namespace filmroom::pipeline
