#include "labeling/intent/assignments.h"

#include <algorithm>
#include <cmath>

#include "labeling/action/legs.h"
#include "labeling/action/runs.h"
#include "labeling/intent/quarterback.h"

namespace filmroom::labeling {
namespace {

using enum ActivityKind;

constexpr int kPassSetTicks = 10;
constexpr int kRunBlockTicks = 25;  // later steps follow the pile, not the scheme
// A runner follows the design up to the line, for this long at most, and then runs wherever there
// is room.
constexpr int kMaxTrackTicks = 24;
constexpr double kThroughLineYd = 1;
// Once the ball is in the air to another man, a receiver keeps to his route for this long.
constexpr int kRunOutTicks = 3;

Assignment RunnerAssignment(const Scene& scene, const Actor& player, const Possession& ball) {
  const bool keeper = player.unit == Unit::kQuarterback;
  int last_tick = std::min(kMaxTrackTicks, ball.end_tick - 1);
  while (last_tick > 5 && player.At(last_tick - 1).y > kThroughLineYd) --last_tick;
  const Course course = FitCourse(player, last_tick);
  Timeline timeline(scene, player, ball.end_tick);
  timeline.AddActivity(course.wait_ticks, {kWatch});
  if (course.wait_ticks > 0) timeline.AddArgument(course.wait_ticks);
  int legs_left = Count(course.legs);
  for (const Leg& leg : course.legs)
    timeline.AddLeg(leg, keeper ? kCarry : kRun, ball.end_tick - legs_left--);
  Assignment assignment = timeline.Finish(
      {kCarry}, course.wait_ticks > 0 ? "delayed-rush" : "rush-completed", course.pace_yd_per_s);

  // Somewhere along his track he is given the ball, and from there it is a carry.
  auto& activities = assignment.activities;
  for (size_t i = 0; i < activities.size(); ++i) {
    if (activities[i].activity.kind != kRun ||
        scene.TickOf(activities[i].end_s) <= ball.arrival_tick)
      continue;
    if (scene.TickOf(activities[i].start_s) < ball.arrival_tick) {
      activities.insert(activities.begin() + i, ActivityInterval(activities[i]));
      activities[i].end_s = activities[i + 1].start_s = scene.TimeOf(ball.arrival_tick);
    } else {
      activities[i].activity.kind = kCarry;
    }
  }
  return assignment;
}

Assignment ReceiverAssignment(const Scene& scene, const Actor& player, const Possession& ball) {
  const bool targeted = &player == ball.player;
  const int last_tick =
      targeted ? RoutesEnd(ball) : std::min(RoutesEnd(ball), ball.release_tick + kRunOutTicks);
  const Course course = FitCourse(player, last_tick, {.may_settle = true});
  Timeline timeline(scene, player, ball.end_tick);
  timeline.AddActivity(course.wait_ticks, {kPassBlock});
  if (course.wait_ticks > 0) timeline.AddArgument(course.wait_ticks);
  const int turns = Count(course.legs) - 1;
  for (int i = 0; i < turns; ++i) timeline.AddLeg(course.legs[i], kRoute, last_tick - turns + i);
  timeline.AddArgument(course.legs.back().heading);
  timeline.AddActivity(ball.arrival_tick, {kRoute, course.legs.back().heading});
  return timeline.Finish({targeted && ball.outcome == Outcome::kComplete ? kCarry : kWatch},
                         course.wait_ticks > 0 ? "check-released" : "route-run",
                         course.pace_yd_per_s);
}

Assignment PassBlockerAssignment(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const int set_tick = std::min(kPassSetTicks, ball.end_tick - 1);
  timeline.AddLeg(set_tick, {kPassBlock, HeadingBetween(player, 0, set_tick, Heading::kS)});
  return timeline.Finish({kPassBlock}, "pass-protected");
}

// Whether a receiver is just ahead of a screen when it is caught, and so is there to block.
bool IsAheadOfScreen(const Actor& player, const Possession& ball) {
  constexpr double kConvoyYd = 8;
  const Vec2 ahead = player.At(ball.arrival_tick) - ball.player->At(ball.arrival_tick);
  return player.eligible() && std::abs(player.At(0).x) > 4 && ahead.y > 0 &&
         Norm(ahead) < kConvoyYd;
}

// Finds when a blocker leaves his man to get out in front of a screen, if he does.
std::optional<int> ScreenReleaseTick(const Actor& player, const Possession& ball) {
  constexpr double kReleasedYdPerS = 3;
  if (player.unit == Unit::kReceiver || IsAheadOfScreen(player, ball)) return 1;
  const Vec2 catch_spot = ball.player->At(ball.arrival_tick);
  for (int tick = 5; tick < ball.arrival_tick; ++tick) {
    const Vec2 toward = Normalized(catch_spot + Vec2{0, 6} - player.At(tick));
    if (Dot(player.Velocity(tick), toward) > kReleasedYdPerS) return tick - 3;
  }
  return std::nullopt;
}

Assignment ScreenBlockerAssignment(const Scene& scene, const Actor& player,
                                   const Possession& ball) {
  const std::optional<int> release_tick = ScreenReleaseTick(player, ball);
  if (!release_tick) return PassBlockerAssignment(scene, player, ball);
  Timeline timeline(scene, player, ball.end_tick);
  timeline.AddActivity(*release_tick, {kPassBlock});
  timeline.AddArgument(*release_tick);
  timeline.AddArgument(ball.player->role);
  return timeline.Finish({kLead, Heading::kStop, ball.player->role}, "screen-blocked");
}

// Whether a back or a wing goes through the hole ahead of the runner.
bool Leads(const Actor& player, const Possession& ball) {
  constexpr int kTick = 18;
  const Vec2 ahead = player.At(kTick) - ball.player->At(kTick);
  return (player.unit == Unit::kBack || player.unit == Unit::kWing) && ahead.y > 0 &&
         Norm(ahead) < 6 && Distance(player.At(kTick), player.At(0)) > 3;
}

Assignment RunBlockerAssignment(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const TwoLegs legs = FitTwoLegs(player, 0, std::min(kRunBlockTicks, ball.end_tick));
  const bool pulls =
      player.unit == Unit::kLineman && legs.first != Heading::kN && Pulls(scene, player);
  if (pulls || Leads(player, ball)) {
    timeline.AddLeg(legs.turn_tick, {pulls ? kPull : kRun, legs.first});
    timeline.AddArgument(ball.player->role);
    return timeline.Finish({kLead, Heading::kStop, ball.player->role},
                           pulls ? "pulled-and-led" : "lead-blocked");
  }
  const Heading drive = legs.second == Heading::kStop ? Heading::kN : legs.second;
  timeline.AddLeg(legs.turn_tick, {kRunBlock, legs.first});
  timeline.AddArgument(drive);
  return timeline.Finish({kRunBlock, drive}, "run-blocked");
}

}  // namespace

std::vector<Assignment> ReadAssignments(const Scene& scene, const Possession& possession,
                                        const PlayCall& call,
                                        std::span<const std::optional<Route>> routes) {
  const bool run = possession.outcome == Outcome::kRush;
  const std::optional<Route>& thrown_to = routes[possession.player - scene.actors.data()];
  const bool screen = possession.thrown() && thrown_to && thrown_to->shape == "screen";
  const Actor* passer = nullptr;
  std::vector<Assignment> assignments(scene.actors.size());
  for (size_t i = 0; i < scene.actors.size(); ++i) {
    const Actor& player = scene.actors[i];
    if (player.side == Side::kDefense) continue;
    if (run && &player == possession.player) {
      assignments[i] = RunnerAssignment(scene, player, possession);
    } else if (player.unit == Unit::kQuarterback) {
      passer = &player;
    } else if (routes[i] && !(screen && IsAheadOfScreen(player, possession))) {
      assignments[i] = ReceiverAssignment(scene, player, possession);
    } else {
      assignments[i] = (run      ? RunBlockerAssignment
                        : screen ? ScreenBlockerAssignment
                                 : PassBlockerAssignment)(scene, player, possession);
    }
  }
  // The passer's goal is timed to the others', so it comes last.
  if (passer != nullptr) {
    assignments[passer - scene.actors.data()] =
        run ? ReadExchange(scene, *passer, possession)
            : ReadPass(scene, *passer, possession, call, screen, assignments);
  }
  return assignments;
}

}  // namespace filmroom::labeling
