#include "labeling/defense/defender_goals.h"

#include <algorithm>
#include <cmath>

#include "data/base/kinematics.h"
#include "data/model/defender_place.h"

namespace filmroom::labeling {
namespace {

// The speed to work up to, by the rules of data/base/kinematics.h, that takes a defender as far as
// he went by some tick.
double PaceTo(const Actor& defender, int tick) {
  double yards_at_unit_pace = 0;
  Vec2 velocity;
  for (int i = kSnapTicks; i < tick; ++i) {
    velocity = NextVelocity(velocity, {0, 1});
    yards_at_unit_pace += kTickS * velocity.y;
  }
  const double pace =
      Distance(defender.At(tick), defender.At(0)) / std::max(yards_at_unit_pace, kTickS);
  return std::clamp(std::round(2 * pace) / 2, 1.0, 10.0);
}

void AddPlace(Vec2 position, Timeline& timeline) {
  const DefenderPlace place = PlaceOf(position);
  timeline.AddArgument(place.flank);
  timeline.AddArgument(place.width_yd);
  timeline.AddArgument(place.depth_yd);
}

// A rusher has declared his lane once he is a step into the backfield.
int LaneTick(const Actor& defender, const DefenseTiming& timing) {
  constexpr double kThroughLineYd = -2;
  int tick = 1;
  while (tick < timing.last_job_tick && defender.At(tick).y > kThroughLineYd) ++tick;
  return tick;
}

}  // namespace

double LaneOf(const Actor& defender, const DefenseTiming& timing) {
  return defender.At(LaneTick(defender, timing)).x;
}

Assignment DefenderAssignment(const Scene& scene, const Actor& defender, const DefenderChart& chart,
                              const DefenseTiming& timing) {
  using enum ActivityKind;
  Timeline timeline(scene, defender, timing.end_tick);
  const auto man = std::ranges::find(scene.actors, chart.target, &Actor::role);
  const Vec2 landmark = defender.At(timing.last_job_tick);
  const bool rushes =
      chart.job == Job::kRush || (defender.unit == Unit::kDefensiveLine &&
                                  (chart.job == Job::kGap || chart.job == Job::kUnknown));
  Activity activity{rushes ? kRush : kCover};
  std::string goal;
  std::optional<double> pace;
  if (rushes) {
    const DefenderPlace lane = PlaceOf({LaneOf(defender, timing), 0});
    timeline.AddArgument(lane.flank);
    timeline.AddArgument(lane.width_yd);
    goal = "lane-rushed";
  } else if (chart.job == Job::kMan && man != scene.actors.end()) {
    const ManAlignment alignment = AlignmentOn(man->At(1), defender.At(1));
    activity.partner = man->role;
    timeline.AddArgument(man->role);
    timeline.AddArgument(std::string(Name(alignment.leverage)));
    timeline.AddArgument(alignment.cushion_yd);
    goal = "man-covered";
  } else if (chart.job == Job::kSpy) {
    timeline.AddArgument(PlaceOf(landmark).depth_yd);
    goal = "passer-spied";
  } else if (chart.job != Job::kUnknown) {
    if (IsZone(chart.job)) {
      activity.partner = Name(chart.job);
      timeline.AddArgument(activity.partner);
    }
    AddPlace(landmark, timeline);
    goal = IsZone(chart.job) ? "zone-covered" : "run-fitted";
    pace = PaceTo(defender, timing.last_job_tick);
  }
  timeline.AddActivity(std::max(timing.committed_tick, 1), activity);
  return timeline.Finish({kPursue}, goal, pace);
}

}  // namespace filmroom::labeling
