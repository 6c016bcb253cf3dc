#pragma once

// The one chance that a chart is right, which decides whether a person must look at the play. The
// chart is right if its kind, direction, line, snap, outcome and gain all are.

#include "data/model/chart.h"
#include "data/model/review.h"

namespace filmroom::labeling {

inline constexpr double kMinChanceForOk = 0.95;

// Sets the review's chance and status from the chart's chances and the review's flags, and puts the
// thing to check first. A clip that surely shows no play is skipped. It may be called again when
// any of those change. Of a chart that a person has `confirmed`, only the flags count. A chart with
// no chances, as in library format 1, keeps its review.
void AssessChart(const Chart& chart, bool confirmed, Review& review);

// The chances of a chart that is taken as true.
Chances CertainChances(const Chart& chart);

}  // namespace filmroom::labeling
