#include "pipeline/catalog/format_1_recording.h"

#include <algorithm>

#include "tracking/association/registered_shot.h"

namespace filmroom::pipeline {
namespace {

Filming FilmingOf(const Play& play) {
  const Footage& footage = play.footage;
  const Chart& chart = play.chart;

  const auto snap = std::ranges::find(chart.confidences, "snap_s", &Confidence::label);
  Filming filming{chart.snap_s, snap == chart.confidences.end() ? 0 : snap->value};
  for (const auto& [time_s, aim] : footage.aims)
    filming.views.push_back(tracking::ViewOf({footage.rig, aim}, time_s));
  return filming;
}

// A table's ball, events and roster are not stored, so what was read from them stands in.
void RecallTable(const Chart& chart, Recording& recording) {
  recording.events = chart.events;
  const auto recall = [&](bool happened, EventKind kind) {
    if (happened) recording.events.push_back({chart.snap_s.value_or(0), kind});
  };
  recall(chart.call.type == PlayType::kKick, EventKind::kKick);
  recall(chart.call.play_action == true, EventKind::kPlayAction);
  std::ranges::stable_sort(recording.events, {}, &Event::time_s);
  for (const PlayerChart& player : chart.players) {
    if (recording.overrides.roles.contains(player.player)) continue;
    if (player.role == "QB") recording.roster_positions[player.player] = "QB";
    if (player.on_offensive_line()) recording.roster_positions[player.player] = "OL";
  }
}

}  // namespace

Recording ReconstructRecording(const Play& stored, const Overrides& overrides) {
  const bool filmed = !stored.footage.aims.empty();
  Recording recording{
      .field = FieldOf(stored.field),
      .x_is_absolute = !filmed || stored.chart.yards_to_goal || stored.appearance.is_clear,
      .tracks = stored.tracks,
      .overrides = overrides};
  if (filmed) {
    recording.filming = FilmingOf(stored);
    for (Track& track : recording.tracks) {
      for (TrackSample& sample : track.samples)
        sample.covariance =
            Covariance2d::Along(tracking::ErrorNear(sample.position, stored.footage.rig));
    }
  } else {
    RecallTable(stored.chart, recording);
  }
  return recording;
}

void KeepLostFlags(const Review& stored, const Review& uncorrected, Review& relabeled) {
  for (const ReviewFlag& flag : stored.flags) {
    if (std::ranges::count(uncorrected.flags, flag) + std::ranges::count(relabeled.flags, flag) ==
        0)
      relabeled.Flag(flag.reason, flag.details);
  }
}

}  // namespace filmroom::pipeline
