#include "labeling/intent/timeline.h"

#include <algorithm>

#include "data/model/gait.h"

namespace filmroom::labeling {

void Timeline::Until(int tick, const Activity& activity) {
  const int from = tick_;
  tick_ = std::clamp(tick, from, end_tick_);
  if (tick_ > from) activities_.push_back({scene_.TimeOf(from), scene_.TimeOf(tick_), activity});
}

void Timeline::Cover(int tick, const Activity& activity) {
  tick = std::min(std::max(tick, tick_ + 1), end_tick_);
  Say(activity.heading);
  Say(YardsBy(tick, activity.heading));
  Until(tick, activity);
}

void Timeline::Cover(const Leg& leg, ActivityKind kind, int latest_tick) {
  constexpr int kSlackTicks = 5;
  latest_tick = std::min(latest_tick, leg.end_tick + kSlackTicks);
  int tick = tick_ + 1;
  while (tick < latest_tick && YardsBy(tick, leg.heading) < leg.yards) ++tick;
  Cover(tick, {kind, leg.heading});
}

Assignment Timeline::Finish(const Activity& rest, std::string goal,
                            std::optional<double> pace_yd_per_s) {
  Until(end_tick_, rest);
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
