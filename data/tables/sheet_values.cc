#include "data/tables/sheet_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/cells.h"

namespace filmroom::tables {
namespace {

using Words = std::initializer_list<std::string_view>;

std::optional<double> SignedNumberIn(std::string_view cell) {
  std::string plain(cell);
  if (cell.starts_with('(') && cell.ends_with(')')) plain = "-" + plain.substr(1, plain.size() - 2);
  if (cell.ends_with('-')) plain = "-" + plain.substr(0, plain.size() - 1);
  // Word processors make an en dash of a minus sign.
  if (cell.starts_with("\u2013")) plain.replace(0, 3, "-");
  const std::optional<double> number = NumberIn(plain);
  return number && std::abs(*number) <= 1e6 ? number : std::nullopt;
}

// A cell such as `OWN 25` or `3rd`, as its letters and the number that is left without them.
struct Phrase {
  explicit Phrase(std::string_view cell) {
    std::string rest;
    for (const char c : Lowercase(cell)) {
      if (c != ' ') (c >= 'a' && c <= 'z' ? letters : rest) += c;
    }
    if (rest.ends_with('.')) rest.pop_back();
    number = SignedNumberIn(rest);
    has_digits = rest.find_first_of("0123456789") != std::string::npos;
  }

  bool Says(Words words) const { return std::ranges::count(words, letters) > 0; }
  bool SaysOnly(Words words) const { return !has_digits && Says(words); }
  std::optional<int> WholeNumber() const {
    return number && *number == std::round(*number) ? std::optional(Round(*number)) : std::nullopt;
  }

  std::string letters;
  std::optional<double> number;
  bool has_digits = false;
};

// `unit` is a word that may stand before or after the ordinal, as in `3rd down`.
std::optional<int> OrdinalIn(std::string_view cell, Words units) {
  Phrase phrase(cell);
  for (const std::string_view unit : units) {
    if (phrase.letters.ends_with(unit)) phrase.letters.resize(phrase.letters.size() - unit.size());
  }
  int place = 1;
  for (const std::string_view word : {"first", "second", "third", "fourth"}) {
    if (phrase.SaysOnly({word})) return place;
    ++place;
  }
  if (phrase.Says({"", "st", "nd", "rd", "th"})) return phrase.WholeNumber();
  return WholeNumberIn(cell);
}

std::optional<int> MonthIn(std::string_view word) {
  constexpr std::array<std::string_view, 12> kMonths = {"jan", "feb", "mar", "apr", "may", "jun",
                                                        "jul", "aug", "sep", "oct", "nov", "dec"};
  const auto* month = std::ranges::find(kMonths, Lowercase(word));
  return month == kMonths.end() ? std::nullopt : std::optional<int>(month - kMonths.begin() + 1);
}

}  // namespace

std::optional<int> WholeNumberIn(std::string_view cell) {
  const std::optional<double> number = SignedNumberIn(cell);
  return number && *number == std::round(*number) ? std::optional(Round(*number)) : std::nullopt;
}

std::optional<int> DownIn(std::string_view cell) {
  return Phrase(cell).SaysOnly({"p", "poss"}) ? 1 : OrdinalIn(cell, {"down", "dn"});
}

std::optional<int> DistanceIn(std::string_view cell) {
  const Phrase phrase(cell);
  if (phrase.Says({"in", "inch", "inches", "ft", "foot"})) return 1;
  if (!phrase.number || !phrase.Says({"", "y", "yd", "yds", "yard", "yards"}))
    return WholeNumberIn(cell);
  return *phrase.number > 0 ? std::max(Round(*phrase.number), 1) : Round(*phrase.number);
}

bool IsGoalToGo(std::string_view cell) {
  return Phrase(cell).SaysOnly({"g", "gl", "goal", "gtg", "goaltogo", "andgoal"});
}

std::optional<int> YardLineIn(std::string_view cell) {
  const Phrase phrase(cell);
  if (!phrase.number) return WholeNumberIn(cell);
  // Half a yard from a goal line is the one.
  const int yards = *phrase.number == 0 ? 0 : std::max(Round(std::abs(*phrase.number)), 1);
  if (phrase.Says({"own", "our", "minus"})) return -yards;
  if (phrase.Says({"opp", "opponent", "their", "plus", "mid", "midfield"})) return yards;
  if (phrase.letters.empty()) return *phrase.number < 0 ? -yards : yards;
  return WholeNumberIn(cell);
}

std::optional<int> GainIn(std::string_view cell) {
  const Phrase phrase(cell);
  if (phrase.SaysOnly({"ng", "nogain"})) return 0;
  if (phrase.number && phrase.Says({"loss", "lossof", "ydloss"}))
    return -Round(std::abs(*phrase.number));
  if (phrase.number && phrase.Says({"", "y", "yd", "yds", "yard", "yards", "gain", "gainof"}))
    return Round(*phrase.number);
  return WholeNumberIn(cell);
}

std::string QuarterIn(std::string_view cell) {
  const std::optional<int> quarter = OrdinalIn(cell, {"quarter", "qtr", "q"});
  return quarter ? std::to_string(*quarter) : std::string(cell);
}

std::string WithoutDate(const std::string& cell) {
  const std::vector<std::string_view> parts = Split(cell, cell.find('/') < cell.size() ? '/' : '-');
  const auto number = [&](size_t i) { return WholeNumberIn(parts[i]).value_or(0); };
  if (parts.size() == 2) {
    for (const size_t i : {0, 1}) {
      if (const std::optional<int> month = MonthIn(parts[i]); month && number(1 - i) > 0)
        return fmt::format("{}-{}", *month, number(1 - i));
    }
  }
  if (parts.size() != 3) return cell;
  const size_t year = parts[0].size() == 4 ? 0 : 2;
  const int month = number(year == 0 ? 1 : 0);
  const int day = number(year == 0 ? 2 : 1);
  if (number(year) < 2000 || number(year) > 2100 || month < 1 || day < 1) return cell;
  // A year of one digit was typed as a third number. Any other is the year of the typing.
  const int third = number(year) - 2000;
  return third < 10 ? fmt::format("{}-{}-{}", month, day, third) : fmt::format("{}-{}", month, day);
}

}  // namespace filmroom::tables
