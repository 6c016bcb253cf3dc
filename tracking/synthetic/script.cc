#include "tracking/synthetic/script.h"

#include <algorithm>

#include "data/base/statistics.h"

namespace filmroom::synthetic {
namespace {

constexpr double kAccelerationYdPerS2 = 6.5;
constexpr double kTopSpeedYdPerS = 8.5;
constexpr double kChaseSpeedYdPerS = 6;
constexpr double kPullUpYdPerS2 = 3.5;

struct Runner {
  const ScriptedPlayer* part;
  Vec2 position;
  Vec2 velocity;
};

Vec2 WantedVelocity(const Runner& runner, const Runner& carrier, double time_s) {
  const ScriptedPlayer& part = *runner.part;
  if (time_s >= part.chases_from_s) {
    const double lead_s = std::min(Distance(carrier.position, runner.position) / 10, 1.0);
    const Vec2 to_carrier = carrier.position + lead_s * carrier.velocity - runner.position;
    // He stops a yard short, so that tacklers do not stand inside one another.
    return std::clamp(2 * (Norm(to_carrier) - 1), 0.0, kChaseSpeedYdPerS) * Normalized(to_carrier);
  }
  const auto next = std::ranges::upper_bound(part.path, time_s + kTickS, {}, &Waypoint::time_s);
  if (next == part.path.end() || (time_s < 0 && next->time_s > 0)) return {};
  return ClampNorm((next->place - runner.position) / std::max(next->time_s - time_s, 0.3),
                   kTopSpeedYdPerS);
}

}  // namespace

std::vector<ScriptedPlayer> OffensiveLine(Vec2 step) {
  std::vector<ScriptedPlayer> line = {{"LT", {-3.1, -1.5}},
                                      {"LG", {-1.55, -1.3}},
                                      {"C", {0, -0.7}},
                                      {"RG", {1.55, -1.3}},
                                      {"RT", {3.1, -1.5}}};
  for (ScriptedPlayer& part : line)
    part.path = {{1, part.start + step}, {3, part.start + 2.5 * step}};
  return line;
}

std::vector<ScriptedPlayer> BaseDefense(bool drops, double read_s) {
  std::vector<ScriptedPlayer> defense = {
      {"RDE", {-4.6, 0.7}}, {"RDT", {-1.6, 0.7}}, {"LDT", {1.8, 0.7}}, {"LDE", {4.8, 0.7}},
      {"WLB", {-4, 4.5}},   {"MLB", {0.5, 4.8}},  {"SLB", {7, 4.2}},   {"RCB", {-15, 6}},
      {"LCB", {16, 6}},     {"FS", {-7, 12.5}},   {"SS", {8, 12}}};
  for (ScriptedPlayer& part : defense) {
    const bool lineman = part.start.y < 1;
    const Vec2 step = lineman ? (drops ? Vec2{-0.1 * part.start.x, -2} : Vec2{0, -0.6})
                              : (drops ? Vec2{0.06 * part.start.x, 2.2} : Vec2{0, -0.9});
    part.path = {{1, part.start + step}, {3, part.start + (lineman ? 2.2 : 3.2) * step}};
    part.chases_from_s = read_s + (lineman ? 0.8 : 0);
  }
  return defense;
}

Script OutRoutePass() {
  Script script{OffensiveLine({0, -1.3}), BaseDefense(true, 2.7), "slot", 5.2};
  script.offense.insert(script.offense.end(),
                        {{"QB", {0, -5}, {{1.4, {0, -8}}}},
                         {"RB", {-1.9, -5.3}, {{1.2, {-5, -4}}, {3.2, {-13, 0}}}},
                         {"split end", {-15, -1}, {{3.4, {-15, 19}}}, 3.6},
                         {"tight end", {4.7, -1.4}, {{1.6, {4.7, 5}}, {3.4, {-4, 7}}}, 3.6},
                         {"slot", {10, -2.2}, {{2.1, {10, 8}}, {3.4, {17, 8.5}}, {5.2, {20, 14}}}},
                         {"flanker", {16, -2}, {{3.4, {16.5, 19}}}, 3.6}});
  return script;
}

Recording SimulatePlay(const Script& script, const PlaySetup& setup) {
  Recording recording{setup.field};
  std::vector<Runner> runners;
  for (const auto* side : {&script.offense, &script.defense}) {
    for (const ScriptedPlayer& part : *side) {
      runners.push_back({&part, part.start});
      recording.tracks.push_back({part.player, side == &script.offense ? 0 : 1});
    }
  }
  const size_t carrier = std::ranges::find(recording.tracks, script.carrier, &Track::player) -
                         recording.tracks.begin();
  const int snap_tick = Round(setup.snap_s / kTickS);
  const int ticks = snap_tick + Round((script.whistle_s + setup.after_whistle_s) / kTickS);
  for (int tick = 0; tick <= ticks; ++tick) {
    const double time_s = (tick - snap_tick) * kTickS;
    const Runner chased = runners.at(carrier);
    for (size_t i = 0; i < runners.size(); ++i) {
      Runner& runner = runners[i];
      recording.tracks[i].samples.push_back(
          {tick * kTickS, setup.scrimmage.FieldFromOffense(runner.position)});
      const bool live = time_s < script.whistle_s;
      const Vec2 wanted = live ? WantedVelocity(runner, chased, time_s) : Vec2{};
      const double acceleration = live || i == carrier ? kAccelerationYdPerS2 : kPullUpYdPerS2;
      runner.velocity += ClampNorm(wanted - runner.velocity, acceleration * kTickS);
      runner.position += kTickS * runner.velocity;
    }
  }
  return recording;
}

}  // namespace filmroom::synthetic
