#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/chart.h"
#include "data/model/recording.h"

namespace filmroom::labeling {

// The place of a lineman or the quarterback.
struct Slot {
  std::string role;
  std::optional<int> track;  // empty if nobody is seen there
  Vec2 position;             // on the field: where he stands, or must stand
};

struct Line {
  int offense_team = 0;
  Scrimmage scrimmage;
  std::vector<Slot> slots;    // the linemen from left to right, then the quarterback
  std::vector<int> eligible;  // the tracks of its backs and receivers
  // Tracks from film for which the line has no room: each is a lineman, detected twice.
  std::vector<int> doubles;
  double direction_confidence = 0;
  double roles_confidence = 0;

  std::span<const Slot> linemen() const { return std::span(slots).first(slots.size() - 1); }
  const Slot& quarterback() const { return slots.back(); }
};

// Finds which team has the ball, where it lies and who the linemen and quarterback are, all at
// once, as the most likely legal formation (after Hess, Fern and Mortensen, 2007).
// Empty if neither team stands in anything like a line.
// With `team_chances`, one for each track, a track's team may be overruled by where he stands.
std::optional<Line> FindLine(const Recording& recording, double snap_s,
                             std::span<const double> team_chances = {});

}  // namespace filmroom::labeling
