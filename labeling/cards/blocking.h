#pragma once

// Who blocks whom on a card.

#include <array>
#include <string_view>

#include "data/model/drawing.h"

namespace filmroom::labeling {

// Gives every blocker the defender nearest to where his line ends, as a linear assignment that
// takes the defensive line first. A blocker with nobody left near him joins a double team. With no
// defense, nobody has a target.
void AssignBlocks(Drawing& drawing);

// Draws a man's block straight ahead, or leaning so many yards to the right. A back goes through
// the line first.
void AimBlock(DrawnJob job, double lean_yd, DrawnPlayer& blocker);

enum class LineCall { kBase, kZoneLeft, kZoneRight, kPassProtection };
constexpr auto NamesOf(LineCall /*tag*/) {
  return std::to_array<std::string_view>({"base", "zone_left", "zone_right", "pass"});
}

// Blocks with the whole line. For a run, so does every receiver who has no job and no ball.
void BlockByCall(LineCall call, Drawing& drawing);

}  // namespace filmroom::labeling
