#pragma once

// A play tidied as a coach would draw it, in the offense's frame.

#include <string>
#include <vector>

#include "data/model/charted_play.h"
#include "data/model/field.h"

namespace filmroom::labeling {

struct DiagramPlayer {
  enum class Ending { kNone, kArrow, kBlock };

  std::string role;
  std::string label;
  Vec2 place;
  std::vector<Vec2> path;  // from his place; empty if he has none
  Ending ending = Ending::kNone;
  std::vector<Vec2> motion;  // before the snap, up to his place
  bool gets_ball = false;
};

struct DiagramModel {
  std::vector<DiagramPlayer> offense;
  std::vector<DiagramPlayer> defense;
  std::vector<Vec2> flight;   // of a pass or a pitch: from and to
  std::vector<Vec2> handoff;  // its place, if there is one
  double left_sideline = 0;
  double right_sideline = 0;
};

// Linemen are evenly spaced, hidden ones are filled in, and paths are straight legs.
// The play must have a direction.
DiagramModel DiagramModelOf(const ChartedPlay& play);

// Exchanges left and right.
void Flip(DiagramModel& model);

// The yards from the left sideline to the ball, when it is spotted at `hash`. With an unknown hash
// the ball stays where it was filmed, but never outside the hash marks.
double BallFromLeftSideline(const DiagramModel& model, const Field& field, Flank hash);

}  // namespace filmroom::labeling
