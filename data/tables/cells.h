#pragma once

// The ways in which data sets and spreadsheets spell a value.

#include <optional>
#include <string>
#include <string_view>

#include "data/model/event.h"

namespace filmroom::tables {

// Whether the cell is empty, NA, None or the like.
bool IsNull(std::string_view cell);

// Whether the cell is #REF! or the like, which a formula leaves when it fails.
bool IsSpreadsheetError(std::string_view cell);

// Parses a number with a decimal point or a decimal comma.
std::optional<double> NumberIn(std::string_view cell);

// An id without what a spreadsheet adds to a number: `33131.0` and `33,131` are `33131`. Empty if
// the spreadsheet has rounded it to a power of ten, which cannot be undone.
std::optional<std::string> IdIn(std::string_view cell);

// Parses seconds, from a number or from the clock part of a date and time.
std::optional<double> SecondsIn(std::string_view cell);

// Parses an event's name. Empty for an event that says nothing about the ball.
std::optional<EventKind> EventIn(std::string_view cell);

bool NamesTheBall(std::string_view cell);

}  // namespace filmroom::tables
