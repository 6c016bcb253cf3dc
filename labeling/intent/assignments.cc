#include "labeling/intent/assignments.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "labeling/action/legs.h"
#include "labeling/action/runs.h"

namespace filmroom::labeling {
namespace {

using enum ActivityKind;

constexpr int kPassSetTicks = 10;
constexpr int kRunBlockTicks = 25;  // later steps follow the pile, not the scheme
constexpr int kDropTicks = 22;
constexpr int kAimTicks = 15;  // for this long a runner follows the design, then the daylight
constexpr double kRushedYd = 0.3;

// Lays a player's activities end to end, and words their measures as a goal's arguments.
class Timeline {
 public:
  Timeline(const Scene& scene, const Actor& player, int end_tick)
      : scene_(scene), player_(player), end_tick_(end_tick) {}

  // Adds an activity up to `tick`, and returns the whole yards that it covers along its heading.
  std::string Until(int tick, const Activity& activity) {
    const int from = tick_;
    tick_ = std::clamp(tick, from, end_tick_);
    if (tick_ > from) activities_.push_back({scene_.TimeOf(from), scene_.TimeOf(tick_), activity});
    const double yards = Dot(player_.At(tick_) - player_.At(from), Along(activity.heading));
    return std::to_string(std::max(Round(yards), 0));
  }

  // Fills the time to the whistle with `rest`.
  Assignment Finish(const Activity& rest, std::string goal,
                    std::vector<std::string> arguments = {}) {
    Until(end_tick_, rest);
    if (!goal.empty()) arguments.insert(arguments.begin(), player_.role);
    return {std::move(activities_), {std::move(goal), std::move(arguments)}};
  }

 private:
  const Scene& scene_;
  const Actor& player_;
  int end_tick_;
  int tick_ = 0;
  std::vector<ActivityInterval> activities_;
};

std::string Word(Heading heading) { return std::string(Name(heading)); }

Assignment Quarterback(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  if (&player == ball.player && ball.outcome == Outcome::kRush) {
    const int aim_tick = std::min(kAimTicks + 5, ball.end_tick - 1);
    const Heading aim = HeadingBetween(player, 0, aim_tick, Heading::kN);
    const std::string yards = timeline.Until(aim_tick, {kCarry, aim});
    return timeline.Finish({kCarry}, "carry-made", {Word(aim), yards});
  }
  // He has dropped when he is farthest from where he took the snap, with two ticks to spare.
  int drop_tick = 1;
  for (int tick = 2; tick <= std::min(kDropTicks, ball.release_tick - 2); ++tick) {
    if (Distance(player.At(tick), player.At(0)) > Distance(player.At(drop_tick), player.At(0)))
      drop_tick = tick;
  }
  const Heading drop = HeadingBetween(player, 0, drop_tick, Heading::kS);
  const std::string yards = timeline.Until(drop_tick, {kDropBack, drop});
  if (&player == ball.player) {
    if (ball.outcome == Outcome::kScramble)
      timeline.Until((drop_tick + ball.end_tick) / 2, {kRead});
    return timeline.Finish({ball.outcome == Outcome::kScramble ? kCarry : kRead}, "pocket-held",
                           {Word(drop), yards});
  }
  const std::string& partner = ball.player->role;
  timeline.Until(ball.release_tick - 1, {kRead});
  if (ball.thrown()) {
    timeline.Until(ball.release_tick, {kThrow, Heading::kStop, partner});
    return timeline.Finish({kWatch}, "pass-thrown",
                           {Word(drop), yards, std::to_string(ball.release_tick - 1), partner});
  }
  const bool pitch = IsPitch(scene, ball);
  timeline.Until(ball.release_tick, {pitch ? kPitch : kHandOff, Heading::kStop, partner});
  return timeline.Finish({kWatch}, pitch ? "toss-made" : "handoff-made",
                         {Word(drop), yards, partner});
}

Assignment Runner(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const Heading approach = HeadingBetween(player, 0, ball.arrival_tick, Heading::kN);
  timeline.Until(ball.arrival_tick, {kRun, approach});
  const int aim_tick = std::min(ball.arrival_tick + kAimTicks, ball.end_tick - 1);
  const Heading aim = HeadingBetween(player, ball.arrival_tick, aim_tick, Heading::kN);
  const std::string yards = timeline.Until(aim_tick, {kCarry, aim});
  return timeline.Finish({kCarry}, "rush-completed", {Word(approach), Word(aim), yards});
}

Assignment Receiver(const Scene& scene, const Actor& player, const Possession& ball,
                    const TwoLegs& legs) {
  Timeline timeline(scene, player, ball.end_tick);
  const std::string yards = timeline.Until(legs.turn_tick, {kRoute, legs.first});
  timeline.Until(ball.arrival_tick, {kRoute, legs.second});
  const bool catches = &player == ball.player && ball.outcome == Outcome::kComplete;
  return timeline.Finish({catches ? kCarry : kWatch}, catches ? "reception-completed" : "route-run",
                         {Word(legs.first), yards, Word(legs.second)});
}

Assignment PassBlocker(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const int set_tick = std::min(kPassSetTicks, ball.end_tick - 1);
  const Heading set = HeadingBetween(player, 0, set_tick, Heading::kS);
  const std::string yards = timeline.Until(set_tick, {kPassBlock, set});
  return timeline.Finish({kPassBlock}, "pass-protected", {Word(set), yards});
}

Assignment RunBlocker(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const TwoLegs legs = FitTwoLegs(player, 0, std::min(kRunBlockTicks, ball.end_tick));
  const Heading drive = legs.second == Heading::kStop ? Heading::kN : legs.second;
  const bool pulls = player.unit == Unit::kLineman && Pulls(scene, player);
  const std::string yards = timeline.Until(legs.turn_tick, {pulls ? kPull : kRunBlock, legs.first});
  return timeline.Finish({kRunBlock, drive}, pulls ? "pulled-and-led" : "run-blocked",
                         {Word(legs.first), yards, Word(drive)});
}

Assignment Defender(const Scene& scene, const Actor& player, const Possession& ball) {
  Timeline timeline(scene, player, ball.end_tick);
  const int judged = std::min(ball.release_tick, 20);
  const Vec2 at = player.At(judged);
  const bool rushes = ball.outcome == Outcome::kRush
                          ? player.unit == Unit::kDefensiveLine
                          : at.y < kRushedYd && std::abs(at.x) < 8 && at.y < player.At(0).y + 0.5;
  timeline.Until(ball.release_tick, {rushes ? kRush : kCover});
  return timeline.Finish({kPursue}, "");
}

}  // namespace

Assignment ReadAssignment(const Scene& scene, const Actor& player, const Possession& possession,
                          const std::optional<Route>& route) {
  if (player.side == Side::kDefense) return Defender(scene, player, possession);
  if (player.unit == Unit::kQuarterback) return Quarterback(scene, player, possession);
  if (route) return Receiver(scene, player, possession, route->legs);
  if (possession.outcome != Outcome::kRush) return PassBlocker(scene, player, possession);
  return &player == possession.player ? Runner(scene, player, possession)
                                      : RunBlocker(scene, player, possession);
}

}  // namespace filmroom::labeling
