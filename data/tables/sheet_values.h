#pragma once

// The ways in which a staff types a breakdown's values. Each function gives nothing for a cell that
// it does not understand.

#include <optional>
#include <string>
#include <string_view>

namespace filmroom::tables {

// A whole number as a spreadsheet may have written it: `-35`, `(35)`, `−35`, `35.0` or `+4`.
std::optional<int> WholeNumberIn(std::string_view cell);

// Reads `3`, `3rd` or `third`. `P`, for a new possession, is first down.
std::optional<int> DownIn(std::string_view cell);

// Reads `7`, `7 yds`, `0.5` or `Inches`. Less than a yard is one.
std::optional<int> DistanceIn(std::string_view cell);
// Whether a distance is `G` or `Goal`.
bool IsGoalToGo(std::string_view cell);

// Hudl's yard line, which is negative in the offense's own half: `-25`, `OWN 25`, `OPP 29` or `+6`.
std::optional<int> YardLineIn(std::string_view cell);

// Reads `4`, `-3`, `2.5`, `4 yds`, `loss of 3` or `NG`.
std::optional<int> GainIn(std::string_view cell);

// `2nd`, `Q2` and `2.0` are `2`. Anything else, such as `OT`, stays as it is.
std::string QuarterIn(std::string_view cell);

// Excel turns a front such as `4-3` or `3-3-5` into a date. This turns `3-Apr` or `2026-04-03`
// back. Anything else stays as it is.
std::string WithoutDate(const std::string& cell);

}  // namespace filmroom::tables
