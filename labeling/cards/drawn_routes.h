#pragma once

// The route tree as a coach draws it.

#include <span>
#include <string_view>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom::labeling {

// The corners of a route after its start. `filmed` is the path that he really ran, from that start
// on. It gives the side of a route that can go to either, and the whole shape of a route whose name
// is not in the shipped route tree.
std::vector<Vec2> DrawnRoute(std::string_view name, double depth_yd, std::span<const Vec2> filmed);

}  // namespace filmroom::labeling
