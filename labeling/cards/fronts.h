#pragma once

// The defense on a card. It always has as many men as the offense, or none.

#include <string>
#include <vector>

#include "data/model/drawing.h"

namespace filmroom::labeling {

// The fronts that a card can be drawn against, apart from the one on film.
std::vector<std::string> FrontNames();

// The front that stands in where none is known.
std::string UsualFront(int players);

// Lines a front up to the offense's strength, with its linemen rushing. Men are added to it or left
// out to match the offense. Empty for "none", and for a name that is not known.
std::vector<DrawnPlayer> LineUpFront(const std::string& name, const Drawing& drawing);

// Makes a whole defense from whoever was filmed, and gives them their letters. They are matched to
// the usual front, which drops any extra men and places the missing. Roles must be unique.
std::vector<DrawnPlayer> CompleteDefense(const std::vector<DrawnPlayer>& filmed,
                                         const Drawing& drawing);

// Draws a rush through the gap nearest to `lane_x`.
void AimRush(double lane_x, DrawnPlayer& defender);

}  // namespace filmroom::labeling
