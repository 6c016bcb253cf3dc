#include "pipeline/ingest/shot_work.h"

#include <utility>

#include "pipeline/ingest/film_doubts.h"
#include "tracking/film/look.h"
#include "tracking/players/teams.h"

namespace filmroom::pipeline {

using Basis = tracking::FieldFit::Basis;

ShotWork::ShotWork(std::vector<tracking::Evidence> frames, tracking::FieldHints hints,
                   std::vector<Kit> game_kits)
    : frames_(std::move(frames)),
      hints_(std::move(hints)),
      game_kits_(std::move(game_kits)),
      from_s_(frames_.front().time_s),
      to_s_(frames_.back().time_s) {}

void ShotWork::Register(const tracking::Networks& networks) {
  std::vector<tracking::Evidence> frames = std::exchange(frames_, {});
  look_ = tracking::LookOf(frames);
  if (hints_.field) look_.field = hints_.field->code;
  auto fit = FitField(frames, hints_, networks);
  if (auto* found = std::get_if<tracking::FieldFit>(&fit)) {
    if (found->field_is_certain) look_.field = found->field.code;
    shot_ = RegisterShot(std::move(frames), std::move(*found));
  } else {
    misfit_ = std::get<tracking::Misfit>(fit);
  }
}

void ShotWork::Track() {
  if (!shot_) return;
  tracking::SplitTeamsByKits(shot_->snapshots, game_kits_);
  tracked_ = TrackShot(*shot_);
  tracking::NameTeams(look_.kits, shot_->snapshots);
  look_.is_clear = IsClear();
}

bool ShotWork::IsClear() const {
  if (!shot_) return false;
  const tracking::FieldFit& fit = shot_->fit;
  return fit.basis == Basis::kCalibration ||
         (fit.field_is_certain && fit.camera_is_certain && fit.x_is_absolute &&
          tracked_.teams_are_clear.value_or(false));
}

ShotPlay ShotWork::Label(const labeling::Knowledge& knowledge) const {
  Play play = shot_ ? LabelShot(*shot_, tracked_, knowledge) : Play();
  const bool measured = shot_ && shot_->fit.basis != Basis::kPlayerSizes;
  const bool snapped = play.chart.snap_s.has_value();
  if (!measured && !snapped) play = {.status = Status::kSkipped, .note = ReasonFor(misfit_)};
  // No other clip can help a view that is of no use.
  if (misfit_ == tracking::Misfit::kNoYardLines) play.look = look_;
  play.origin = {.from_s = from_s_, .to_s = to_s_};
  // A close-up can pass for a field with no lines, but not for two whole teams that play a down.
  const bool whole = snapped && play.chart.call.type != PlayType::kUnknown &&
                     std::ssize(play.tracks) >= 2 * shot_->fit.field.players_a_side - 1;
  return {std::move(play), (measured || whole) && snapped && !tracked_.opens_after_snap};
}

}  // namespace filmroom::pipeline
