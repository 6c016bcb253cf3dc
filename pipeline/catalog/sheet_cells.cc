#include "pipeline/catalog/sheet_cells.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/review_text.h"
#include "data/tables/sheet_columns.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/scouting/situation.h"
#include "labeling/scouting/teams.h"

namespace filmroom::pipeline {
namespace {

// A cell `replaces` exactly if it is the coach's, until SheetCellsOf adds filmroom's own columns.
using SheetCells = std::map<std::string_view, SheetCell>;

bool IsTyped(const Tags& tags, auto... facts) { return (tags.typed.contains(facts) || ...); }

// Whether what the coach typed has changed or withdrawn a fact of the sheet's.
bool IsOverruled(const Entry& entry, CorrectionKind fact) {
  const auto on_sheet = entry.row_facts.find(fact);
  if (on_sheet == entry.row_facts.end()) return false;
  const TypedFacts stated = labeling::Overlay(entry.row_facts, entry.play.tags.typed);
  // To withdraw "no touchdown" is not yet to say that there was one.
  if (on_sheet->second == "no")
    return entry.play.tags.result == PlayResult::kTouchdown && !stated.contains(fact);
  return !stated.contains(fact) || stated.at(fact) != on_sheet->second;
}

std::string HudlInitial(Flank flank) { return Uppercase(Name(flank).substr(0, 1)); }

// Turns a name such as `cover_3` into a call as staffs write them.
std::string HudlCall(std::string_view name) {
  std::string call = Uppercase(name);
  std::ranges::replace(call, '_', ' ');
  return call;
}

std::string WholeNumberCell(std::optional<double> number) {
  return number ? std::to_string(Round(*number)) : "";
}

std::string YardLineCell(const Play& play) {
  if (!play.chart.yards_to_goal) return "";
  return std::to_string(labeling::HudlYardLine(*play.chart.yards_to_goal, FieldOf(play.field)));
}

std::string PlayTypeCell(const PlayCall& call) {
  if (call.type != PlayType::kKick) return Capitalized(Name(call.type));
  return std::array{"", "KO", "Punt", "FG", "Extra Pt."}.at(static_cast<size_t>(call.kick));
}

// Without guesses, it has only those parts that a person gave or that follow from what he gave.
std::string ResultCell(const Play& play, bool with_guesses) {
  const Tags& tags = play.tags;
  const Outcome outcome = with_guesses || tags.outcome_source >= Source::kSheet ? play.chart.outcome
                                                                                : Outcome::kUnknown;
  const bool score_is_given =
      IsTyped(tags, CorrectionKind::kTouchdown) || tags.gain_source >= Source::kSheet;
  const PlayResult result = with_guesses ? tags.result : PlayResult::kNone;
  const std::string before = outcome == Outcome::kUnknown ? "" : Capitalized(Name(outcome)) + ", ";
  if (tags.mark == PlayMark::kPenalty || result == PlayResult::kPenalty) return "Penalty";
  const bool scores = tags.result == PlayResult::kTouchdown && (with_guesses || score_is_given);
  if (tags.mark == PlayMark::kFumble || result == PlayResult::kFumble) {
    const bool of_pass = outcome == Outcome::kSack || outcome == Outcome::kComplete;
    return (of_pass ? before : "") + (scores ? "Fumble, TD" : "Fumble");
  }
  if (scores) return before + "TD";
  return tags.mark == PlayMark::kNone ? Capitalized(Name(outcome)) : "";
}

SheetCells SituationCells(const Entry& entry, bool flip_odk) {
  using enum CorrectionKind;
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  // The sheet keeps ODK from the side of whoever typed it.
  SheetCell odk{flip_odk ? labeling::FlipOdk(tags.odk) : tags.odk,
                IsTyped(tags, kOffense) || IsOverruled(entry, kMark)};
  const bool typed_kind = IsTyped(tags, kType, kKick, kMark);
  if (play.chart.call.type == PlayType::kKick && (typed_kind || tags.odk.empty()))
    odk = {"K", typed_kind};
  return {{"ODK", odk},
          {"DN", {WholeNumberCell(tags.down), tags.down_source == Source::kCoach}},
          {"DIST", {WholeNumberCell(tags.distance), IsTyped(tags, kDistance)}},
          {"HASH", {HudlInitial(play.chart.hash), IsTyped(tags, kHash)}},
          {"YARD LN", {YardLineCell(play), IsTyped(tags, kLine)}},
          {tables::kSeriesColumn, {WholeNumberCell(tags.series)}}};
}

SheetCells ResultCells(const Catalog& catalog, const Entry& entry, bool with_guesses) {
  using enum CorrectionKind;
  const Chart& chart = entry.play.chart;
  const Tags& tags = entry.play.tags;
  const bool typed_outcome = tags.outcome_source == Source::kCoach;

  // A typed outcome says run or pass, and says nothing against a staff's own type, such as RPO.
  const std::string sheet_type = Lowercase(catalog.Cell(entry, "PLAY TYPE"));
  const bool typed_type = IsTyped(tags, kType, kKick) || IsOverruled(entry, kType) ||
                          (typed_outcome && FromName<PlayType>(sheet_type).has_value());

  // A sheet's result that agrees with the coach's outcome may say more than it does.
  const std::string sheet_result = Lowercase(catalog.Cell(entry, "RESULT"));
  const bool outcome_is_overruled = IsOverruled(entry, kOutcome);
  const bool typed_result = outcome_is_overruled || IsOverruled(entry, kTouchdown) ||
                            IsOverruled(entry, kMark) ||
                            (IsTyped(tags, kTouchdown) && tags.result == PlayResult::kTouchdown) ||
                            (IsTyped(tags, kMark) && tags.mark != PlayMark::kNone) ||
                            (typed_outcome && !sheet_result.starts_with(Name(chart.outcome)));
  // A guess must not ride into the sheet's own cell with a correction, unless that has ruled the
  // cell out.
  const bool guess_result =
      tags.reviewed || outcome_is_overruled || (with_guesses && sheet_result.empty());

  const bool typed_gain = tags.gain_source == Source::kCoach ||
                          (typed_outcome && chart.outcome == Outcome::kIncomplete);
  const bool wiped_out = tags.result == PlayResult::kPenalty && !typed_gain;
  return {{"PLAY TYPE", {PlayTypeCell(chart.call), typed_type}},
          {"RESULT", {ResultCell(entry.play, guess_result), typed_result}},
          {"GN/LS", {wiped_out ? "" : WholeNumberCell(chart.gain), typed_gain}}};
}

SheetCells OffenseCells(const Play& play) {
  using enum CorrectionKind;
  const Tags& tags = play.tags;
  const Formation& formation = play.chart.formation;
  const PlayCall& call = play.chart.call;
  const auto named = [](const std::string& by_staff, const std::string& by_filmroom) {
    return by_staff.empty() ? Uppercase(by_filmroom) : by_staff;
  };
  return {{"OFF FORM", {named(tags.staff_formation, formation.name), IsTyped(tags, kFormation)}},
          {"OFF PLAY", {named(tags.staff_play, call.scheme), IsTyped(tags, kCall)}},
          {"OFF STR",
           {formation.strength == Flank::kMiddle ? "BAL" : HudlInitial(formation.strength),
            IsTyped(tags, kStrength)}},
          // Hudl has no M.
          {"PLAY DIR",
           {call.side == Flank::kMiddle ? "" : HudlInitial(call.side), IsTyped(tags, kSide)}},
          {"GAP", {call.gap, IsTyped(tags, kGap)}},
          {"PASS ZONE", {Uppercase(call.pass_zone), IsTyped(tags, kPassZone)}},
          {"DEF FRONT", {play.chart.front.name}}};
}

// These are written only where the coach typed them. A staff's own call outranks filmroom's word.
void AddTypedCells(const Play& play, SheetCells& cells) {
  using enum CorrectionKind;
  const Tags& tags = play.tags;
  const Front& front = play.chart.front;
  const auto add = [&](std::string_view column, CorrectionKind fact, const std::string& text) {
    if (IsTyped(tags, fact)) cells[column] = {text, true};
  };
  if (tags.staff_front.empty()) add("DEF FRONT", kFront, HudlCall(Name(front.alignment)));
  if (tags.staff_coverage.empty()) add("COVERAGE", kCoverage, HudlCall(Name(front.coverage)));
  if (tags.staff_blitz.empty()) add("BLITZ", kBlitz, front.blitz == true ? "YES" : "none");
  add("DEF FRONT", kFrontCall, tags.staff_front);
  add("COVERAGE", kCoverageCall, tags.staff_coverage);
  add("BLITZ", kBlitzCall, tags.staff_blitz);
  add("QTR", kQuarter, tags.quarter);
  add("PERSONNEL", kPersonnel, play.chart.formation.personnel);
  add("BACKFIELD", kBackfield, tags.staff_backfield);
  add("MOTION", kMotion, tags.staff_motion);
  add("BC", kCarrierJersey, tags.staff_carrier);
}

// What filmroom reads of an offense means nothing on a kick, or on a shot of the scoreboard.
bool FitsAnyPlay(std::string_view column) {
  return column == "ODK" || column == "DN" || column == "DIST" || column == tables::kSeriesColumn;
}

// A play's page keeps these folded away, so to confirm the play is not to vouch for them.
bool IsDetail(std::string_view column) {
  return column == "OFF STR" || column == "GAP" || column == "PASS ZONE" || column == "DEF FRONT";
}

// Where no sheet says whose side ODK is from, it is that of the user's team, or else of the one he
// scouts.
std::string OdkByTeam(const Catalog& catalog, const Entry& entry) {
  const Game& game = catalog.games[entry.game];
  const Tags& tags = entry.play.tags;
  const std::string scouted = game.TeamName(game.colors[0] == game.notes.scouted ? 0 : 1);
  for (const std::string& side : {catalog.our_team, game.notes.scouted.empty() ? "" : scouted}) {
    if (!side.empty() && side == tags.team) return "O";
    if (!side.empty() && side == tags.opponent) return "D";
  }
  return "";
}

}  // namespace

PlayCheck CheckOf(const Tags& tags) {
  if (tags.reviewed) return PlayCheck::kConfirmed;
  // A confirmation that has lapsed corrects nothing.
  const bool has_typed_fact = tags.typed.size() > tags.typed.count(CorrectionKind::kConfirm);
  return has_typed_fact ? PlayCheck::kCorrected : PlayCheck::kUnwatched;
}

std::map<std::string_view, SheetCell> SheetCellsOf(const Catalog& catalog, const Entry& entry,
                                                   Guesses guesses) {
  const Play& play = entry.play;
  const bool with_guesses = guesses == Guesses::kWrite || play.tags.reviewed;
  const bool is_kick = play.chart.call.type == PlayType::kKick;
  const bool from_scrimmage = !is_kick && play.tags.odk != "K" && play.tags.odk != "S";

  SheetCells cells = SituationCells(entry, catalog.games[entry.game].notes.flip_odk);
  if (cells["ODK"].text.empty()) cells["ODK"].text = OdkByTeam(catalog, entry);
  cells.merge(ResultCells(catalog, entry, with_guesses));
  cells.merge(OffenseCells(play));
  AddTypedCells(play, cells);
  std::erase_if(cells, [&](const auto& named) {
    const auto& [column, cell] = named;
    // A run up the middle is the one typed fact that Hudl writes as a blank.
    if (cell.replaces) return cell.text.empty() && column != "PLAY DIR";
    const bool fits = from_scrimmage || FitsAnyPlay(column) || (is_kick && column == "PLAY TYPE");
    return !with_guesses || !fits || (guesses == Guesses::kLeaveOut && IsDetail(column));
  });

  // A review's note tells what the film seemed to show, which is a guess too.
  std::string status(Name(play.review.status));
  if (with_guesses && !play.review.flags.empty()) status += ": " + tables::NoteOf(play.review);
  cells[tables::kStatusColumn] = {status, true};
  cells[kCheckColumn] = {std::string(Name(CheckOf(play.tags))), true};
  return cells;
}

}  // namespace filmroom::pipeline
