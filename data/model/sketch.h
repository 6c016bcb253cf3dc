#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "data/model/play.h"

namespace filmroom {

using Lab = std::array<double, 3>;  // lightness is 0 for the turf's, and grey has an a and b of 128

// One back's or receiver's place at the snap, and after one, two and three seconds.
using Stroke = std::array<Vec2, 4>;

// The little of a play that searching needs, so that a search opens no play's file.
struct Sketch {
  std::string routes;           // their names, with a comma after each
  std::vector<Stroke> strokes;  // the quarterback's first, in half yards' precision
  std::optional<int> offense_team;
  std::optional<std::array<Lab, 2>> jerseys;  // of teams 0 and 1
  // Of whoever ran with the ball or was thrown it.
  std::string ball_player;
  std::string ball_role;
  std::string ball_jersey;
  bool ball_goes_left = false;  // of its spot, where it meets the line

  friend bool operator==(const Sketch&, const Sketch&) = default;
};

Sketch SketchOf(const Play& play);

// How unlike two plays are: the mean yards between their players, paired as well as they can be,
// over the first `moments` of their strokes. One moment compares formations. Infinite if either
// has no strokes, or if it is surely more than `most_yd`.
double Unlikeness(const Sketch& a, const Sketch& b, bool mirrored, size_t moments,
                  double most_yd = 1e9);

}  // namespace filmroom
