#pragma once

#include <string>

#include "data/model/play.h"

namespace filmroom::report {

struct DiagramOptions {
  bool flipped = false;
  Flank hash = Flank::kUnknown;  // where it was filmed
  std::string front;             // one of labeling::FrontNames(); without it, the filmed defense
  bool small = false;            // heavier lines and no lettering, for a table's row
};

// A play as a coach would draw it, as a whole SVG picture with the offense going up the page.
// Empty for a play with no line-up.
std::string PlayDiagram(const Play& play, const DiagramOptions& options = {});

}  // namespace filmroom::report
