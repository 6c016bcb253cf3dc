#pragma once

#include <limits>
#include <string>
#include <vector>

#include "data/model/chart.h"
#include "data/model/recording.h"
#include "data/model/vec2.h"

namespace filmroom::synthetic {

// Be at this place, in the offense's frame, by this many seconds after the snap.
struct Waypoint {
  double time_s = 0;
  Vec2 place;
};

struct Part {
  std::string player;
  Vec2 start;
  std::vector<Waypoint> path;
  double chases_from_s = std::numeric_limits<double>::infinity();  // then he runs at the carrier
};

// A play written out by hand. Times count from the snap.
struct Script {
  std::vector<Part> offense;  // team 0
  std::vector<Part> defense;  // team 1
  std::string carrier;
  double whistle_s = 0;
};

// Five linemen, LT to RT, who take `step` in the first second and hold their ground after it.
std::vector<Part> OffensiveLine(Vec2 step);

// A 4-3 with two deep safeties. It drops into coverage if `drops`, and chases from `read_s` on.
std::vector<Part> BaseDefense(bool drops, double read_s);

// Gun trips right: the slot receiver runs an out at eight yards, and catches it.
Script OutRoutePass();

struct Staging {
  Field field;
  Scrimmage scrimmage;
  double snap_s = 1.5;
  double after_whistle_s = 1.2;
};

// Has players with a real runner's acceleration act out the script, as tracks at 10 Hz from time 0.
Recording Perform(const Script& script, const Staging& staging);

}  // namespace filmroom::synthetic
