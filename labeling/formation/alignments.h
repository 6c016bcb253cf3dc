#pragma once

// Where people line up, as mixtures of Student's t distributions in the offense's frame. The
// numbers for 11 a side were fitted to the 2018 chip data, and then widened for what high schools
// run.

#include <string>
#include <vector>

#include "data/base/gaussian2d.h"
#include "data/model/field.h"

namespace filmroom::labeling {

// One component of a mixture.
struct Alignment {
  Vec2 place;
  Vec2 deviation;
  double weight = 1;
  bool running_start = false;  // whether he usually runs at the line before the snap

  // The weighted density of a point that was measured with this error.
  double Density(Vec2 at, const Covariance2d& error) const {
    return weight * (Covariance2d::OfDeviations(deviation) + error).StudentDensity(at - place);
  }
};

// A position that at most one player takes. The rules require the linemen, an end on each side and
// somebody to take the snap, and custom a running back, and the weights of each of those add up
// to 1. The other players choose among the optional positions, whose weights are their odds of
// being taken.
struct OffensivePosition {
  std::string role;  // for the linemen and the quarterback, and otherwise empty
  bool required = false;
  std::vector<Alignment> alignments;
};

// Under center, the running back is a tailback as in the I, or a fullback as in the wing-T and
// flexbone.
enum class BackfieldShape { kShotgun, kTailback, kFullback };

struct OffenseShape {
  double split_yd = 0;
  // If the line is unbalanced, -1 or 1 for the side to which the other tackle has come over.
  int strong_side = 0;
  BackfieldShape backfield = BackfieldShape::kShotgun;
};

// The shapes that are worth trying, each with its prior chance. `stature` is the players' height
// over an adult's.
std::vector<std::pair<OffenseShape, double>> OffenseShapes(const Field& field, double stature);

// The linemen from left to right, then the quarterback, then the rest.
std::vector<OffensivePosition> OffensivePositions(const OffenseShape& shape, const Field& field,
                                                  double stature);

// The weights of these are numbers of people.
std::vector<Alignment> DefensiveAlignments(const Field& field, double stature);
std::vector<Alignment> OfficialsAlignments();

}  // namespace filmroom::labeling
