#include "pipeline/catalog/row_facts.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/sheet_values.h"
#include "data/tables/sheet_words.h"

namespace filmroom::pipeline {
namespace {

// Staffs give a kick's yard line either sign, but it is plain which half most kicks are made in.
double YardsToGoalOfKick(double typed, Kick kick, const Field& field) {
  const double near = std::min(typed, field.goal_to_goal - typed);
  if (kick == Kick::kKickoff) return field.goal_to_goal - near;
  return kick == Kick::kFieldGoal || kick == Kick::kTry ? near : typed;
}

void AddKickFacts(const Entry& entry, Kick kick, TypedFacts& facts) {
  facts[CorrectionKind::kType] = Name(PlayType::kKick);
  facts[CorrectionKind::kKick] = Name(kick);
  facts[CorrectionKind::kMark] = Name(PlayMark::kKick);
  // A kick's film places it better than such a row does.
  if (entry.play.tags.row_only && entry.yards_to_goal)
    facts[CorrectionKind::kLine] = std::to_string(
        Round(YardsToGoalOfKick(*entry.yards_to_goal, kick, FieldOf(entry.play.field))));
}

void AddResultFacts(const Game& game, size_t row, const Entry& entry, TypedFacts& facts) {
  using enum CorrectionKind;
  const tables::TypedResult result = tables::ResultIn(game.Cell(row, "RESULT"));
  const PlayResult end = tables::SeriesEndIn(game.Cell(row, "SERIES END"));
  facts[kOutcome] = Name(result.outcome);
  if (entry.gain) facts[kGain] = std::to_string(*entry.gain);
  if (entry.yards_to_goal) facts[kLine] = std::to_string(Round(*entry.yards_to_goal));
  if (result.fumble || end == PlayResult::kFumble) facts[kMark] = Name(PlayMark::kFumble);
  if (result.penalty) facts[kMark] = Name(PlayMark::kPenalty);

  // Some staffs never type TD, so a gain that reaches the goal line is not denied its score.
  const bool reaches_goal =
      entry.gain && entry.yards_to_goal && *entry.gain >= *entry.yards_to_goal;
  const bool stopped = result.penalty || result.defense_scored ||
                       result.outcome == Outcome::kIncomplete ||
                       result.outcome == Outcome::kInterception;
  const bool is_try = tables::PlayTypeIn(game.Cell(row, "PLAY TYPE")).two_point_try;
  if (is_try || stopped || (result != tables::TypedResult() && !reaches_goal))
    facts[kTouchdown] = "no";
  if (!is_try && !stopped && (result.touchdown || end == PlayResult::kTouchdown))
    facts[kTouchdown] = "yes";
}

}  // namespace

std::string OdkOfRow(const Game& game, size_t row) {
  return Uppercase(game.Cell(row, "ODK").substr(0, 1));
}

bool IsSummaryRow(const Game& game, size_t row) {
  const std::vector<std::string>& cells = game.sheet.value().rows[row];
  const auto first = std::ranges::find_if_not(cells, &std::string::empty);
  constexpr auto kWords = std::to_array<std::string_view>(
      {"total", "totals", "grandtotal", "subtotal", "sum", "average", "avg"});
  return first != cells.end() && std::ranges::count(kWords, LowercaseAlphanumerics(*first)) > 0;
}

bool IsPlayRow(const Game& game, size_t row) {
  if (IsSummaryRow(game, row)) return false;
  const std::string odk = OdkOfRow(game, row);
  const std::string_view type = game.Cell(row, "PLAY TYPE");
  if (odk == "S" || tables::IsStoppage(type) || tables::IsStoppage(game.Cell(row, "RESULT")))
    return false;
  if (odk == "O" || odk == "D" || odk == "K" ||
      tables::DownIn(game.Cell(row, "DN")).value_or(5) <= 4 ||
      tables::PlayTypeIn(type).type != PlayType::kUnknown)
    return true;
  const auto is_filled = [&](const char* column) { return !game.Cell(row, column).empty(); };
  // A total has a gain, but no number.
  if (is_filled("GN/LS") && tables::WholeNumberIn(game.Cell(row, "PLAY #"))) return true;
  return std::ranges::any_of(
      std::array{"YARD LN", "RESULT", "OFF FORM", "OFF PLAY", "DEF FRONT", "COVERAGE"}, is_filled);
}

std::vector<size_t> PlayRows(const Game& game) {
  std::vector<size_t> rows;
  for (size_t row = 0; game.sheet && row < game.sheet->rows.size(); ++row) {
    if (IsPlayRow(game, row)) rows.push_back(row);
  }
  return rows;
}

RowFactReader::RowFactReader(const Game& game) : game_(game) {
  for (const std::string_view name : {"MOTION", "BLITZ"}) {
    const std::optional<size_t> column = game.FindColumn(name);
    for (size_t row = 0; column && game.sheet && row < game.sheet->rows.size(); ++row) {
      if (!Trimmed(game.sheet->rows[row][*column]).empty())
        columns_in_use_.emplace(name, OdkOfRow(game, row));
    }
  }
}

TypedFacts RowFactReader::FactsOf(const Entry& entry) const {
  using enum CorrectionKind;
  const size_t row = entry.row.value();
  const std::string odk = OdkOfRow(game_, row);
  const tables::TypedPlayType type = tables::PlayTypeIn(game_.Cell(row, "PLAY TYPE"));
  if (odk == "S" || tables::IsStoppage(game_.Cell(row, "PLAY TYPE")) ||
      tables::IsStoppage(game_.Cell(row, "RESULT")))
    return {{kMark, std::string(Name(PlayMark::kNoPlay))}};
  TypedFacts facts = {{kHash, std::string(Name(entry.hash))}};
  if (type.type == PlayType::kKick || (odk == "K" && !type.two_point_try)) {
    AddKickFacts(entry, type.kick, facts);
  } else {
    facts[kType] = Name(type.type);
    AddResultFacts(game_, row, entry, facts);
    AddFormation(row, facts);
    AddCall(row, entry.play.tags.row_only, facts);
  }
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

std::string RowFactReader::StaffWords(size_t row, std::string_view column) const {
  const std::string_view cell = game_.Cell(row, column);
  return std::string(cell.size() <= kMaxStaffNameBytes ? cell : "");
}

std::string RowFactReader::WordsOrNone(size_t row, std::string_view column) const {
  if (!tables::SaysNone(game_.Cell(row, column))) return StaffWords(row, column);
  return columns_in_use_.contains({column, OdkOfRow(game_, row)}) ? "none" : "";
}

void RowFactReader::AddFormation(size_t row, TypedFacts& facts) const {
  using enum CorrectionKind;
  const std::string_view strength = game_.Cell(row, "OFF STR");
  facts[kStrength] =
      Name(tables::FlankIn(strength.empty() ? game_.Cell(row, "FORM LT/RT") : strength));
  // A spreadsheet takes personnel for a number, and drops the zero of an empty backfield.
  const std::string personnel = StaffWords(row, "PERSONNEL");
  facts[kPersonnel] = personnel.size() == 1 && ParseNumber(personnel) ? "0" + personnel : personnel;
  facts[kBackfield] = StaffWords(row, "BACKFIELD");
  facts[kMotion] = WordsOrNone(row, "MOTION");
  facts[kFrontCall] = StaffWords(row, "DEF FRONT");
  facts[kCoverageCall] = StaffWords(row, "COVERAGE");
  facts[kBlitzCall] = WordsOrNone(row, "BLITZ");
}

void RowFactReader::AddCall(size_t row, bool row_only, TypedFacts& facts) const {
  using enum CorrectionKind;
  facts[kSide] = Name(tables::FlankIn(game_.Cell(row, "PLAY DIR")));
  facts[kGap] = tables::GapIn(game_.Cell(row, "GAP"));
  facts[kCarrierJersey] = StaffWords(row, "BC");
  const std::string_view zone = game_.Cell(row, "PASS ZONE");
  facts[kPassZone] = tables::PassZoneIn(zone);
  // Not every staff numbers its zones alike, so a number never overrules film.
  if (row_only && facts[kPassZone].empty()) facts[kPassZone] = tables::NumberedPassZoneIn(zone);
  if (facts[kType] == Name(PlayType::kRun)) return;
  for (const char* column : {"PLAY CATEGORY", "PLAY TYPE", "PLAY TYPE 2", "OFF PLAY"}) {
    const std::optional<bool> play_action = tables::PlayActionIn(game_.Cell(row, column));
    if (play_action && facts[kPlayAction] != "yes")
      facts[kPlayAction] = *play_action ? "yes" : "no";
  }
}

}  // namespace filmroom::pipeline
