#include "labeling/scouting/pre_snap_columns.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <string>

#include "data/base/text.h"

namespace filmroom::labeling {
namespace {

// These words name what is done or learned after the snap, or only count and identify plays.
constexpr std::string_view kWordsOfOtherColumns =
    "PLAY CALL RUN PASS ROUTE ROUTES CONCEPT SCHEME BLOCK BLOCKING PROTECTION PROT PRO SCR SCREEN "
    "RPO PA ACTION READ DROP LAUNCH ESCAPE THROWN TARGET CARRIER PASSER RUSHER RECEIVER HOLE GAP "
    "DIR POA RESULT GAIN GN YAC YDS YARDS EFF SUCCESS EXPLOSIVE GRADE TACKLE TACKLER SACK TD "
    "TURNOVER PENALTY PEN END POST AFTER STUNT BLITZ PRESSURE RUSH RUSHERS NBR COVERAGE COV KICK "
    "RETURN # SERIES DRIVE TEAM GAME DATE SCORE CLIP NOTE NOTES FILMROOM";
constexpr std::string_view kWordsOfPreSnapColumns =
    "PRE FORM FORMATION SET BACKFIELD STR STRENGTH FIB MOTION SHIFT TRADE PERSONNEL PERS ALIGN "
    "ALIGNMENT SPLIT SPLITS STANCE DEPTH TEMPO HUDDLE CADENCE SIT SITUATION SHELL BOX LOOK";
constexpr std::string_view kWordsOfDefensiveColumns = "DEF DEFENSE DEFENSIVE SHELL BOX";

bool NameHasAnyOf(std::string_view name, std::string_view words) {
  std::string spaced = Uppercase(name);
  std::ranges::replace_if(
      spaced, [](unsigned char c) { return std::isalnum(c) == 0 && c != '#'; }, ' ');
  const std::vector<std::string_view> own = Split(spaced, ' ');
  return std::ranges::find_first_of(own, Split(words, ' ')) != own.end();
}

// Goodman and Kruskal's lambda: the share of the errors in guessing the target that knowing the
// column saves. Values that are seen only once or twice are pooled, since they would save them all.
double ShareOfErrorsSaved(const Variable& column, const Variable& target) {
  constexpr int kMinRepeats = 3;
  std::map<std::string_view, int> repeats;
  for (const std::string& value : column.values) ++repeats[value];
  using Counts = std::map<std::string_view, int>;
  std::map<std::string_view, Counts> by_value;
  Counts overall;
  for (size_t i = 0; i < target.values.size(); ++i) {
    if (target.values[i].empty()) continue;
    const std::string_view value = column.values[i];
    ++by_value[repeats[value] < kMinRepeats ? "" : value][target.values[i]];
    ++overall[target.values[i]];
  }
  const auto errors = [](const Counts& counts) {
    int total = 0;
    int most = 0;
    for (const auto& [outcome, count] : counts) {
      total += count;
      most = std::max(most, count);
    }
    return total - most;
  };
  // With so few errors to save, a column could save them all by luck.
  constexpr int kMinErrors = 5;
  if (errors(overall) < kMinErrors) return 0;
  int remaining = 0;
  for (const auto& [value, counts] : by_value) remaining += errors(counts);
  return 1 - static_cast<double>(remaining) / errors(overall);
}

}  // namespace

bool IsKnownBeforeSnap(const Variable& column, std::span<const Variable> targets) {
  // Staffs miss a few cells, and a column for passes or for runs alone has far more blanks.
  constexpr double kMaxBlankShare = 0.1;
  // A column that restates a call saves nearly all errors, and real tells save under half.
  constexpr double kMaxErrorsSaved = 0.7;
  if (NameHasAnyOf(column.name, kWordsOfOtherColumns)) return false;
  if (NameHasAnyOf(column.name, kWordsOfPreSnapColumns)) return true;
  const auto blanks = static_cast<double>(std::ranges::count(column.values, ""));
  return blanks <= kMaxBlankShare * static_cast<double>(column.values.size()) &&
         std::ranges::none_of(targets, [&](const Variable& target) {
           return ShareOfErrorsSaved(column, target) > kMaxErrorsSaved;
         });
}

bool IsColumnOfDefense(std::string_view name) {
  return NameHasAnyOf(name, kWordsOfDefensiveColumns);
}

}  // namespace filmroom::labeling
