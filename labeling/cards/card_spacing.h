#pragma once

// Where men stand on a card. The splits and depths are even, and wide enough that the circles of
// neighbors do not touch.

#include <algorithm>
#include <cmath>
#include <span>

#include "data/model/drawing.h"
#include "data/model/field.h"

namespace filmroom::labeling {

inline constexpr double kCardSplitYd = 1.35;
inline constexpr double kCardOnLineYd = -0.8;
inline constexpr double kCardOffLineYd = -2.4;  // a wing, a slot, and a quarterback under center
inline constexpr double kCardFullbackYd = -4;
inline constexpr double kCardDeepestBackYd = -8;
inline constexpr double kCardDefensiveLineYd = 1.7;
inline constexpr double kCardDeepestYd = 18;

// The linemen on each side of the center.
inline int LinemenASide(int players) { return players > 9 ? 2 : 1; }

inline double SignOf(double x) { return x < 0 ? -1 : 1; }

// The middle of the gap in the line that is nearest to `x`.
inline double NearestGap(double x) { return kCardSplitYd * (std::floor(x / kCardSplitYd) + 0.5); }

// Brings a place inside the sidelines by a margin.
inline double Inbounds(double x, const Drawing& drawing, double margin_yd) {
  return std::clamp(x, margin_yd - drawing.ball_from_left,
                    FieldOf(drawing.field).width - drawing.ball_from_left - margin_yd);
}

// 1 if the offense is strong to its right, and -1 if to its left. That is the side with more
// receivers, or else the tight end's.
double StrongSide(std::span<const DrawnPlayer> offense);

// The place nearest to `wanted`, between two depths, that is `gap_yd` or more from all those taken.
Vec2 NearestClearPlace(Vec2 wanted, std::span<const Vec2> taken, double gap_yd, double min_y,
                       double max_y);

}  // namespace filmroom::labeling
