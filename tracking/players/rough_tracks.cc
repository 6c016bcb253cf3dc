#include "tracking/players/rough_tracks.h"

#include <algorithm>
#include <cmath>

#include "data/model/assignment.h"
#include "data/model/statistics.h"
#include "tracking/players/smoothing.h"

namespace filmroom::tracking {
namespace {

constexpr double kFaintestLinked = 0.22;
constexpr double kLongestGapS = 0.55;
constexpr double kGate = 12;  // in squared deviations
constexpr int kFewestSightings = 4;

struct Chain {
  std::vector<Fix> fixes;
  std::vector<RoughTrack::Link> links;
  Vec2 velocity;
  double team_votes = 0;
  double score_sum = 0;

  double Cost(const Sighting& sighting, double time_s) const {
    const double gap_s = time_s - fixes.back().time_s;
    // A new chain's speed is unknown, and a fast one's less certain.
    const double slack_yd = 0.2 + gap_s * (fixes.size() < 3 ? 3 : 1 + Norm(velocity) / 4);
    const Vec2 expected = fixes.back().position.value + gap_s * velocity;
    return sighting.position.Surprise(expected, slack_yd) + 8 * gap_s -
           std::log(sighting.ChanceOfTeam(team_votes > 0 ? 1 : 0) * sighting.score);
  }

  void Add(const Sighting& sighting, double time_s, RoughTrack::Link link) {
    fixes.push_back(FixOf(sighting, time_s));
    links.push_back(link);
    const Fix& earlier = fixes[std::max(Count(fixes) - 5, 0)];
    // The added time shrinks the speed of a short chain, which is mostly noise.
    velocity = (sighting.position.value - earlier.position.value) / (time_s - earlier.time_s + 0.1);
    team_votes += sighting.ChanceOfTeam(1) - 0.5;
    score_sum += sighting.score;
  }
};

void Extend(std::vector<Chain>& chains, const Snapshot& snapshot, int at) {
  std::vector<int> open;
  for (int i = 0; i < Count(chains); ++i) {
    if (snapshot.time_s - chains[i].fixes.back().time_s <= kLongestGapS) open.push_back(i);
  }
  std::vector<int> linkable;
  std::vector<std::vector<double>> costs;
  for (int i = 0; i < Count(snapshot.sightings); ++i) {
    if (snapshot.sightings[i].score < kFaintestLinked) continue;
    linkable.push_back(i);
    auto& row = costs.emplace_back();
    for (const int chain : open) {
      row.push_back(chains[chain].Cost(snapshot.sightings[i], snapshot.time_s));
    }
  }
  const std::vector<int> choice = Assign(costs, kGate);
  for (size_t i = 0; i < linkable.size(); ++i) {
    const Sighting& sighting = snapshot.sightings[linkable[i]];
    if (choice[i] != kUnassigned) {
      chains[open[choice[i]]].Add(sighting, snapshot.time_s, {at, linkable[i]});
    } else if (sighting.score >= 0.8 * kConfidentScore) {
      chains.emplace_back().Add(sighting, snapshot.time_s, {at, linkable[i]});
    }
  }
}

}  // namespace

std::vector<RoughTrack> LinkSightings(std::span<const Snapshot> snapshots) {
  std::vector<Chain> chains;
  for (int at = 0; at < Count(snapshots); ++at) Extend(chains, snapshots[at], at);

  std::vector<RoughTrack> tracks;
  for (const Chain& chain : chains) {
    const int length = Count(chain.fixes);
    if (length < std::min(kFewestSightings, Count(snapshots)) ||
        chain.score_sum < 0.8 * kConfidentScore * length) {
      continue;
    }
    Track track{.team = chain.team_votes > 0 ? 1 : 0};
    const std::vector<Vec2> path = SmoothPath(chain.fixes);
    for (int i = 0; i < length; ++i) track.samples.push_back({chain.fixes[i].time_s, path[i]});
    tracks.push_back({std::move(track), chain.links, chain.score_sum / length,
                      0.5 + std::abs(chain.team_votes) / length});
  }
  return tracks;
}

}  // namespace filmroom::tracking
