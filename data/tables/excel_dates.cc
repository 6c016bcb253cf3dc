#include "data/tables/excel_dates.h"

#include <fmt/core.h>

#include <chrono>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::tables {

DateStyle DateStyleOf(std::string_view format) {
  // What stands in quotes or brackets, or after a backslash, is text or a color.
  std::string codes;
  for (size_t i = 0; i < format.size(); ++i) {
    if (format[i] == '"' || format[i] == '[') {
      i = std::min(format.find(format[i] == '[' ? ']' : '"', i + 1), format.size());
    } else if (format[i] == '\\') {
      ++i;
    } else {
      codes += Lowercase(format.substr(i, 1));
    }
  }
  const auto has = [&](char code) { return codes.find(code) != std::string::npos; };
  if (has('d')) return has('y') ? DateStyle::kDate : DateStyle::kMonthAndDay;
  if (has('y')) return DateStyle::kMonthAndYear;
  return has(':') && has('m') ? DateStyle::kTime : DateStyle::kNone;
}

DateStyle BuiltInDateStyle(int format_id) {
  if (format_id == 14 || format_id == 15 || format_id == 22) return DateStyle::kDate;
  if (format_id == 16) return DateStyle::kMonthAndDay;
  if (format_id == 17) return DateStyle::kMonthAndYear;
  const bool time = (format_id >= 18 && format_id <= 21) || (format_id >= 45 && format_id <= 47);
  return time ? DateStyle::kTime : DateStyle::kNone;
}

std::optional<std::string> DateText(double days, DateStyle style, bool counts_from_1904) {
  namespace chrono = std::chrono;
  constexpr double kMaxDays = 20'000;  // as a time, this many still fit an int of seconds
  constexpr double kDayS = 86'400;
  if (style == DateStyle::kTime && days >= 0 && days < kMaxDays) {
    const int seconds = Round(days * kDayS);
    return fmt::format("{}:{:02}", seconds / 3600, seconds / 60 % 60) +
           (seconds % 60 == 0 ? "" : fmt::format(":{:02}", seconds % 60));
  }
  // A small number is a gain or a down, typed into a cell that once held a date.
  if (style == DateStyle::kNone || style == DateStyle::kTime || days < 1000 || days > 1e6)
    return std::nullopt;
  const chrono::sys_days origin =
      counts_from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
  const chrono::year_month_day date = origin + chrono::days(static_cast<int>(days));
  const auto year = static_cast<int>(date.year());
  const auto month = static_cast<unsigned>(date.month());
  const auto day = static_cast<unsigned>(date.day());
  if (style == DateStyle::kMonthAndDay) return fmt::format("{}-{}", month, day);
  if (style == DateStyle::kMonthAndYear) return fmt::format("{}-{}", month, year % 100);
  return fmt::format("{}-{:02}-{:02}", year, month, day);
}

}  // namespace filmroom::tables
