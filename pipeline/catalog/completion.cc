#include "pipeline/catalog/completion.h"

#include "labeling/review/chart_chance.h"
#include "pipeline/catalog/game_reading.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {

void Complete(const Entry& entry, Play& play) {
  play.tags = entry.play.tags;
  if (play.review.skipped() && !entry.reading) return;
  const bool unplaced = !play.chart.yards_to_goal;
  if (entry.hash != Flank::kUnknown && (unplaced || play.chart.hash == Flank::kUnknown))
    play.chart.hash = entry.hash;
  if (unplaced && entry.yards_to_goal && play.chart.scrimmage.direction != Direction::kUnknown)
    PlaceBall(*entry.yards_to_goal, play);
  const bool from_scrimmage =
      play.chart.call.type == PlayType::kRun || play.chart.call.type == PlayType::kPass;
  if (from_scrimmage && !play.tags.reviewed && (play.tags.odk == "K" || play.tags.odk == "S"))
    play.review.Flag(ReviewReason::kSheetDisagrees, {play.tags.odk});
  ApplyReading(entry, play);
  labeling::AssessChart(play.chart, play.tags.reviewed, play.review);
}

void Complete(Entry& entry) {
  const std::optional<double> gain_of_clip = entry.play.chart.gain;
  Complete(entry, entry.play);
  TagResultAndSources(entry, gain_of_clip);
}

}  // namespace filmroom::pipeline
