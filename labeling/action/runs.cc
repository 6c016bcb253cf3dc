#include "labeling/action/runs.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace filmroom::labeling {
namespace {

constexpr int kFirstStepsTicks = 10;
constexpr int kPullTicks = 14;
constexpr double kPullYd = 2.2;  // across, beyond what the rest of the line does
constexpr double kArmsReachYd = 2;
constexpr double kMeshYd = 1.4;

Vec2 MedianStep(const Scene& scene, int tick) {
  std::vector<double> across;
  std::vector<double> forward;
  for (const Actor* lineman : scene.In(Unit::kLineman)) {
    across.push_back(lineman->At(tick).x - lineman->At(0).x);
    forward.push_back(lineman->At(tick).y - lineman->At(0).y);
  }
  return {Median(across), Median(forward)};
}

int TickAtLine(const Possession& possession) {
  int tick = possession.release_tick < possession.end_tick ? possession.arrival_tick : 5;
  while (tick < possession.end_tick && possession.player->At(tick).y < -0.5) ++tick;
  return tick;
}

// Each lineman passed on the way out is one letter; past a tight end's width is D.
std::string GapAt(const Scene& scene, double lateral_yd) {
  int passed = 0;
  double edge_yd = 0;
  for (const Actor* lineman : scene.In(Unit::kLineman)) {
    const double out = lineman->At(0).x * (lateral_yd < 0 ? -1 : 1);
    passed += lineman->role != "C" && out > 0 && out < std::abs(lateral_yd) ? 1 : 0;
    edge_yd = std::max(edge_yd, out);
  }
  if (std::abs(lateral_yd) > edge_yd + 2) return "D";
  return std::string(1, "ABC"[std::min(passed, 2)]);
}

}  // namespace

Facts Run::facts() const {
  return {{"exchange", exchange},
          {"runner", runner},
          {"gap", gap},
          {"mesh", mesh ? "yes" : "no"},
          {"pullers", static_cast<double>(pullers)},
          {"backside_pullers", static_cast<double>(backside_pullers)},
          {"runner_depth", runner_depth_yd},
          {"line_flow", line_flow_yd},
          {"line_surge", line_surge_yd},
          {"counter_step", counter_step_yd},
          {"runner_width", runner_width_yd},
          {"runner_motion", runner_motion_yd_per_s},
          {"quarterback_width", quarterback_width_yd},
          {"exchange_time", exchange_s}};
}

bool Pulls(const Scene& scene, const Actor& lineman) {
  const Vec2 moved = lineman.At(kPullTicks) - lineman.At(0);
  return std::abs(moved.x) > kPullYd &&
         std::abs(moved.x - MedianStep(scene, kPullTicks).x) > kPullYd &&
         lineman.At(kFirstStepsTicks).y < lineman.At(0).y + 0.2;
}

bool IsPitch(const Scene& scene, const Possession& possession) {
  const Actor* quarterback = scene.Quarterback();
  if (quarterback == nullptr || quarterback == possession.player) return false;
  for (int tick = 4; tick <= possession.release_tick + 6; ++tick) {
    if (Distance(quarterback->At(tick), possession.player->At(tick)) < kArmsReachYd) return false;
  }
  return true;
}

bool FakesHandoff(const Scene& scene, const Actor* except, int last_tick) {
  const Actor* quarterback = scene.Quarterback();
  if (quarterback == nullptr) return false;
  return std::ranges::any_of(scene.Eligible(), [&](const Actor* back) {
    if (back == except || (back->unit != Unit::kBack && Norm(back->velocity_at_snap) < 2))
      return false;
    for (int tick = 7; tick < std::min(last_tick, 20); ++tick) {
      if (Distance(back->At(tick), quarterback->At(tick)) < kMeshYd &&
          Norm(back->Velocity(tick)) > 2)
        return true;
    }
    return false;
  });
}

Run ReadRun(const Scene& scene, const Possession& possession) {
  const Actor& runner = *possession.player;
  const Actor* quarterback = scene.Quarterback();
  const bool kept = &runner == quarterback;
  const int line_tick = TickAtLine(possession);
  const double lateral_yd = runner.At(line_tick).x;
  const double sign = lateral_yd < 0 ? -1 : 1;
  const Vec2 step = MedianStep(scene, kFirstStepsTicks);

  Run run{.exchange = kept                         ? "keep"
                      : IsPitch(scene, possession) ? "pitch"
                                                   : "handoff",
          .runner = kept                         ? "quarterback"
                    : runner.unit == Unit::kBack ? "back"
                                                 : "receiver",
          .gap = GapAt(scene, lateral_yd),
          .lateral_yd = lateral_yd,
          .runner_depth_yd = -runner.At(0).y,
          .line_flow_yd = sign * step.x,
          .line_surge_yd = step.y,
          .runner_width_yd = sign * (runner.At(kPullTicks + 1).x - runner.At(0).x),
          .runner_motion_yd_per_s = std::abs(runner.velocity_at_snap.x),
          .exchange_s = kept ? 0 : possession.release_tick * kTickS,
          .mesh = FakesHandoff(scene, &runner, line_tick)};
  for (const Actor* lineman : scene.In(Unit::kLineman)) {
    if (!Pulls(scene, *lineman)) continue;
    ++run.pullers;
    if (sign * lineman->At(0).x < -0.5) ++run.backside_pullers;
  }
  for (int tick = 1; tick <= kFirstStepsTicks; ++tick) {
    run.counter_step_yd =
        std::max(run.counter_step_yd, sign * (runner.At(0).x - runner.At(tick).x));
  }
  if (quarterback != nullptr) {
    run.quarterback_width_yd =
        sign * quarterback->At(std::min(possession.release_tick, line_tick)).x;
  }
  return run;
}

}  // namespace filmroom::labeling
