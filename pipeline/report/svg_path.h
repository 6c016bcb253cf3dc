#pragma once

// The `d` attributes of the lines on a card. Each line has two points or more, in the card's units.

#include <span>
#include <string>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom::report {

std::string StraightPath(const std::vector<Vec2>& line);
std::string RoundedPath(std::span<const Vec2> line);
std::string ZigzagPath(std::span<const Vec2> line);

std::string ArrowheadAtEnd(std::span<const Vec2> line);
std::string BarAtEnd(std::span<const Vec2> line);

// The line, stopped so far from its last point.
std::vector<Vec2> WithoutEnd(std::vector<Vec2> line, double distance);

}  // namespace filmroom::report
