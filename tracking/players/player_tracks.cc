#include "tracking/players/player_tracks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "data/model/statistics.h"
#include "tracking/players/particle_filter.h"
#include "tracking/players/rough_tracks.h"
#include "tracking/players/smoothing.h"

namespace filmroom::tracking {
namespace {

using Estimates = std::vector<std::vector<Estimate>>;

// A newcomer must be seen for this long with nobody's filter on him, and must appear this soon
// after the anchor: later ones are substitutes and officials.
constexpr double kNewcomerSeenS = 0.7;
constexpr double kNewcomerWithinS = 4;

int NearestSnapshot(std::span<const Snapshot> snapshots, double time_s) {
  const auto nearest = std::ranges::min_element(
      snapshots, {}, [&](const Snapshot& snapshot) { return std::abs(snapshot.time_s - time_s); });
  return static_cast<int>(nearest - snapshots.begin());
}

std::vector<Snapshot> Unclaimed(std::span<const Snapshot> snapshots, const Estimates& estimates) {
  std::vector<Snapshot> rest(snapshots.begin(), snapshots.end());
  for (size_t at = 0; at < rest.size(); ++at) {
    for (const auto& player : estimates) {
      if (player[at].sighting >= 0) rest[at].sightings[player[at].sighting].score = 0;
    }
  }
  return rest;
}

// Starts a filter on the best track that nobody claimed, for each team that is short.
bool AddNewcomers(std::span<const Snapshot> snapshots, const Estimates& estimates, double anchor_s,
                  int players_a_side, std::vector<Start>& starts) {
  std::vector<Track> strays = LinkSightings(Unclaimed(snapshots, estimates));
  std::erase_if(strays, [&](const Track& track) {
    const double first_s = track.samples.front().time_s;
    const double last_s = track.samples.back().time_s;
    return last_s - first_s < kNewcomerSeenS || first_s > anchor_s + kNewcomerWithinS ||
           last_s < anchor_s - kNewcomerSeenS;
  });
  std::ranges::stable_sort(strays, {}, [&](const Track& track) {
    return std::max(track.samples.front().time_s, anchor_s) - 0.05 * Count(track.samples);
  });
  std::array<bool, 2> added = {false, false};
  for (const Track& track : strays) {
    if (added[track.team] ||
        std::ranges::count(starts, track.team, &Start::team) >= players_a_side) {
      continue;
    }
    const double time_s =
        std::clamp(anchor_s, track.samples.front().time_s + 0.2, track.samples.back().time_s - 0.2);
    starts.push_back({track.team, NearestSnapshot(snapshots, time_s), track.At(time_s),
                      (track.At(time_s + 0.2) - track.At(time_s - 0.2)) / 0.4});
    added[track.team] = true;
  }
  return added[0] || added[1];
}

// A filter lags behind a cut, since it knows only the past. Smoothing its sightings does not.
Track Smoothed(std::span<const Snapshot> snapshots, const std::vector<Estimate>& estimates,
               int team) {
  std::vector<Fix> fixes;
  for (size_t at = 0; at < snapshots.size(); ++at) {
    const Estimate& estimate = estimates[at];
    Fix fix{snapshots[at].time_s, estimate.position, 1 + 2 * estimate.deviation_yd};
    if (estimate.sighting >= 0) {
      const Sighting& sighting = snapshots[at].sightings[estimate.sighting];
      fix.position = Lerp(sighting.position, estimate.position, 0.3);
      fix.deviation_yd = sighting.deviation_along_yd;
    }
    fixes.push_back(fix);
  }
  const std::vector<Vec2> path = SmoothPath(fixes);
  Track track{.team = team};
  for (size_t at = 0; at < path.size(); ++at) {
    track.samples.push_back({fixes[at].time_s, path[at], estimates[at].sighting >= 0});
  }
  return track;
}

}  // namespace

std::vector<Track> TrackPlayers(std::span<const Snapshot> snapshots, double anchor_s,
                                std::span<const KnownPlayer> known, int players_a_side) {
  std::vector<Start> starts;
  for (const KnownPlayer& player : known) {
    starts.push_back({player.team, NearestSnapshot(snapshots, anchor_s), player.position,
                      player.velocity, player.seen});
  }
  Estimates estimates = FilterPlayers(snapshots, starts);
  while (AddNewcomers(snapshots, estimates, anchor_s, players_a_side, starts)) {
    estimates = FilterPlayers(snapshots, starts);
  }
  std::vector<Track> tracks;
  for (size_t i = 0; i < starts.size(); ++i) {
    tracks.push_back(Smoothed(snapshots, estimates[i], starts[i].team));
    tracks.back().player = "p" + std::to_string(i + 1);
  }
  return tracks;
}

}  // namespace filmroom::tracking
