#pragma once

// Field zones, classes of distance and yard lines, as a staff counts them.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "data/model/field.h"

namespace filmroom::labeling {

// The zones run from the offense's own goal line to the other.
inline constexpr std::array<std::string_view, 5> kFieldZones = {"backed-up", "own", "opponent",
                                                                "red", "goal-line"};

// The red zone includes the goal-line zone. No other zones overlap.
bool IsInZone(double yards_to_goal, const Field& field, std::string_view zone);

// Both ends are included.
struct YardRange {
  int min = 0;
  int max = 0;
};

inline constexpr int kUnboundedYd = 999;

// The yards to go that `short`, `medium` or `long` stands for. Empty for any other name.
std::optional<YardRange> DistanceClass(std::string_view name);
std::string_view DistanceClassOf(int yards_to_go);

// Hudl's YARD LN counts from the nearer goal line, and is negative in the offense's own half.
int HudlYardLine(double yards_to_goal, const Field& field);
// As in "own 35", "midfield" and "opp 20".
std::string YardLineText(double yards_to_goal, const Field& field);
double YardsToGoal(int hudl_yard_line, const Field& field);

// Whether film and a breakdown sheet could be describing the same spot.
bool YardLinesAgree(double filmed_yards_to_goal, double typed_yards_to_goal);

}  // namespace filmroom::labeling
