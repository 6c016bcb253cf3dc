#include "tracking/players/roll_call.h"

#include <algorithm>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

// Players hold still before the snap, so one who was seen a little earlier is still there.
constexpr double kLookBackS = 1.2;
constexpr double kLookAheadS = 0.4;
constexpr double kSamePlayerYd = 0.6;
// A track that misses the instant is believed only where nobody else stands.
constexpr double kOpenGroundYd = 1.3;

double Attestation(std::span<const Snapshot> snapshots, const RoughTrack& rough, double time_s) {
  double total = 0;
  for (const auto& [snapshot, sighting] : rough.links) {
    const double ahead_s = snapshots[snapshot].time_s - time_s;
    if (ahead_s < -kLookBackS || ahead_s > kLookAheadS) continue;
    total += snapshots[snapshot].sightings[sighting].score * std::exp(-std::abs(ahead_s));
  }
  return total;
}

}  // namespace

std::vector<KnownPlayer> PlayersAround(std::span<const Snapshot> snapshots,
                                       std::span<const RoughTrack> rough, double time_s) {
  std::vector<std::pair<double, const Track*>> attested;
  for (const RoughTrack& track : rough) {
    const double attestation = Attestation(snapshots, track, time_s);
    if (attestation > 0) attested.emplace_back(attestation, &track.track);
  }
  std::ranges::stable_sort(attested, std::greater(), [](const auto& entry) { return entry.first; });

  std::vector<KnownPlayer> players;
  for (const auto& [attestation, track] : attested) {
    const Vec2 position = track->At(time_s);
    const Vec2 velocity = (position - track->At(time_s - 0.3)) / 0.3;
    const bool present = track->Covers(time_s);
    // A chain that broke off while he ran says nothing of where he is now.
    const bool ran_off = !present &&
                         Distance(position, track->At(track->samples.back().time_s - 0.5)) > 1 &&
                         track->samples.back().time_s < time_s - 0.2;
    const int team = track->team;
    const bool taken = std::ranges::any_of(players, [&](const KnownPlayer& other) {
      return other.team == team &&
             Distance(other.position, position) < (present ? kSamePlayerYd : kOpenGroundYd);
    });
    if (!taken && !ran_off && attestation > attested.front().first / 10)
      players.push_back({team, position, velocity});
  }
  return players;
}

double ClearestMoment(std::span<const Snapshot> snapshots) {
  const auto clarity = [](const Snapshot& snapshot) {
    return std::ranges::count_if(snapshot.sightings,
                                 [](const Sighting& s) { return s.score > kConfidentScore; });
  };
  return std::ranges::max_element(snapshots, {}, clarity)->time_s;
}

}  // namespace filmroom::tracking
