#include "labeling/intent/timeline.h"

#include <algorithm>

#include "data/base/kinematics.h"
#include "data/model/percept.h"

namespace filmroom::labeling {

void Timeline::AddActivity(int tick, const Activity& activity) {
  const int from = tick_;
  tick_ = std::clamp(tick, from, end_tick_);
  if (tick_ > from) activities_.push_back({scene_.TimeOf(from), scene_.TimeOf(tick_), activity});
}

void Timeline::AddLeg(int tick, const Activity& activity) {
  tick = std::min(std::max(tick, tick_ + 1), end_tick_);
  AddArgument(activity.heading);
  AddArgument(YardsBy(tick, activity.heading));
  AddActivity(tick, activity);
}

void Timeline::AddLeg(const Leg& leg, ActivityKind kind, int latest_tick) {
  constexpr int kSlackTicks = 5;
  latest_tick = std::min(latest_tick, leg.end_tick + kSlackTicks);
  int tick = tick_ + 1;
  while (tick < latest_tick && YardsBy(tick, leg.heading) < leg.yards) ++tick;
  AddLeg(tick, {kind, leg.heading});
}

Assignment Timeline::Finish(const Activity& rest, std::string goal,
                            std::optional<double> pace_yd_per_s) {
  AddActivity(end_tick_, rest);
  if (goal.empty()) arguments_.clear();
  return {std::move(activities_), {std::move(goal), std::move(arguments_)}, pace_yd_per_s};
}

int Timeline::YardsBy(int tick, Heading heading) const {
  double covered_yd = 0;
  for (int t = tick_; t < tick; ++t)
    covered_yd = CoveredAfter(covered_yd, player_.At(t + 1) - player_.At(t), heading);
  return Round(covered_yd);
}

}  // namespace filmroom::labeling
