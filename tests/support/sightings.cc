#include "tests/support/sightings.h"

#include <random>

#include "pipeline/ingest/film_play.h"
#include "tests/support/scripts.h"
#include "tracking/players/teams.h"

namespace filmroom {

using tracking::Measured;

std::vector<tracking::Snapshot> Sight(const std::vector<Track>& truth, const Hidden& hidden) {
  std::mt19937 dice(12);
  std::normal_distribution<double> noise(0, 0.12);
  std::vector<tracking::Snapshot> snapshots;
  for (int tick = 0; tick * kTickS <= truth.front().samples.back().time_s; ++tick) {
    const double time_s = tick * kTickS;
    tracking::Snapshot snapshot{time_s, kPressBox, {}, cv::Mat1b(136, 240, uchar{0})};
    for (const Track& track : truth) {
      if (hidden && hidden(track, time_s)) continue;
      tracking::Sighting sighting{
          {track.At(time_s) + Vec2{noise(dice), noise(dice)}, {0, 1}, 0.3, 0.2}, 0.7};
      sighting.uniform[3] = 40 * track.team + 20 * noise(dice);
      const Vec2 velocity = (track.At(time_s) - track.At(time_s - kTickS)) / kTickS;
      // A man who holds his ground in a play still struggles.
      const double struggle = Distance(track.At(time_s), track.At(0)) > 0.3 ? 0.9 : 0;
      if (tick > 0)
        sighting.movement = {Measured::Round(velocity, 1), std::max(Norm(velocity), struggle)};
      snapshot.sightings.push_back(sighting);
    }
    snapshots.push_back(snapshot);
  }
  SplitTeams(snapshots);
  return snapshots;
}

Play ChartSightings(std::vector<tracking::Snapshot> snapshots) {
  tracking::RegisteredShot shot{{.field = KnownFields().front(),
                                 .camera = {.mount = kPressBox.mount, .ticks_found = 1},
                                 .x_is_absolute = true},
                                std::move(snapshots)};
  const pipeline::TrackedShot tracked = pipeline::TrackShot(shot);
  return LabelShot(shot, tracked, LabelingKnowledge());
}

}  // namespace filmroom
