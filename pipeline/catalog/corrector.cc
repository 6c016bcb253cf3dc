#include "pipeline/catalog/corrector.h"

#include <fmt/format.h>

#include <mutex>

#include "data/base/text.h"
#include "data/library/corrections.h"
#include "data/tables/sheet_values.h"
#include "labeling/charting/typed_facts.h"
#include "labeling/review/chart_chance.h"
#include "pipeline/catalog/correction_set.h"
#include "pipeline/catalog/relabeling.h"

namespace filmroom::pipeline {
namespace {

// Format 1 did not keep a table's ball and events. They told more than its tracks can, so who got
// the ball and the outcome stand.
void KeepWhatTableShowed(const library::StoredPlay& file, const CorrectionSet& set,
                         Overrides& overrides) {
  if (file.recording || !file.play.footage.aims.empty() ||
      overrides.direction != Direction::kUnknown || !overrides.carrier.empty())
    return;
  overrides.carrier = set.ball_player();
  if (overrides.outcome == Outcome::kUnknown) overrides.outcome = file.play.chart.outcome;
}

void TagAsCorrected(const CorrectionSet& set, Tags& tags) {
  using enum CorrectionKind;
  const auto source = [](bool is_corrected) {
    return is_corrected ? Source::kCoach : Source::kNone;
  };
  tags.typed = set.facts();
  tags.mark = labeling::MarkOf(tags.typed);
  tags.down = tables::WholeNumberIn(set.ValueOf(kDown));
  tags.distance = tables::WholeNumberIn(set.ValueOf(kDistance));
  tags.down_source = source(tags.down.has_value());
  tags.outcome_source = source(tags.typed.contains(kOutcome));
  tags.gain_source = source(tags.typed.contains(kGain) || set.ValueOf(kTouchdown) == "yes");
  tags.staff_formation = set.ValueOf(kFormation);
  tags.staff_play = set.ValueOf(kCall);
}

}  // namespace

struct Corrector::Shared {
  explicit Shared(Resources where) : resources(std::move(where)) {}

  Resources resources;
  std::mutex mutex;
  std::optional<labeling::LabelingModels> models;
};

Corrector::Corrector(library::Library library, Resources resources)
    : library_(std::move(library)), shared_(std::make_shared<Shared>(std::move(resources))) {}

const Resources& Corrector::resources() const { return shared_->resources; }

const labeling::LabelingModels& Corrector::models() const {
  const std::lock_guard lock(shared_->mutex);
  if (!shared_->models) shared_->models.emplace(shared_->resources);
  return *shared_->models;
}

Play Corrector::Load(const std::string& id, const Overrides& rulings) const {
  return Apply(library_.LoadStored(id), LoadCorrections(library_, id), rulings);
}

Play Corrector::Apply(const library::StoredPlay& file, std::span<const Correction> corrections,
                      const Overrides& rulings) const {
  const Play& stored = file.play;
  if (corrections.empty() && rulings == Overrides()) return stored;
  const CorrectionSet set(stored, corrections);
  RecordingChanges changes{set.tracks(), set.OverridesWith(rulings),
                           ParseNumber(set.ValueOf(CorrectionKind::kLine))};
  const bool changes_labels =
      changes.overrides != Overrides() || changes.tracks != stored.tracks || changes.yards_to_goal;
  KeepWhatTableShowed(file, set, changes.overrides);
  Play play = changes_labels && !stored.tracks.empty() ? Relabel(file, changes, models()) : stored;

  TagAsCorrected(set, play.tags);
  labeling::ApplyMark(play.tags.mark, play);
  labeling::ApplyFacts(set.facts(), play, play.tags);
  for (PlayerChart& player : play.chart.players) {
    if (const auto typed = set.jerseys().find(player.player); typed != set.jerseys().end())
      player.jersey = typed->second;
  }

  const std::string confirmed = set.ValueOf(CorrectionKind::kConfirm);
  play.tags.reviewed = confirmed == ConfirmedFacts(stored);
  if (play.tags.reviewed) {
    TrustAsConfirmed(play);
  } else if (set.lost_a_player()) {
    play.review.Flag(ReviewReason::kCorrectedPlayerLost);
  } else if (!confirmed.empty()) {
    play.review.Flag(ReviewReason::kConfirmationLapsed);
  }
  labeling::AssessChart(play.chart, play.tags.reviewed, play.review);
  return play;
}

void TrustAsConfirmed(ChartedPlay& play) {
  play.review.Withdraw(
      [](ReviewReason reason) { return reason != ReviewReason::kUnknownYardLine; });
  if (play.chart.chances.known() && !play.review.skipped())
    play.chart.chances = labeling::CertainChances(play.chart);
}

std::string ConfirmedFacts(const Play& stored) {
  const Chart& chart = stored.chart;
  return fmt::format("{}/{}/{}/{}/{}", Name(chart.scrimmage.direction), chart.formation.receivers,
                     Name(chart.call.type), Name(chart.call.side), Name(chart.outcome));
}

}  // namespace filmroom::pipeline
