#pragma once

#include "data/model/chart.h"
#include "data/model/recording.h"
#include "labeling/lineup/line.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

Formation DescribeFormation(const Scene& scene, const Line& line, const Recording& recording);

// How sure the formation is: the share of slightly disturbed line-ups that get the same name.
double FormationConfidence(const Scene& scene, const Line& line, const Recording& recording);

// All but the rushers, who show only after the snap.
Front DescribeFront(const Scene& scene);

// The hash mark, seen from the offense, on or near which the ball lies.
Flank FindHash(const Scene& scene, const Field& field);

}  // namespace filmroom::labeling
