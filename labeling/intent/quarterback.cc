#include "labeling/intent/quarterback.h"

#include <algorithm>
#include <optional>

#include "labeling/action/legs.h"
#include "labeling/action/runs.h"

namespace filmroom::labeling {
namespace {

using enum ActivityKind;

constexpr int kMaxDropTicks = 20;
constexpr int kMaxRollTicks = 30;
constexpr int kFakeTicks = 2;  // as in the concept faked-to
// A pass that is not out by then has broken down, and the rest was not in the design.
constexpr int kMaxCueTick = 35;
// A pass that was never thrown is taken to have been due at the league's usual time.
constexpr int kUsualCueTick = 25;

struct Read {
  const Actor* receiver;
  std::vector<int> break_ticks;
  double openness = 0;
};

// Orders the route runners: the target first, and the rest by how open they are at `tick`.
std::vector<Read> Progression(const Scene& scene, const Possession& ball,
                              std::span<const Assignment> assignments, int tick) {
  std::vector<Read> reads;
  for (size_t i = 0; i < assignments.size(); ++i) {
    Read read{&scene.actors[i], {}, 100};
    for (const ActivityInterval& interval : assignments[i].activities) {
      if (interval.activity.kind == kRoute)
        read.break_ticks.push_back(scene.TickOf(interval.start_s));
    }
    if (read.break_ticks.empty()) continue;
    read.break_ticks.erase(read.break_ticks.begin());  // his release is no break
    for (const Actor* defender : scene.On(Side::kDefense)) {
      if (read.receiver != ball.player)
        read.openness =
            std::min(read.openness, Distance(defender->At(tick), read.receiver->At(tick)));
    }
    // A back in the flat is always open, and is the last resort.
    if (read.receiver->At(tick).y < 2) read.openness /= 4;
    reads.push_back(std::move(read));
  }
  std::ranges::stable_sort(reads, std::greater(), &Read::openness);
  return reads;
}

// Adds three arguments: the receiver, his latest cue before `tick`, and the ticks since that cue.
void AddCueArguments(const Read& read, int tick, Timeline& timeline) {
  const auto breaks = std::ranges::count_if(read.break_ticks, [&](int at) { return at < tick; });
  timeline.AddArgument(read.receiver->role);
  timeline.AddArgument(breaks == 0 ? "snap" : breaks == 1 ? "break" : "second-break");
  timeline.AddArgument(tick - (breaks == 0 ? 0 : read.break_ticks[breaks - 1]));
}

// Finds the tick at which the passer is farthest from where he was at `from_tick`.
int FarthestTick(const Actor& passer, int from_tick, int last_tick) {
  const auto reach = [&](int tick) { return Distance(passer.At(tick), passer.At(from_tick)); };
  int farthest = from_tick + 1;
  for (int tick = farthest; tick <= last_tick; ++tick) {
    if (reach(tick) > reach(farthest)) farthest = tick;
  }
  return farthest;
}

void Move(const Actor& passer, ActivityKind kind, int tick, Timeline& timeline) {
  timeline.AddLeg(tick, {kind, HeadingBetween(passer, timeline.tick(), tick, Heading::kS)});
}

struct Fake {
  const Actor* back;
  int tick;
};

// Finds the passer's nearest approach to a back, if it is near enough to fool anyone.
std::optional<Fake> FindFake(const Scene& scene, const Actor& passer, int last_tick) {
  double nearest_yd = 2.5;
  std::optional<Fake> fake;
  for (const Actor* back : scene.In(Unit::kBack)) {
    for (int tick = 5; tick <= std::min(last_tick, kMaxDropTicks); ++tick) {
      if (const double gap = Distance(back->At(tick), passer.At(tick)); gap < nearest_yd) {
        nearest_yd = gap;
        fake = {back, tick};
      }
    }
  }
  return fake;
}

// Adds the activities by which the passer gets to his throwing spot by `set_tick`, and returns the
// name of that pass.
std::string SetUp(const Scene& scene, const Actor& passer, const PlayCall& call, int set_tick,
                  Timeline& timeline) {
  const bool rolls = call.rollout != Flank::kUnknown;
  const int roll_tick = std::min(set_tick, kMaxRollTicks);
  const std::optional<Fake> fake =
      call.play_action.value_or(false) ? FindFake(scene, passer, set_tick - 2) : std::nullopt;
  if (fake) {
    Move(passer, kRun, fake->tick - 1, timeline);
    timeline.AddArgument(fake->back->role);
    timeline.AddActivity(timeline.tick() + kFakeTicks, {kFake, Heading::kStop, fake->back->role});
    Move(passer, kDropBack, FarthestTick(passer, timeline.tick(), roll_tick), timeline);
    return "play-action-pass";
  }
  if (const TwoLegs legs = FitTwoLegs(passer, 0, std::max(roll_tick, 2));
      rolls && legs.second != legs.first && legs.second != Heading::kStop) {
    timeline.AddLeg(legs.turn_tick, {kDropBack, legs.first});
    timeline.AddLeg(roll_tick, {kDropBack, legs.second});
    return "rollout-pass";
  }
  Move(passer, kDropBack,
       FarthestTick(passer, 0, rolls ? roll_tick : std::min(set_tick, kMaxDropTicks)), timeline);
  return "drop-back-pass";
}

double PaceOf(const Actor& passer, int tick) {
  constexpr double kMinPaceYdPerS = 4;
  return std::max(FitCourse(passer, tick, {.max_legs = 1}).pace_yd_per_s, kMinPaceYdPerS);
}

}  // namespace

Assignment ReadExchange(const Scene& scene, const Actor& passer, const Possession& ball) {
  constexpr int kReachTicks = 3;
  Timeline timeline(scene, passer, ball.end_tick);
  Move(passer, kRun, ball.release_tick - kReachTicks, timeline);
  const double pace = PaceOf(passer, timeline.tick());
  const std::string& runner = ball.player->role;
  const bool pitch = IsPitch(scene, ball);
  timeline.AddArgument(runner);
  timeline.AddActivity(ball.release_tick - 1, {kRun, Heading::kStop, runner});
  timeline.AddActivity(timeline.tick() + 1, {pitch ? kPitch : kHandOff, Heading::kStop, runner});
  return timeline.Finish({kWatch}, pitch ? "toss-made" : "handoff-made", pace);
}

Assignment ReadPass(const Scene& scene, const Actor& passer, const Possession& ball,
                    const PlayCall& call, bool screen, std::span<const Assignment> others) {
  const int cue_tick =
      std::max(std::min(ball.release_tick - 1, ball.thrown() ? kMaxCueTick : kUsualCueTick), 2);
  const std::vector<Read> reads = Progression(scene, ball, others, cue_tick);
  Timeline timeline(scene, passer, ball.end_tick);
  const std::string pass = SetUp(scene, passer, screen ? PlayCall() : call, cue_tick - 1, timeline);
  const double pace = PaceOf(passer, timeline.tick());
  if (!reads.empty()) {
    AddCueArguments(reads.front(), cue_tick, timeline);
    if (!screen) timeline.AddArgument(reads[reads.size() > 1 ? 1 : 0].receiver->role);
  }
  const std::string goal = reads.empty() ? "" : screen ? "screen-pass" : pass;
  if (ball.thrown()) {
    timeline.AddActivity(std::max(ball.release_tick - 1, cue_tick), {kRead});
    timeline.AddActivity(timeline.tick() + 1, {kThrow, Heading::kStop, ball.player->role});
    return timeline.Finish({kWatch}, goal, pace);
  }
  timeline.AddActivity((cue_tick + 1 + ball.end_tick) / 2, {kRead});
  return timeline.Finish({ball.outcome == Outcome::kScramble ? kCarry : kRead}, goal, pace);
}

}  // namespace filmroom::labeling
