#pragma once

// The offensive line of a recording, from which all the other roles follow.

#include <optional>
#include <span>
#include <vector>

#include "data/model/recording.h"
#include "labeling/formation/formation_search.h"

namespace filmroom::labeling {

struct OffensiveLine {
  int offense_team = 0;
  Scrimmage scrimmage;
  std::vector<Slot> slots;  // the linemen from left to right, then the quarterback, by their tracks
  double direction_confidence = 0;
  double roles_confidence = 0;

  std::span<const Slot> linemen() const { return std::span(slots).first(slots.size() - 1); }
  const Slot& quarterback() const { return slots.back(); }
};

// Film comes with its lineup, which is taken as it is. The formation is searched for among the
// tracks only for a table, or where a correction sets the lineup aside. Empty if there is no line.
std::optional<OffensiveLine> FindLine(const Recording& recording, double snap_s);

}  // namespace filmroom::labeling
