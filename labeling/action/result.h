#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/chart.h"
#include "labeling/action/glossary.h"
#include "labeling/action/possession.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// Empty for an interception, and when the tracks stop while the carrier is still running.
std::optional<double> MeasureGain(const Scene& scene, const Possession& possession);

// How sure the play's side is, from 0.5 at the edge of the middle to 1 well away from it.
double SideConfidence(const Scene& scene, const Possession& possession);

// From the snap to the whistle, in order.
std::vector<Event> ListEvents(const Scene& scene, const Possession& possession);

// What the offense ran. `chart` must have its formation and hash; `given` are a table's events.
PlayCall DescribeCall(const Scene& scene, const Possession& possession, const Chart& chart,
                      std::span<const Event> given, const Glossary& run_schemes);

}  // namespace filmroom::labeling
