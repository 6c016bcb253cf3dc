#pragma once

// Where a defender stands, in the whole yards of his goal. Labeling, the percepts and Rush share
// these definitions, so that a goal read from film is perceived in it, and runs as it was filmed.

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "data/base/statistics.h"
#include "data/base/vec2.h"
#include "data/model/activity.h"

namespace filmroom {

struct DefenderPlace {
  Heading flank = Heading::kE;  // or kW
  int width_yd = 0;             // from the ball's spot
  int depth_yd = 0;             // 0 at the line, and anywhere behind it
};

inline DefenderPlace PlaceOf(Vec2 position) {
  return {position.x < 0 ? Heading::kW : Heading::kE, Round(std::abs(position.x)),
          std::max(Round(position.y), 0)};
}

// The side of his man that a defender keeps.
enum class Leverage { kInside, kOutside };
constexpr auto NamesOf(Leverage /*tag*/) {
  return std::to_array<std::string_view>({"inside", "outside"});
}

struct ManAlignment {
  Leverage leverage = Leverage::kInside;
  int cushion_yd = 0;  // how far off the line he plays
};

inline ManAlignment AlignmentOn(Vec2 man, Vec2 defender) {
  return {(defender.x - man.x) * man.x > 0 ? Leverage::kOutside : Leverage::kInside,
          PlaceOf(defender).depth_yd};
}

}  // namespace filmroom
