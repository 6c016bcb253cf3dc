#pragma once

#include <span>
#include <string>
#include <vector>

#include "labeling/scouting/diagram_model.h"

namespace filmroom::labeling {

// The fronts that a card can be drawn against, apart from the one on film.
std::vector<std::string> FrontNames();

// Lines a front up to the offense's strength. A Canadian offense meets one more defensive back.
// Empty for "none", and for a name that is not known.
std::vector<DiagramPlayer> LineUpFront(const std::string& name,
                                       std::span<const DiagramPlayer> offense);

}  // namespace filmroom::labeling
