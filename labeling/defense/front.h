#pragma once

// Names how the defense stands at the snap: techniques, the front, the box, the shell and the
// corners.

#include <string>

#include "data/model/chart.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// Whether a defender is within a few yards of the tackles, at a linebacker's depth or less.
bool IsInBox(const Scene& scene, const Actor& defender);

// The gap at some yards to the right of the ball, as in "left B".
std::string GapAt(const Scene& scene, double lateral_yd);

// Fills in the chart's front, and each defender's technique. The chart must have its formation.
void ChartFront(const Scene& scene, const DefenseRulings& rulings, int players_a_side,
                Chart& chart);

}  // namespace filmroom::labeling
