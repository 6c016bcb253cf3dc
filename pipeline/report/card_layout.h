#pragma once

// Where a drawing's yards fall on a card. Like any scout card it is not to scale: the box is
// enlarged, and each flank takes the room that is left before its sideline. That also narrows the
// splits of a play that is moved to a hash.

#include <vector>

#include "data/model/drawing.h"
#include "pipeline/report/diagram.h"

namespace filmroom::report {

// A card's picture is this large in its own units, with y down the page.
inline constexpr Vec2 kCardSize = {56, 34};

struct CardLayout {
  // Each is a piecewise linear scale. A knot's x is in yards, in rising order, and its y on the
  // card.
  std::vector<Vec2> across;
  std::vector<Vec2> downfield;
  double hash_from_edge = 0;  // on the card

  // A place beyond the scales is brought to the card's edge.
  Vec2 OnCard(Vec2 place) const;
};

// The side that is the card's subject faces up the page.
CardLayout LayOutCard(const Drawing& drawing, const DiagramOptions& options);

}  // namespace filmroom::report
