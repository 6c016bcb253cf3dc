#include "pipeline/catalog/completion.h"

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/review/chart_chance.h"
#include "pipeline/catalog/fact_sources.h"
#include "pipeline/catalog/game_reading.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

// For a play whose next snap is not known.
PlayResult ResultAlone(const Play& play, bool may_score) {
  const Chart& chart = play.chart;
  if (chart.call.kick == Kick::kPunt) return PlayResult::kPunt;
  if (chart.outcome == Outcome::kInterception) return PlayResult::kInterception;
  if (!chart.gain) return PlayResult::kNone;
  if (may_score && chart.yards_to_goal && *chart.gain >= *chart.yards_to_goal)
    return PlayResult::kTouchdown;
  const int distance = play.tags.distance.value_or(0);
  return distance > 0 && Round(*chart.gain) >= distance ? PlayResult::kFirstDown
                                                        : PlayResult::kNone;
}

PlayResult ResultOf(const Entry& entry, const TypedFacts& stated) {
  using enum CorrectionKind;
  const Play& play = entry.play;
  const auto touchdown = stated.find(kTouchdown);
  if (play.tags.mark == PlayMark::kPenalty) return PlayResult::kPenalty;
  if (touchdown != stated.end() && touchdown->second == "yes") return PlayResult::kTouchdown;
  const PlayResult alone = ResultAlone(play, /*may_score=*/touchdown == stated.end());
  const PlayResult result = entry.reading ? entry.reading->result.value_or(alone) : alone;
  if (play.chart.call.type == PlayType::kKick) return result;
  // The game explains a spot that it did not expect by a penalty or a score. A person knows better.
  const bool is_guess = result == PlayResult::kPenalty || result == PlayResult::kTouchdown;
  const bool is_stated = stated.contains(kGain) || stated.contains(kTouchdown) ||
                         (stated.contains(kMark) && play.tags.mark == PlayMark::kNone);
  return (is_guess || alone == PlayResult::kTouchdown) && is_stated ? alone : result;
}

void CompleteWith(const TypedFacts& stated, const Entry& entry, Play& play) {
  play.tags = entry.play.tags;
  play.tags.mark = labeling::MarkOf(stated);
  if (!play.tags.typed.contains(CorrectionKind::kMark)) labeling::ApplyMark(play.tags.mark, play);
  if (const auto line = stated.find(CorrectionKind::kLine);
      line != stated.end() && play.chart.scrimmage.direction != Direction::kUnknown)
    PlaceBall(ParseNumber(line->second).value(), play);
  ApplyReading(entry, play);
  labeling::ApplyFacts(stated, play, play.tags);
  if (play.tags.row_only || (play.review.skipped() && !entry.reading)) return;
  if (play.tags.reviewed && !entry.row_facts.empty()) TrustAsConfirmed(play);
  labeling::AssessChart(play.chart, play.tags.reviewed, play.review);
  FlagDisputes(entry, play);
}

}  // namespace

void Complete(const Entry& entry, Play& play) { CompleteWith(StatedFacts(entry), entry, play); }

void Complete(Entry& entry) {
  const TypedFacts stated = StatedFacts(entry);
  const std::optional<double> gain_of_clip = entry.play.chart.gain;
  CompleteWith(stated, entry, entry.play);
  Tags& tags = entry.play.tags;
  const Chart& chart = entry.play.chart;
  tags.result = ResultOf(entry, stated);
  const Source of_chart = tags.row_only                  ? Source::kSheet
                          : entry.rulings == Overrides() ? Source::kClip
                                                         : Source::kGame;
  if (chart.outcome != Outcome::kUnknown) {
    // An outcome that had to change to fit a stated gain is as good as stated.
    const bool was_fitted = entry.disputed.contains(CorrectionKind::kGain) &&
                            entry.rulings.outcome != Outcome::kUnknown;
    tags.outcome_source = std::max(
        {StatedBy(entry, CorrectionKind::kOutcome), was_fitted ? Source::kSheet : of_chart});
  }
  if (!chart.gain) return;
  const bool scores = tags.result == PlayResult::kTouchdown;
  tags.gain_source =
      std::max({StatedBy(entry, CorrectionKind::kGain),
                scores ? StatedBy(entry, CorrectionKind::kTouchdown) : Source::kNone,
                chart.gain != gain_of_clip ? Source::kGame : Source::kNone, of_chart});
}

}  // namespace filmroom::pipeline
