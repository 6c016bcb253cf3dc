#include "pipeline/ingest/film_doubts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::pipeline {
namespace {

using tracking::FieldFit;
using tracking::Misfit;

// Worn ticks at night reach 0.4. Under the wrong code, only the sidelines' are found.
constexpr double kLeastTicksFound = 0.35;

constexpr double kLeastShareObserved = 0.5;
constexpr double kAroundSnapS = 1;

bool SeenBetween(const Track& track, double from_s, double to_s) {
  return std::ranges::any_of(track.samples, [&](const TrackSample& sample) {
    return sample.observed && sample.time_s >= from_s && sample.time_s <= to_s;
  });
}

// Of the positions that lie in the picture.
double ShareObserved(std::span<const Track> tracks, std::span<const FieldOfView> views,
                     double from_s, double to_s) {
  int in_view = 0;
  int observed = 0;
  for (const FieldOfView& view : views) {
    if (view.time_s < from_s || view.time_s > to_s) continue;
    for (const Track& track : tracks) {
      if (view.Outside(track.At(view.time_s)) > 0) continue;
      ++in_view;
      observed += track.ObservedAt(view.time_s) ? 1 : 0;
    }
  }
  return observed / std::max(1.0 * in_view, 1.0);
}

}  // namespace

std::string ReasonFor(Misfit misfit) {
  switch (misfit) {
    case Misfit::kNoField:
      break;
    case Misfit::kTightView:
      return "a tight view, which shows too little of the field; use the wide clip of this play";
    case Misfit::kEndZoneView:
      return "an end-zone view; use the sideline clip of this play, or give --calibration";
    case Misfit::kNoYardLines:
      return "no football field was found: there is turf, but no yard lines; give --calibration";
  }
  return "no football field was found; film from the sideline, with the yard lines in view";
}

void DoubtFit(const FieldFit& fit, Play& play) {
  if (!fit.field_is_certain) play.Doubt("the field's code is a guess; give it with --field");
  if (!fit.camera_is_certain) play.Doubt("the field's marks fit more than one camera");
  if (fit.basis == FieldFit::Basis::kPlayerSizes) {
    play.Doubt(
        "no yard lines are seen, so distances are judged by the players' sizes; give "
        "--calibration");
  } else if (fit.camera.ticks_found < kLeastTicksFound) {
    play.Doubt(fit.basis == FieldFit::Basis::kCalibration
                   ? "no hash marks confirm the calibration"
                   : "few hash marks lie where this field's code puts them");
  }
}

void DoubtTracks(const TrackedShot& tracked, Play& play) {
  if (tracked.opens_after_snap) play.Doubt("it opens just after the snap");
  if (!tracked.teams_are_clear.value_or(true)) {
    play.Doubt("the teams are not lined up, or their colours are too alike");
  }
  const double from_s = play.chart.snap_s.value_or(play.footage.picture_time_s);
  const double to_s = play.chart.end_s.value_or(from_s);
  int unseen_at_snap = 0;
  for (size_t i = 0; i < play.tracks.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    const Track& track = play.tracks[i];
    // A hidden lineman's place follows from the formation. Nobody else's does.
    if (player.side == Side::kOffense && !player.on_offensive_line() &&
        !SeenBetween(track, from_s - kAroundSnapS, from_s + kAroundSnapS)) {
      ++unseen_at_snap;
    }
    if (player.player == play.chart.carrier && !SeenBetween(track, to_s - 1, to_s)) {
      play.Doubt("the carrier is not seen at the end");
    }
  }
  if (unseen_at_snap > 0) {
    play.Doubt(fmt::format("{} of the offense not seen at the snap", unseen_at_snap));
  }
  const std::optional<Filming>& filming = tracked.recording.filming;
  if (play.chart.end_s && filming &&
      ShareObserved(play.tracks, filming->views, from_s, to_s) < kLeastShareObserved) {
    play.Doubt("the players are hidden for much of the play");
  }
}

}  // namespace filmroom::pipeline
