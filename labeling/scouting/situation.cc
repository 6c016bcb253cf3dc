#include "labeling/scouting/situation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

constexpr int kMaxShortYd = 3;
constexpr int kMaxMediumYd = 6;

std::string_view NarrowestZone(int yards_to_goal, const Field& field) {
  if (yards_to_goal <= 5) return "goal-line";
  if (yards_to_goal <= 20) return "red";
  if (yards_to_goal >= field.goal_to_goal - 10) return "backed-up";
  return yards_to_goal >= field.goal_to_goal / 2 ? "own" : "opponent";
}

}  // namespace

bool IsInZone(double yards_to_goal, const Field& field, std::string_view zone) {
  const std::string_view narrowest = NarrowestZone(Round(yards_to_goal), field);
  return narrowest == zone || (zone == "red" && narrowest == "goal-line");
}

std::optional<YardRange> DistanceClass(std::string_view name) {
  if (name == "short") return YardRange{0, kMaxShortYd};
  if (name == "medium") return YardRange{kMaxShortYd + 1, kMaxMediumYd};
  if (name == "long") return YardRange{kMaxMediumYd + 1, kUnboundedYd};
  return std::nullopt;
}

std::string_view DistanceClassOf(int yards_to_go) {
  if (yards_to_go <= kMaxShortYd) return "short";
  return yards_to_go <= kMaxMediumYd ? "medium" : "long";
}

int HudlYardLine(double yards_to_goal, const Field& field) {
  const int length = Round(field.goal_to_goal);
  const int yards = std::clamp(Round(yards_to_goal), 1, length - 1);
  return 2 * yards > length ? yards - length : yards;
}

std::string YardLineText(double yards_to_goal, const Field& field) {
  const int line = HudlYardLine(yards_to_goal, field);
  if (2 * line == Round(field.goal_to_goal)) return "midfield";
  return fmt::format("{} {}", line < 0 ? "own" : "opp", std::abs(line));
}

double YardsToGoal(int hudl_yard_line, const Field& field) {
  return hudl_yard_line < 0 ? field.goal_to_goal + hudl_yard_line : hudl_yard_line;
}

bool YardLinesAgree(double filmed_yards_to_goal, double typed_yards_to_goal) {
  // Film places the ball within 1.5 yd, and a coach within one.
  constexpr double kToleranceYd = 4;
  return std::abs(filmed_yards_to_goal - typed_yards_to_goal) <= kToleranceYd;
}

}  // namespace filmroom::labeling
