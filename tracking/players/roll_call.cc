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
constexpr double kOpenGroundYd = 1.1;
// A faint track in line with a better one is his upper half, detected by itself.
constexpr double kFaintShare = 0.3;
constexpr double kEchoDeviations = 4;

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
  std::vector<std::pair<double, const RoughTrack*>> attested;
  for (const RoughTrack& track : rough) {
    const double attestation = Attestation(snapshots, track, time_s);
    if (attestation > 0) attested.emplace_back(attestation, &track);
  }
  std::ranges::stable_sort(attested, std::greater(), [](const auto& entry) { return entry.first; });

  std::vector<KnownPlayer> players;
  for (const auto& [attestation, candidate] : attested) {
    const Track& track = candidate->track;
    const Vec2 position = track.At(time_s);
    const Vec2 velocity = (position - track.At(time_s - 0.3)) / 0.3;
    const bool present = track.Covers(time_s);
    // A chain that broke off while he ran says nothing of where he is now.
    const double last_s = track.samples.back().time_s;
    const bool ran_off = last_s < time_s - 0.2 && Distance(position, track.At(last_s - 0.5)) > 1;
    const auto [snapshot, sighting] = candidate->links.back();
    Measured place = snapshots[snapshot].sightings[sighting].position;
    place.value = position;
    const bool faint = attestation < kFaintShare * attested.front().first;
    const bool taken = std::ranges::any_of(players, [&](const KnownPlayer& other) {
      const Vec2 apart = other.position - position;
      if (faint && std::abs(Cross(apart, place.along)) < kSamePlayerYd &&
          std::abs(Dot(apart, place.along)) < kEchoDeviations * place.deviation_along) {
        return true;
      }
      if (!present) return place.Surprise(other.position, kOpenGroundYd / 2) < 4;
      return other.team == track.team && Distance(other.position, position) < kSamePlayerYd;
    });
    if (!taken && !ran_off && attestation > attested.front().first / 10)
      players.push_back({track.team, position, velocity, true, candidate->chance_of_team});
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
