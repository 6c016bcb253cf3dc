#pragma once

// Charts what the defense does after the snap: each defender's job, the blitz and the coverage.

#include "data/model/chart.h"
#include "labeling/action/classifier.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// Also gives each defender his activities and his goal. A defender who is out of the picture gets
// no job, and the coverage is then left blank.
void ChartJobs(const Scene& scene, const Possession& possession, const DefenseRulings& rulings,
               int players_a_side, const Classifier& classifier, Chart& chart);

}  // namespace filmroom::labeling
