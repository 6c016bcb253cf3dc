#include "tracking/players/teams.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kMostUniformsClustered = 1500;

constexpr double kLinedUpS = 1.5;
// Players have not yet crossed the line this long after the snap.
constexpr double kStillOnsideS = 0.3;
constexpr double kClearOfLineYd = 0.8;
constexpr size_t kFewestExamples = 5;

using Teams = std::array<std::vector<Uniform>, 2>;

void Recolour(std::span<Snapshot> snapshots, const TeamColours& colours) {
  for (Snapshot& snapshot : snapshots) {
    for (Sighting& sighting : snapshot.sightings) {
      sighting.team_log_odds = colours.LogOdds(sighting.uniform);
    }
  }
}

// Returns the share of the examples that the learned colours get right.
double RecolourLike(const Teams& teams, std::span<Snapshot> snapshots) {
  if (std::min(teams[0].size(), teams[1].size()) < kFewestExamples) return 0;
  const TeamColours colours = TeamColours::Learn(teams[0], teams[1]);
  Recolour(snapshots, colours);
  const auto is_team_1 = [&](const Uniform& uniform) { return colours.LogOdds(uniform) > 0; };
  const auto right = Count(teams[0]) - std::ranges::count_if(teams[0], is_team_1) +
                     std::ranges::count_if(teams[1], is_team_1);
  return static_cast<double>(right) / (Count(teams[0]) + Count(teams[1]));
}

}  // namespace

void SplitTeams(std::span<Snapshot> snapshots) {
  std::vector<Uniform> clear;
  for (const Snapshot& snapshot : snapshots) {
    for (const Sighting& sighting : snapshot.sightings) {
      if (sighting.score >= kConfidentScore) clear.push_back(sighting.uniform);
    }
  }
  Recolour(snapshots, TeamColours::Discover(EvenSample(clear, kMostUniformsClustered)));
}

void SplitTeamsByKits(std::span<Snapshot> snapshots, std::span<const Kit> kits) {
  Teams teams;
  for (const Kit& kit : kits) teams.at(kit.team).emplace_back(kit.colours.data());
  RecolourLike(teams, snapshots);
}

double SplitTeamsAtLine(std::span<Snapshot> snapshots, double snap_s, double line_x) {
  Teams sides;  // left, then right
  double team_1_on_right = 0;
  for (const Snapshot& snapshot : snapshots) {
    if (snapshot.time_s < snap_s - kLinedUpS || snapshot.time_s > snap_s + kStillOnsideS) continue;
    for (const Sighting& sighting : snapshot.sightings) {
      const double offset = sighting.position.value.x - line_x;
      if (sighting.score < kConfidentScore || std::abs(offset) < kClearOfLineYd) continue;
      sides[offset < 0 ? 0 : 1].push_back(sighting.uniform);
      team_1_on_right += std::copysign(1, offset) * (sighting.ChanceOfTeam(1) - 0.5);
    }
  }
  if (team_1_on_right < 0) std::swap(sides[0], sides[1]);
  return RecolourLike(sides, snapshots);
}

}  // namespace filmroom::tracking
