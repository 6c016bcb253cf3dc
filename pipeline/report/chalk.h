#pragma once

// A play tidied as a coach would draw it, in the offense's frame.

#include <string>
#include <vector>

#include "data/model/play.h"

namespace filmroom::report {

struct ChalkPlayer {
  enum class Ending { kNone, kArrow, kBlock };

  std::string role;
  std::string label;
  Vec2 place;
  std::vector<Vec2> path;  // from his place; empty if he has none
  Ending ending = Ending::kNone;
  std::vector<Vec2> motion;  // before the snap, up to his place
  bool gets_ball = false;
};

struct Chalk {
  std::vector<ChalkPlayer> offense;
  std::vector<ChalkPlayer> defense;
  std::vector<Vec2> flight;   // of a pass or a pitch: from and to
  std::vector<Vec2> handoff;  // its place, if there is one
  double left_sideline = 0;
  double right_sideline = 0;
};

// Linemen are evenly spaced, hidden ones are filled in, and paths are straight legs.
// The play must have a direction.
Chalk ChalkOf(const Play& play);

void Flip(Chalk& chalk);

}  // namespace filmroom::report
