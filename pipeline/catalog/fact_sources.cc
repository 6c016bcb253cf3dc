#include "pipeline/catalog/fact_sources.h"

#include <fmt/core.h>

#include <cmath>

#include "data/base/text.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/scouting/situation.h"

namespace filmroom::pipeline {
namespace {

// Film is not expected to give the same whole yard as a person.
bool FilmAgrees(CorrectionKind fact, const std::string& filmed, const std::string& typed) {
  constexpr double kGainErrorYd = 2;
  const double first = ParseNumber(filmed).value_or(0);
  const double second = ParseNumber(typed).value_or(0);
  if (fact == CorrectionKind::kGain) return std::abs(first - second) <= kGainErrorYd;
  if (fact == CorrectionKind::kLine) return labeling::YardLinesAgree(first, second);
  return filmed == typed;
}

std::string InCoachsWords(CorrectionKind fact, const std::string& value, const Play& play) {
  const double yards = ParseNumber(value).value_or(0);
  if (fact == CorrectionKind::kGain) return fmt::format("{:+}", yards);
  if (fact != CorrectionKind::kLine) return value == Name(Outcome::kRush) ? "run" : value;
  return labeling::YardLineText(yards, FieldOf(play.field));
}

// The source of a fact that is not among the stated ones.
Source UnstatedSource(CorrectionKind fact, const Entry& entry, const Tags& tags, bool as_filmed) {
  const auto of_name = [&](std::string_view word) {
    return tags.carried.find(word) == std::string::npos ? Source::kSheet : Source::kGame;
  };
  switch (fact) {
    case CorrectionKind::kDown:
    case CorrectionKind::kDistance:
      return tags.down_source;
    case CorrectionKind::kOutcome:
    case CorrectionKind::kType:
      return std::max(tags.outcome_source, Source::kClip);
    case CorrectionKind::kGain:
    case CorrectionKind::kTouchdown:
      return tags.gain_source;
    case CorrectionKind::kFormation:
      return of_name("formation");
    case CorrectionKind::kCall:
      return of_name("play");
    case CorrectionKind::kQuarter:
      return Source::kSheet;
    case CorrectionKind::kOffense:
      return entry.row ? Source::kSheet : Source::kGame;
    case CorrectionKind::kMark:
      return tags.result == PlayResult::kPenalty ? Source::kGame : Source::kClip;
    case CorrectionKind::kLine:
    case CorrectionKind::kDirection:
    case CorrectionKind::kKick:
      return as_filmed ? Source::kClip : Source::kGame;
    default:
      return Source::kClip;
  }
}

}  // namespace

TypedFacts StatedFacts(const Entry& entry) {
  using enum CorrectionKind;
  const Tags& tags = entry.play.tags;
  if (entry.row_facts.empty()) return tags.typed;
  TypedFacts row = entry.row_facts;
  const PlayMark mark = labeling::MarkOf(row);
  // A scoreboard shot's row says nothing of a play, and a penalty's yards are not the play's gain.
  if (mark == PlayMark::kNoPlay) return tags.typed;
  if (mark == PlayMark::kPenalty && !tags.row_only) row.erase(kGain);
  // Staffs give a kick's yard line either sign.
  if (mark == PlayMark::kKick && !tags.row_only) row.erase(kLine);
  return labeling::Overlay(std::move(row), tags.typed);
}

Source StatedBy(const Entry& entry, CorrectionKind fact) {
  if (entry.play.tags.typed.contains(fact)) return Source::kCoach;
  return entry.row_facts.contains(fact) && StatedFacts(entry).contains(fact) ? Source::kSheet
                                                                             : Source::kNone;
}

TypedFacts DisputedFacts(const Entry& entry) {
  using enum CorrectionKind;
  if (entry.row_facts.empty()) return {};
  TypedFacts stated = StatedFacts(entry);
  if (labeling::MarkOf(stated) == PlayMark::kKick) stated[kType] = Name(PlayType::kKick);
  TypedFacts disputed = labeling::FactsOf(entry.play.chart, {});
  std::erase_if(disputed, [&](const auto& filmed) {
    const CorrectionKind fact = filmed.first;
    const bool matters = fact == kType || fact == kOutcome || fact == kGain || fact == kLine;
    return !matters || !stated.contains(fact) || entry.play.tags.typed.contains(fact) ||
           FilmAgrees(fact, filmed.second, stated.at(fact));
  });
  if (disputed.contains(kOutcome)) disputed.erase(kType);
  return disputed;
}

void FlagDisputes(const Entry& entry, Play& play) {
  if (play.tags.reviewed || play.review.skipped() || !entry.row) return;
  const bool is_kick = play.chart.call.type == PlayType::kKick;
  const bool is_scoreboard_row = play.tags.odk == "S" && play.chart.outcome != Outcome::kUnknown;
  if (is_scoreboard_row)
    play.review.Flag(ReviewReason::kSheetDisagrees, {"mark", "no play", "a play"});
  if (entry.disputed.empty()) return;
  const TypedFacts charted = labeling::FactsOf(play.chart, play.tags);
  for (const auto& [fact, filmed] : entry.disputed) {
    if (!charted.contains(fact)) continue;
    const std::vector<std::string> details = {std::string(Name(fact)),
                                              InCoachsWords(fact, charted.at(fact), play),
                                              InCoachsWords(fact, filmed, play)};
    // Film is seldom wrong about the spot, or about a kick.
    const bool was_turned = entry.rulings.direction != Direction::kUnknown;
    if (fact == CorrectionKind::kLine && was_turned) continue;
    if (fact == CorrectionKind::kLine || is_kick) {
      play.review.Flag(ReviewReason::kSheetDisagrees, details);
    } else {
      play.review.flags.push_back({ReviewReason::kSheetDisagrees, details});
    }
  }
}

PlayMark ShownMark(const Play& play) {
  if (play.tags.mark != PlayMark::kNone) return play.tags.mark;
  const PlayType type = play.chart.call.type;
  if (type == PlayType::kKick) return PlayMark::kKick;
  if (type == PlayType::kUnknown &&
      (play.review.Has(ReviewReason::kBlownDead) || play.review.Has(ReviewReason::kNoSnap)))
    return PlayMark::kNoPlay;
  return play.tags.result == PlayResult::kPenalty ? PlayMark::kPenalty : PlayMark::kNone;
}

std::vector<SourcedFact> FactsWithSources(const Entry& entry, const Play& play, const Chart& clip) {
  const TypedFacts filmed = labeling::FactsOf(clip, {});
  std::vector<SourcedFact> facts;
  Tags shown = play.tags;
  shown.mark = ShownMark(play);
  for (const auto& [fact, value] : labeling::FactsOf(play.chart, shown)) {
    const auto on_film = filmed.find(fact);
    const bool as_filmed = on_film != filmed.end() && FilmAgrees(fact, on_film->second, value);
    const Source stated = play.tags.row_only ? Source::kSheet : StatedBy(entry, fact);
    SourcedFact& sourced = facts.emplace_back(SourcedFact{
        fact, value,
        stated != Source::kNone ? stated : UnstatedSource(fact, entry, play.tags, as_filmed)});
    if (sourced.source > Source::kClip && on_film != filmed.end() && !as_filmed &&
        fact != CorrectionKind::kTouchdown)
      sourced.on_film = on_film->second;
    const auto on_sheet = entry.row_facts.find(fact);
    if (sourced.source == Source::kCoach && on_sheet != entry.row_facts.end() &&
        on_sheet->second != value)
      sourced.on_sheet = on_sheet->second;
  }
  return facts;
}

}  // namespace filmroom::pipeline
