#pragma once

#include "data/model/chart.h"
#include "data/model/recording.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

Formation DescribeFormation(const Scene& scene, const OffensiveLine& line,
                            const Recording& recording);

// Names a formation of which a person has given the receivers or the backfield, from those alone.
void NameByCounts(const Field& field, bool with_strength, Formation& formation);

// How sure the formation is: the share of lineups that get the same name when each player is moved
// by the error of his position.
double FormationConfidence(const Scene& scene, const OffensiveLine& line,
                           const Recording& recording);

// The hash mark, seen from the offense, on or near which the ball lies.
Flank FindHash(const Scene& scene, const Field& field);

}  // namespace filmroom::labeling
