#pragma once

// A charted play, tidied as a coach would draw it.

#include <string>

#include "data/model/charted_play.h"
#include "data/model/drawing.h"

namespace filmroom::labeling {

// Each side has the field's number of men in a legal formation, whoever was tracked. Routes come
// from the route tree, and every block has its defender. `front` is one of FrontNames(), or empty
// for the filmed defense.
Drawing DiagramModelOf(const ChartedPlay& play, const std::string& front = "");

}  // namespace filmroom::labeling
