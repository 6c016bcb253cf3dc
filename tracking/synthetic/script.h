#pragma once

// Scripted plays: runners with bounded acceleration steer toward timed waypoints.

#include <limits>
#include <string>
#include <vector>

#include "data/base/vec2.h"
#include "data/model/chart.h"
#include "data/model/recording.h"

namespace filmroom::synthetic {

// A place in the offense's frame, and the time after the snap by which a player should reach it.
struct Waypoint {
  double time_s = 0;
  Vec2 place;
};

struct ScriptedPlayer {
  std::string player;
  Vec2 start;
  std::vector<Waypoint> path;
  double chases_from_s = std::numeric_limits<double>::infinity();  // then he runs at the carrier
};

// A play written out by hand. Times count from the snap.
struct Script {
  std::vector<ScriptedPlayer> offense;  // team 0
  std::vector<ScriptedPlayer> defense;  // team 1
  std::string carrier;
  double whistle_s = 0;
};

// Five linemen, LT to RT, who take `step` in the first second and hold their ground after it.
std::vector<ScriptedPlayer> OffensiveLine(Vec2 step);

// A 4-3 with two deep safeties. It drops into coverage if `drops`, and chases from `read_s` on.
std::vector<ScriptedPlayer> BaseDefense(bool drops, double read_s);

// Gun trips right: the slot receiver runs an out at eight yards, and catches it.
Script OutRoutePass();

struct PlaySetup {
  Field field;
  Scrimmage scrimmage;
  double snap_s = 1.5;
  double after_whistle_s = 1.2;
};

// Simulates the script with a real runner's acceleration. Returns tracks at 10 Hz from time 0.
Recording SimulatePlay(const Script& script, const PlaySetup& setup);

}  // namespace filmroom::synthetic
