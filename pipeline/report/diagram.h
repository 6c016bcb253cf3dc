#pragma once

#include <string>

#include "data/model/deck.h"
#include "data/model/play.h"

namespace filmroom::report {

struct DiagramOptions {
  bool flipped = false;
  Flank hash = Flank::kUnknown;   // where it was filmed
  std::string front;              // one of labeling::FrontNames(); without it, the filmed defense
  bool small = false;             // heavier lines and no lettering, for a table's row
  Side subject = Side::kOffense;  // whose jobs are drawn
  CardLabels labels = CardLabels::kLetters;
};

// A drawing as a whole SVG picture, with its subject going up the page. It has its own defense, so
// the options' front is not used.
std::string DrawingSvg(const Drawing& drawing, const DiagramOptions& options = {});

// A play as a coach would draw it. Empty for a play with no line-up.
std::string PlayDiagram(const Play& play, const DiagramOptions& options = {});

}  // namespace filmroom::report
