#pragma once

// Rules that derive a play's gain, events and call from who had the ball.

#include <optional>
#include <span>
#include <vector>

#include "data/model/chart.h"
#include "labeling/action/glossary.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// The yards gained along the carrier's own path. Empty if the ball is not carried, and when the
// tracks stop while he is still running.
std::optional<double> MeasureGain(const Scene& scene, const Possession& possession);

// The gain to chart, by the chart's outcome and chances. Empty for an interception, and if no gain
// stands out.
std::optional<double> LikeliestGain(const Chart& chart);

// Sets the gain, and makes the last event a touchdown exactly if the gain reaches the goal line.
void SetGain(std::optional<double> gain, Chart& chart);

// How sure the play's side is, from 0.5 at the edge of the middle to 1 well away from it.
double SideConfidence(const Scene& scene, const Possession& possession);

// Lists the events from the snap to the whistle, in order.
std::vector<Event> ListEvents(const Scene& scene, const Possession& possession);

// What the offense ran. `chart` must have its formation and hash; `marked_events` come from a
// table.
PlayCall DescribeCall(const Scene& scene, const Possession& possession, const Chart& chart,
                      std::span<const Event> marked_events, const Glossary& run_schemes);

// Says whether the call's side is that of the chart's strength, and that of the wide field.
void RelateToFormation(const Chart& chart, PlayCall& call);

}  // namespace filmroom::labeling
