#pragma once

// Excel stores a date as a count of days, and only the cell's format says that it is one.

#include <optional>
#include <string>
#include <string_view>

namespace filmroom::tables {

enum class DateStyle { kNone, kMonthAndDay, kMonthAndYear, kDate, kTime };

// For a format such as `d-mmm`, or the number of one that ECMA-376 defines.
DateStyle DateStyleOf(std::string_view format);
DateStyle BuiltInDateStyle(int format_id);

// Gives `4-3` for a month and a day, as it was typed, and `2026-04-03` for a whole date. Empty if
// the number is no date.
std::optional<std::string> DateText(double days, DateStyle style, bool counts_from_1904);

}  // namespace filmroom::tables
