#pragma once

// One play's facts as the cells of a breakdown sheet, in Hudl's columns and words.

#include <map>
#include <string>
#include <string_view>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Whether to write what filmroom read from film, and nobody has typed or confirmed.
enum class Guesses { kWrite, kLeaveOut };

// An exported sheet has this column for the value below.
inline constexpr std::string_view kCheckColumn = "FILMROOM CHECK";

// How far a person has checked a play. One that is corrected has a typed fact, and is not
// confirmed.
enum class PlayCheck { kUnwatched, kCorrected, kConfirmed };
constexpr auto NamesOf(PlayCheck /*tag*/) {
  return std::to_array<std::string_view>({"unwatched", "corrected", "confirmed"});
}

PlayCheck CheckOf(const Tags& tags);

struct SheetCell {
  std::string text;
  bool replaces = false;  // whether it takes the place of the sheet's own, or only fills a blank
};

// By the columns' standard names. What the coach typed replaces the sheet's cell.
std::map<std::string_view, SheetCell> SheetCellsOf(const Catalog& catalog, const Entry& entry,
                                                   Guesses guesses);

}  // namespace filmroom::pipeline
