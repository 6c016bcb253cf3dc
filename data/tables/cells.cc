#include "data/tables/cells.h"

#include <algorithm>
#include <array>
#include <map>

#include "data/base/text.h"

namespace filmroom::tables {
namespace {

bool IsDigit(char c) { return c >= '0' && c <= '9'; }
bool AllDigits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, IsDigit);
}

bool IsAnyOf(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return word.size() == cell.size() && word == Lowercase(cell);
  });
}

// `2,018,091,001` without its separators, or empty if it is not grouped in threes.
std::string Ungrouped(std::string_view text) {
  for (const std::string_view separator : {",", ".", " ", "'", "\u00A0", "\u202F"}) {
    std::string digits;
    std::string_view rest = text;
    while (rest.size() > 3 + separator.size() &&
           rest.substr(0, rest.size() - 3).ends_with(separator)) {
      digits.insert(0, rest.substr(rest.size() - 3));
      rest.remove_suffix(3 + separator.size());
    }
    if (AllDigits(digits) && AllDigits(rest) && rest.size() <= 3) return std::string(rest) + digits;
  }
  return "";
}

}  // namespace

bool IsNull(std::string_view cell) {
  return cell.empty() || IsAnyOf(cell, {"na", "n/a", "#n/a", "nan", "none", "null", "-"});
}

bool IsSpreadsheetError(std::string_view cell) {
  return IsAnyOf(cell, {"#ref!", "#value!", "#div/0!", "#name?", "#num!", "#null!", "#spill!",
                        "#calc!", "#error!"});
}

std::optional<double> NumberIn(std::string_view cell) {
  if (const auto number = ParseNumber(cell)) return number;
  std::string plain(cell);
  if (plain.starts_with("\u2212")) plain.replace(0, 3, "-");
  if (plain.starts_with('\'')) plain.erase(0, 1);
  std::ranges::replace(plain, ',', '.');
  return ParseNumber(plain);
}

std::optional<std::string> IdIn(std::string_view cell) {
  if (AllDigits(cell)) return std::string(cell);
  // A spreadsheet, or our own export, marks text with an apostrophe.
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  // A stray quote must not make a second player or play.
  if (std::ranges::count(cell, '"') == 1) {
    std::string plain(cell);
    return IdIn(plain.erase(plain.find('"'), 1));
  }
  if (const std::string digits = Ungrouped(cell); !digits.empty()) return digits;
  const size_t point = cell.find_last_of(".,");
  if (point != std::string_view::npos &&
      cell.find_first_not_of('0', point + 1) == std::string_view::npos) {
    const std::string_view whole = cell.substr(0, point);
    if (AllDigits(whole)) return std::string(whole);
    if (const std::string digits = Ungrouped(whole); !digits.empty()) return digits;
  }
  if (Lowercase(cell).find("e+") != std::string::npos && NumberIn(cell)) return std::nullopt;
  return std::string(cell);
}

std::optional<double> SecondsIn(std::string_view cell) {
  const size_t colon = cell.find(':');
  if (colon == std::string_view::npos) return NumberIn(cell);
  const size_t start = cell.find_last_not_of("0123456789", colon - 1) + 1;  // npos + 1 is 0
  const size_t end = cell.find_first_not_of("0123456789:.,", colon);
  double seconds = 0;
  for (const std::string_view part : Split(cell.substr(start, end - start), ':')) {
    const std::optional<double> number = NumberIn(part);
    if (!number) return std::nullopt;
    seconds = 60 * seconds + *number;
  }
  return seconds;
}

std::optional<EventKind> EventIn(std::string_view cell) {
  using enum EventKind;
  static const std::map<std::string_view, EventKind> kNames = {
      {"ball_snap", kSnap},
      {"autoevent_ballsnap", kSnap},
      {"snap_direct", kSnap},
      {"lateral", kPitch},
      {"pass_forward", kThrow},
      {"autoevent_passforward", kThrow},
      {"pass_shovel", kThrow},
      {"pass_outcome_caught", kCatch},
      {"pass_outcome_incomplete", kIncompletion},
      {"pass_outcome_interception", kInterception},
      {"pass_outcome_touchdown", kTouchdown},
      {"qb_sack", kSack},
      {"qb_slide", kTackle},
      {"qb_strip_sack", kFumble},
      {"fumble_offense_recovered", kFumble},
      {"fumble_defense_recovered", kFumble},
      {"kickoff", kKick},
      {"onside_kick", kKick},
      {"free_kick", kKick},
      {"punt", kKick},
      {"field_goal_attempt", kKick},
      {"extra_point_attempt", kKick}};
  if (IsNull(cell)) return std::nullopt;
  const std::string name = Lowercase(cell);
  const auto known = kNames.find(name);
  return known != kNames.end() ? known->second : FromName<EventKind>(name);
}

bool NamesTheBall(std::string_view cell) { return IsAnyOf(cell, {"ball", "football"}); }

}  // namespace filmroom::tables
