#pragma once

#include <span>
#include <vector>

#include "data/model/look.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// Each of these sets every sighting's team_log_odds.

// From the two teams that clustering finds among the sightings.
void SplitTeams(std::span<Snapshot> snapshots);

// From kits whose teams are known, as from the other clips of a game.
void SplitTeamsByKits(std::span<Snapshot> snapshots, std::span<const Kit> kits);

// From the second or two before the snap, when the teams stand on either side of `line_x`. That
// tells apart uniforms that clustering confuses. The teams keep their numbers where they can.
// Returns the share of those players whose colours then agree with their side.
double SplitTeamsAtLine(std::span<Snapshot> snapshots, double snap_s, double line_x);

}  // namespace filmroom::tracking
