#include "labeling/review/film_flags.h"

#include <algorithm>

namespace filmroom::labeling {
namespace {

// The share of the positions inside the picture that were observed.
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

void FlagRegistration(const RegistrationQuality& quality, const ReviewOptions& options,
                      Review& review) {
  using enum ReviewReason;
  if (!quality.field_is_certain) review.Flag(kFieldGuessed);
  if (!quality.camera_is_certain) review.Flag(kRivalCameras);
  if (quality.basis == CameraBasis::kPlayerSizes) {
    review.Flag(kScaledByPlayers);
  } else if (quality.ticks_found < options.min_ticks_found) {
    review.Flag(quality.basis == CameraBasis::kCalibration ? kCalibrationUnconfirmed
                                                           : kFewHashMarks);
  }
}

void FlagUnseenPlayers(const Filming& filming, const ReviewOptions& options, ChartedPlay& play) {
  constexpr double kWindowS = 1;
  const double from_s = play.chart.snap_s.value_or(play.tracks.front().samples.front().time_s);
  const double to_s = play.chart.end_s.value_or(from_s);
  int unseen_at_snap = 0;
  for (size_t i = 0; i < play.tracks.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    const Track& track = play.tracks[i];
    // A hidden lineman's place follows from the formation, but nobody else's does.
    if (player.side == Side::kOffense && !player.on_offensive_line() &&
        !track.ObservedBetween(from_s - kWindowS, from_s + kWindowS))
      ++unseen_at_snap;
    if (player.player == play.chart.carrier && !track.ObservedBetween(to_s - kWindowS, to_s))
      play.review.Flag(ReviewReason::kCarrierNotSeen);
  }
  if (unseen_at_snap > 0)
    play.review.Flag(ReviewReason::kOffenseNotSeen, {std::to_string(unseen_at_snap)});
  if (play.chart.end_s &&
      ShareObserved(play.tracks, filming.views, from_s, to_s) < options.min_share_observed)
    play.review.Flag(ReviewReason::kPlayersHidden);
}

// The fastest that any player is seen to run for half a second, within some time.
double FastestRun(std::span<const Track> tracks, double from_s, double to_s) {
  constexpr double kKeptUpS = 0.5;
  double fastest = 0;
  for (const Track& track : tracks) {
    for (const TrackSample& sample : track.samples) {
      const double end_s = sample.time_s + kKeptUpS;
      if (sample.time_s < from_s || end_s > to_s || !sample.observed || !track.ObservedAt(end_s))
        continue;
      fastest = std::max(fastest, Distance(sample.position, track.At(end_s)) / kKeptUpS);
    }
  }
  return fastest;
}

// Film that was slowed afterward repeats its frames. Film that was shot fast does not, but then
// nobody comes off the line at a run. Speed goes with height, so children are not slow motion.
bool IsSlowMotion(const Filming& filming, const ReviewOptions& options, const ChartedPlay& play) {
  constexpr double kSprintS = 3;
  if (filming.repeated_frames > options.max_repeated_frames) return true;
  const Chart& chart = play.chart;
  if (!chart.snap_s || chart.call.type == PlayType::kKick ||
      chart.end_s.value_or(0) < *chart.snap_s + kSprintS)
    return false;
  return FastestRun(play.tracks, *chart.snap_s, *chart.snap_s + kSprintS) <
         options.min_sprint_heights_per_s * filming.player_height_yd;
}

}  // namespace

void FlagFilm(const Filming& filming, const ReviewOptions& options, ChartedPlay& play) {
  if (play.review.skipped()) return;
  if (IsSlowMotion(filming, options, play)) play.review.Flag(ReviewReason::kSlowMotion);
  FlagRegistration(filming.registration, options, play.review);
  if (filming.opens_after_snap) play.review.Flag(ReviewReason::kOpensAfterSnap);
  if (!filming.teams_are_clear.value_or(true)) play.review.Flag(ReviewReason::kUnclearTeams);
  FlagUnseenPlayers(filming, options, play);
}

bool ShowsStartOfPlay(const Filming& filming, const ChartedPlay& play) {
  if (!play.chart.snap_s || filming.opens_after_snap) return false;
  if (filming.registration.basis != CameraBasis::kPlayerSizes) return true;
  // A close-up can pass for a field with no lines, but not for two whole teams that play a down.
  return play.chart.call.type != PlayType::kUnknown &&
         Count(play.tracks) >= 2 * play.PlayedField().players_a_side - 1;
}

}  // namespace filmroom::labeling
