#include "data/tables/drop_back_layout.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "data/base/statistics.h"

namespace filmroom::tables {

void CompleteDropBack(TablePlay& play) {
  constexpr double kSplitYd = 1.45;
  constexpr std::array<const char*, 5> kPositions = {"T", "G", "C", "G", "T"};
  Recording& recording = play.recording;
  const auto passer = std::ranges::find_if(recording.tracks, [&](const Track& track) {
    const auto position = recording.roster_positions.find(track.player);
    return position != recording.roster_positions.end() && position->second == "QB";
  });
  if (passer == recording.tracks.end() || recording.ball || !recording.events.empty()) return;
  const Track quarterback = *passer;
  const TrackSample& snap = quarterback.samples.front();
  recording.events = {{snap.time_s, EventKind::kSnap},
                      {quarterback.samples.back().time_s, EventKind::kThrow}};

  std::vector<double> offense_x;
  std::vector<double> defense_x;
  for (const Track& track : recording.tracks)
    (track.team == quarterback.team ? offense_x : defense_x).push_back(track.At(snap.time_s).x);
  if (Count(offense_x) + Count(kPositions) > recording.field.players_a_side) return;
  // The center stands before the quarterback, level with the foremost receiver.
  const double forward = Median(defense_x) > snap.position.x ? 1 : -1;
  const double line_x = Quantile(offense_x, forward > 0 ? 1 : 0);
  for (int i = 0; i < Count(kPositions); ++i) {
    const Vec2 place = {line_x - forward * (i == 2 ? -0.2 : 0.3),
                        snap.position.y + (i - 2) * kSplitYd};
    Track& lineman =
        recording.tracks.emplace_back(Track{"lineman-" + std::to_string(i + 1), quarterback.team});
    for (const TrackSample& sample : quarterback.samples)
      lineman.samples.push_back({sample.time_s, place, false});
    recording.roster_positions[lineman.player] = kPositions.at(i);
  }
}

}  // namespace filmroom::tables
