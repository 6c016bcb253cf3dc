#pragma once

// Where players line up, in the offense's frame. Costs are negative log-likelihoods. An `error` is
// what film adds to a position, along one direction.

#include "data/model/field.h"
#include "data/model/vec2.h"

namespace filmroom::labeling {

inline constexpr double kUnderCenterYd = -1.65;
// Linemen stand no deeper than this, and backs do.
inline constexpr double kLineDepthYd = -2.6;

// The place of the lineman who is so many to the right of the centre.
Vec2 LinemanPlace(int from_centre, double split_yd, const Field& field);

double SplitCost(double split_yd);
double LinemanCost(Vec2 from_his_place, Vec2 error);
double QuarterbackCost(Vec2 at, Vec2 error);

// From the number of backs and receivers to the square yard: wide, in the backfield, or elsewhere.
// With `doubles`, a man too many within the line may be a lineman who was detected twice.
double EligibleCost(Vec2 at, double tackle_yd, bool doubles, const Field& field);

// From the number of defenders to the square yard: on the line, in the box, or elsewhere.
double DefenderCost(Vec2 at);

}  // namespace filmroom::labeling
