#include "tests/support/scripts.h"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/job/resources.h"

namespace filmroom {

using synthetic::Script;
using synthetic::ScriptedPlayer;

namespace {

// A player who steps up to block.
ScriptedPlayer Blocker(const std::string& name, Vec2 start, Vec2 step = {0.5, 2}) {
  return {name, start, {{1, start + step}, {3, start + 2.5 * step}}};
}

Script RunPlay(Vec2 line_step, const std::vector<ScriptedPlayer>& others,
               const std::string& carrier, double whistle_s) {
  Script script{synthetic::OffensiveLine(line_step), synthetic::BaseDefense(false, 0.9), carrier,
                whistle_s};
  script.offense.insert(script.offense.end(), others.begin(), others.end());
  return script;
}

}  // namespace

Script TossRight() {
  return RunPlay({1.6, 0.6},
                 {{"QB", {0, -1.7}, {{0.9, {0.3, -3.5}}, {3, {-3, -6}}}},
                  {"FB", {0, -4.6}, {{1.4, {5, -3}}, {3, {11, 1}}}},
                  {"TB", {0, -7.5}, {{1.4, {5.5, -6.8}}, {2.6, {12, -1}}, {3.8, {15, 5}}}},
                  Blocker("TE", {4.7, -1.4}, {1.6, 1}),
                  Blocker("X", {-14, -1}),
                  Blocker("Z", {14, -2.2})},
                 "TB", 3.8);
}

Script BuckSweep() {
  Script script =
      RunPlay({-0.6, 0.9},
              {{"QB", {0, -1.7}, {{1.2, {0, -4.3}}, {3, {-6, -6}}}},
               {"FB", {0, -4.8}, {{1.3, {-0.8, -0.5}}, {3, {-1, 2}}}},
               {"HB", {-3.1, -4.8}, {{1.3, {0.7, -4.9}}, {2.5, {7.5, -2.5}}, {3.9, {9.5, 5}}}},
               Blocker("TE", {4.7, -1.4}, {-0.8, 1}),
               Blocker("WB", {6.2, -2.7}, {-0.8, 1.5}),
               Blocker("SE", {-13, -1})},
              "HB", 3.9);
  PlayerOf(script, "RG").path = {{1.4, {6, -2.8}}, {3, {11, 0}}};
  PlayerOf(script, "LG").path = {{1.4, {3, -2.8}}, {3, {8, 1.5}}};
  return script;
}

Script FlexboneDive() {
  return RunPlay({0.3, 1.1},
                 {{"QB", {0, -1.7}, {{0.9, {0.8, -2.6}}, {3, {6, -4}}}},
                  {"B", {0, -5}, {{1, {1.6, -2.4}}, {2, {2.2, 2}}, {3.2, {2.4, 5}}}},
                  Blocker("LA", {-4.6, -2.8}, {1.5, -0.8}),
                  Blocker("RA", {4.6, -2.8}),
                  Blocker("X", {-14, -1}),
                  Blocker("Z", {14, -1})},
                 "B", 3.2);
}

Script UnbalancedPower() {
  Script script = RunPlay({0.3, 1},
                          {{"QB", {0, -1.7}, {{1.2, {1, -4.6}}, {3, {-2, -7}}}},
                           {"FB", {0, -4.6}, {{1.3, {4, -1.5}}, {3, {6, 1}}}},
                           {"TB", {0, -7.5}, {{1.3, {1.8, -4.6}}, {2.3, {4, 0}}, {3.5, {4.5, 5}}}},
                           Blocker("TE", {-3.1, -1.5}, {0.3, 1}),
                           Blocker("SE", {12, -1}),
                           Blocker("Z", {17, -2.4})},
                          "TB", 3.5);
  PlayerOf(script, "LT") = Blocker("LT", {4.65, -1.5}, {0.3, 1});
  return script;
}

Script WildcatKeeper() {
  Script script = RunPlay({0.3, 1},
                          {{"RB", {0, -5}, {{0.9, {0, -4.8}}, {2.1, {2, 0}}, {3.4, {2.5, 6}}}},
                           {"JET", {11, -3.4}, {{0, {4.5, -3.7}}, {2.5, {-11, -4}}}},
                           Blocker("H", {-4.6, -2.8}),
                           Blocker("TE", {4.7, -1.4}, {0.3, 1}),
                           Blocker("X", {-14, -1}),
                           Blocker("QB", {18, -2.4}, {0, 0.5})},
                          "RB", 3.4);
  return script;
}

Script PapersPass() {
  Script script{synthetic::OffensiveLine({0, -1.2}), synthetic::BaseDefense(true, 3.2),
                "right back", 5.6};
  script.offense.insert(
      script.offense.end(),
      {{"QB", {0, -1.7}, {{1.9, {0, -8.7}}}},
       {"left back", {-2.5, -5.5}, {{1, {-3, -5.8}}}},
       {"right back", {2.5, -5.5}, {{1.3, {2.6, -5.5}}, {3.7, {14, -3}}, {5.6, {19, 6}}}},
       {"split end", {-15, -1}, {{3.6, {-15, 21}}}, 3.9},
       {"tight end", {4.7, -1.4}, {{2.9, {4.7, 16}}, {3.9, {9, 21}}}, 3.9},
       {"flanker", {15, -2.2}, {{2.2, {15, 10}}, {3.7, {7, 17}}}, 3.9}});
  return script;
}

Script Bootleg() {
  Script script{synthetic::OffensiveLine({-0.8, -0.5}), synthetic::BaseDefense(true, 3.4), "TE",
                5.8};
  script.offense.insert(script.offense.end(),
                        {{"QB", {0, -1.7}, {{1.2, {-1, -5}}, {3.2, {8, -7}}}},
                         {"FB", {0, -4.6}, {{1.2, {4, -2}}, {3.8, {16, 2}}}},
                         {"TB", {0, -7.5}, {{1.2, {-1.8, -4.6}}, {2.4, {-5, -1}}}},
                         {"TE", {-4.7, -1.4}, {{1.4, {-3, 4}}, {4, {13, 8}}, {5.8, {20, 14}}}},
                         {"X", {-14, -1}, {{3.8, {-6, 20}}}, 4.2},
                         {"Z", {14, -2.2}, {{3.8, {15, 22}}}, 4.2}});
  return script;
}

Script PassAgainstCover1() {
  Script script = synthetic::OutRoutePass();
  const auto cover = [&](const std::string& defender, const std::string& receiver, Vec2 start) {
    ScriptedPlayer& part = PlayerOf(script, defender);
    part.start = start;
    part.path = PlayerOf(script, receiver).path;
    for (synthetic::Waypoint& point : part.path) point.place.y = std::max(point.place.y + 1, 1.5);
  };
  cover("RCB", "split end", {-14.5, 1});
  cover("LCB", "flanker", {15.5, 1});
  cover("SLB", "slot", {9.7, 2});
  cover("SS", "tight end", {5, 4});
  cover("WLB", "RB", {-3, 4.5});
  PlayerOf(script, "MLB").path = {{2, {0, 7}}};
  PlayerOf(script, "FS").start = {0, 15};
  PlayerOf(script, "FS").path = {{2.6, {1, 22}}};
  return script;
}

Script PassAgainstCover3() {
  Script script = synthetic::OutRoutePass();
  const auto drop = [&](const std::string& defender, Vec2 start, Vec2 landmark) {
    PlayerOf(script, defender).start = start;
    PlayerOf(script, defender).path = {{2.6, landmark}};
  };
  drop("RCB", {-16, 7}, {-16.5, 18});
  drop("LCB", {17, 7}, {17.5, 18});
  drop("FS", {0, 14}, {1, 22});
  drop("SS", {-8, 6}, {-13, 7});
  drop("WLB", {-2.5, 4.5}, {-4, 10});
  drop("MLB", {2, 4.8}, {3.5, 10});
  drop("SLB", {8, 4.2}, {14, 6});
  return script;
}

Script Punt() {
  Script script = RunPlay({0, -1.2},
                          {{"P", {0, -14.5}, {{2, {0, -11}}}},
                           Blocker("PP", {1.5, -6}),
                           Blocker("LW", {-4.6, -2.8}),
                           Blocker("RW", {4.6, -2.8}),
                           Blocker("LGUN", {-20, -1}),
                           Blocker("RGUN", {20, -1})},
                          "P", 7);
  for (ScriptedPlayer& part : script.offense) {
    if (part.player != "P") part.path = {part.path.front(), {7, {part.start.x, 32}}};
  }
  return script;
}

Script FieldGoal() {
  return RunPlay({0, -0.9},
                 {{"H", {0.5, -7.7}},
                  {"K", {-1.8, -10}, {{1.3, {0, -7.7}}}},
                  Blocker("LE", {-4.6, -1.5}, {0, -0.6}),
                  Blocker("RE", {4.6, -1.5}, {0, -0.6}),
                  Blocker("LW", {-5.8, -2.6}, {0, -0.6}),
                  Blocker("RW", {5.8, -2.6}, {0, -0.6})},
                 "H", 2.5);
}

Script Kickoff() {
  Script script{.carrier = "r10", .whistle_s = 6};
  for (int i = 0; i < 11; ++i) {
    const double lateral = 4.6 * (i - 5);
    const Vec2 waits = {0.8 * lateral, i == 10 ? 60 : 12.0 + 8 * (i % 3)};
    script.offense.push_back({fmt::format("k{}", i), {lateral, -1}, {{6, {0.7 * lateral, 42}}}});
    script.defense.push_back({fmt::format("r{}", i), waits, {{6, {waits.x, 45}}}});
  }
  return script;
}

synthetic::PlaySetup OwnThirtyFive() {
  return {*FindField("nfl"), {{45, 26.7}, Direction::kRight}};
}

ScriptedPlayer& PlayerOf(Script& script, const std::string& player) {
  const auto found = std::ranges::find(script.offense, player, &ScriptedPlayer::player);
  return found != script.offense.end()
             ? *found
             : *std::ranges::find(script.defense, player, &ScriptedPlayer::player);
}

const labeling::LabelingModels& ShippedModels() {
  static const labeling::LabelingModels kKnowledge{pipeline::Resources()};
  return kKnowledge;
}

Play Label(const Script& script, const synthetic::PlaySetup& setup) {
  return {LabelPlay(SimulatePlay(script, setup), ShippedModels())};
}

Play LabelPass(const Script& script, double throw_s, double catch_s, std::vector<Event> more) {
  Recording recording = SimulatePlay(script, OwnThirtyFive());
  recording.events = std::move(more);
  recording.events.insert(recording.events.end(), {{0, EventKind::kSnap},
                                                   {throw_s, EventKind::kThrow},
                                                   {catch_s, EventKind::kCatch},
                                                   {script.whistle_s, EventKind::kTackle}});
  for (Event& event : recording.events) event.time_s += OwnThirtyFive().snap_s;
  std::ranges::sort(recording.events, {}, &Event::time_s);
  return {LabelPlay(recording, ShippedModels())};
}

const PlayerChart& ChartOf(const ChartedPlay& play, const std::string& player) {
  return play.chart.players.at(std::ranges::find(play.chart.players, player, &PlayerChart::player) -
                               play.chart.players.begin());
}

std::string AsTable(const Recording& recording, const std::string& play_id) {
  std::string table = "playId,playerId,frame,team,x,y\n";
  for (const Track& track : recording.tracks) {
    int frame = 0;
    for (const TrackSample& sample : track.samples) {
      table += fmt::format("{},{},{},{},{:.2f},{:.2f}\n", play_id, track.player, ++frame,
                           track.team == 0 ? "home" : "away", sample.position.x, sample.position.y);
    }
  }
  return table;
}

}  // namespace filmroom
