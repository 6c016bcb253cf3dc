#include "labeling/formation/offensive_line.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "labeling/formation/track_queries.h"

namespace filmroom::labeling {
namespace {

// Each confidence is the first reading's chance against its best rival on that question alone.
void AddRival(int offense_team, double confidence, OffensiveLine& line) {
  if (offense_team != line.offense_team)
    line.direction_confidence = std::min(line.direction_confidence, confidence);
  line.roles_confidence = std::min(line.roles_confidence, confidence);
}

std::optional<OffensiveLine> LineOfLineup(const Lineup& lineup) {
  const LineupReading& best = lineup.front();
  OffensiveLine line{best.offense_team, best.scrimmage, {}, 1, 1};
  for (int i = 0; i < Count(best.players) && !best.players[i].role.empty(); ++i)
    line.slots.push_back({best.players[i].role, i, best.players[i].position});
  if (line.slots.size() < 2) return std::nullopt;
  for (const LineupReading& rival : std::span(lineup).subspan(1))
    AddRival(rival.offense_team, best.chance / (best.chance + rival.chance), line);
  return line;
}

std::optional<OffensiveLine> LineOfTracks(const Recording& recording, double snap_s) {
  const std::vector<TrackPoint> present = TrackPointsAt(recording.tracks, snap_s);
  const std::map<std::string, std::string>& roles = recording.overrides.roles;
  std::vector<WeightedPoint> points;
  std::vector<PointPrior> priors;
  for (const TrackPoint& point : present) {
    const Track& track = recording.tracks[point.track];
    points.push_back({.position = point.position,
                      .covariance = track.NearestSample(snap_s).covariance,
                      .team = track.team});
    priors.push_back({RosterGroupOf(recording, track.player),
                      roles.contains(track.player) ? roles.at(track.player) : ""});
  }
  const std::vector<FormationFit> fits = SearchFormations(
      {recording.field, points, priors, std::nullopt, recording.overrides.direction});
  if (fits.empty()) return std::nullopt;
  const FormationFit& best = fits.front();
  OffensiveLine line{best.offense_team, best.scrimmage, best.slots, 1, 1};
  for (Slot& slot : line.slots) {
    if (slot.player) slot.player = present[*slot.player].track;
  }
  for (const FormationFit& rival : std::span(fits).subspan(1))
    AddRival(rival.offense_team, Logistic(rival.cost - best.cost), line);
  return line;
}

// The lineup was read from more than the tracks keep, so it stands unless a ruling goes against it.
bool LineupHolds(const Recording& recording) {
  // An offense is set for a second, so a snap that is moved this little shows the same formation.
  constexpr double kSameLineupS = 0.5;
  if (!recording.filming || recording.filming->lineup.empty()) return false;
  const Filming& filming = *recording.filming;
  const Overrides& overrides = recording.overrides;
  const bool same_snap =
      !overrides.snap_s ||
      (filming.snap_s && std::abs(*overrides.snap_s - *filming.snap_s) <= kSameLineupS);
  const bool same_direction = overrides.direction == Direction::kUnknown ||
                              overrides.direction == filming.lineup.front().scrimmage.direction;
  return same_snap && same_direction && overrides.roles.empty();
}

}  // namespace

std::optional<OffensiveLine> FindLine(const Recording& recording, double snap_s) {
  return LineupHolds(recording) ? LineOfLineup(recording.filming->lineup)
                                : LineOfTracks(recording, snap_s);
}

}  // namespace filmroom::labeling
