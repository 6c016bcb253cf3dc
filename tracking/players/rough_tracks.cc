#include "tracking/players/rough_tracks.h"

#include <algorithm>
#include <cmath>
#include <string>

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
  Vec2 velocity;
  double team_votes = 0;
  double score_sum = 0;

  double Cost(const Sighting& sighting, double time_s) const {
    const double gap_s = time_s - fixes.back().time_s;
    if (gap_s > kLongestGapS) return 2 * kGate;
    // A new chain's speed is unknown, and a fast one's less certain.
    const double slack_yd = 0.2 + gap_s * (fixes.size() < 3 ? 3 : 1 + Norm(velocity) / 4);
    return sighting.Surprise(fixes.back().position + gap_s * velocity, slack_yd) + 8 * gap_s -
           std::log(sighting.ChanceOfTeam(team_votes > 0 ? 1 : 0) * sighting.score);
  }

  void Add(const Sighting& sighting, double time_s) {
    fixes.push_back({time_s, sighting.position, sighting.deviation_along_yd});
    const Fix& earlier = fixes[std::max(Count(fixes) - 5, 0)];
    // The added time shrinks the speed of a short chain, which is mostly noise.
    velocity = (sighting.position - earlier.position) / (time_s - earlier.time_s + 0.1);
    team_votes += sighting.ChanceOfTeam(1) - 0.5;
    score_sum += sighting.score;
  }
};

void Extend(std::vector<Chain>& chains, const Snapshot& snapshot) {
  std::vector<Sighting> sightings = snapshot.sightings;
  std::erase_if(sightings, [](const Sighting& s) { return s.score < kFaintestLinked; });
  std::vector<std::vector<double>> costs;
  for (const Sighting& sighting : sightings) {
    auto& row = costs.emplace_back();
    for (const Chain& chain : chains) row.push_back(chain.Cost(sighting, snapshot.time_s));
  }
  const std::vector<int> choice = Assign(costs, kGate);
  for (size_t i = 0; i < sightings.size(); ++i) {
    if (choice[i] != kUnassigned) {
      chains[choice[i]].Add(sightings[i], snapshot.time_s);
    } else if (sightings[i].score >= 0.8 * kConfidentScore) {
      chains.emplace_back().Add(sightings[i], snapshot.time_s);
    }
  }
}

}  // namespace

std::vector<Track> LinkSightings(std::span<const Snapshot> snapshots) {
  std::vector<Chain> chains;
  for (const Snapshot& snapshot : snapshots) Extend(chains, snapshot);

  std::vector<Track> tracks;
  for (const Chain& chain : chains) {
    if (Count(chain.fixes) < std::min(kFewestSightings, Count(snapshots)) ||
        chain.score_sum < 0.8 * kConfidentScore * Count(chain.fixes)) {
      continue;
    }
    Track track{std::to_string(tracks.size() + 1), chain.team_votes > 0 ? 1 : 0};
    const std::vector<Vec2> path = SmoothPath(chain.fixes);
    for (size_t i = 0; i < path.size(); ++i)
      track.samples.push_back({chain.fixes[i].time_s, path[i]});
    tracks.push_back(std::move(track));
  }
  return tracks;
}

}  // namespace filmroom::tracking
