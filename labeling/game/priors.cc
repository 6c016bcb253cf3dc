#include "labeling/game/priors.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// The chance of a whole number of yards under a logistic distribution.
double YardChance(int yards, double mean_yd, double scale_yd) {
  return Logistic((yards + 0.5 - mean_yd) / scale_yd) -
         Logistic((yards - 0.5 - mean_yd) / scale_yd);
}

// The codes put a touchback at the 20 or the 25.
double TouchbackChance(int yards_to_goal, const Field& field) {
  const int own_line = Round(field.goal_to_goal) - yards_to_goal;
  return own_line == 20 || own_line == 25 ? 0.5 : 0;
}

// How far the ball has moved toward the goal that its old team attacked.
int NetYards(int from, int new_yards_to_goal, const Field& field) {
  return from - (Round(field.goal_to_goal) - new_yards_to_goal);
}

double UsualDistance(const Situation& situation) {
  const int distance = situation.distance;
  if (situation == FirstDown(situation.ball)) return 0.92;
  if (situation.down == 1) return distance % 5 == 0 ? 0.015 : 0.001;
  if (distance == kYardsForFirstDown && situation.down == 2) return 0.2;
  const double short_chance = situation.down == 2 ? 0.07 : 0.08;
  return distance <= kYardsForFirstDown ? short_chance : 0.035 * std::exp((11 - distance) / 5.0);
}

}  // namespace

double UsualSpotFoul(int yards) {
  if (yards > 0) return 0.14 * std::exp(-yards / 18.0) / 18;
  return yards > -kYardsForFirstDown ? 0.007 : 0;
}

double UsualGain(int gain_yd) {
  return 0.28 * YardChance(gain_yd, 2.7, 1.2) + 0.64 * YardChance(gain_yd, 5.2, 4) +
         0.08 * YardChance(gain_yd, 23, 11);
}

ChancesOf<PlayKind> UsualKindsIn(const Situation& situation, const Field& field) {
  constexpr int kKickingRangeYd = 38;
  // The order is scrimmage, kickoff, punt, place kick and no play.
  if (situation.ball.type == SnapType::kKickoff) return {{0, 0.98, 0, 0, 0.02}};
  if (situation.ball.type == SnapType::kTry) return {{0.16, 0, 0, 0.8, 0.04}};
  const bool in_range = situation.ball.yards_to_goal <= kKickingRangeYd;
  if (situation.down < field.downs) return {{0.945, 0, 0.001, in_range ? 0.005 : 0.0002, 0.05}};
  return in_range ? ChancesOf<PlayKind>{{0.45, 0, 0.03, 0.47, 0.05}}
                  : ChancesOf<PlayKind>{{0.18, 0, 0.76, 0.01, 0.05}};
}

double UsualSituation(const Situation& situation, const Field& field) {
  constexpr std::array kOfFourDowns = {0.41, 0.31, 0.19, 0.09};
  constexpr std::array kOfThreeDowns = {0.48, 0.37, 0.15, 0.0};
  constexpr double kOfTeamAndEnd = 0.25;
  if (situation.ball.type == SnapType::kTry) return 0.04 * kOfTeamAndEnd;
  if (situation.ball.type == SnapType::kKickoff) return 0.06 * kOfTeamAndEnd;
  const double of_down = (field.downs == 3 ? kOfThreeDowns : kOfFourDowns).at(situation.down - 1);
  return 0.9 * kOfTeamAndEnd / field.goal_to_goal * of_down * UsualDistance(situation);
}

double UsualTrySpot(int yards_to_goal, const Field& field) {
  const bool for_two = yards_to_goal >= 2 && yards_to_goal <= 5;
  return (yards_to_goal == Round(field.try_kick_yd) ? 0.75 : 0) + (for_two ? 0.05 : 0) +
         (yards_to_goal <= 30 ? 0.05 / 30 : 0);
}

double UsualSpotAfterKickoff(int yards_to_goal, const Field& field) {
  return 0.25 * TouchbackChance(yards_to_goal, field) +
         0.75 * YardChance(Round(field.goal_to_goal) - yards_to_goal, 31, 8);
}

double UsualSpotAfterPunt(int punted_from, int yards_to_goal, const Field& field) {
  return 0.08 * TouchbackChance(yards_to_goal, field) +
         0.92 * YardChance(NetYards(punted_from, yards_to_goal, field), 33, 8);
}

double UsualSpotAfterTurnover(int snapped_from, int yards_to_goal, const Field& field) {
  return 0.1 * TouchbackChance(yards_to_goal, field) +
         0.9 * YardChance(NetYards(snapped_from, yards_to_goal, field), 2, 9);
}

// The ball goes back to the line, to where it was held, or out for a touchback.
double UsualSpotAfterMissedKick(int kicked_from, int yards_to_goal, const Field& field) {
  return 0.4 * TouchbackChance(yards_to_goal, field) +
         0.6 * YardChance(NetYards(kicked_from, yards_to_goal, field), -5, 2.5);
}

}  // namespace filmroom::labeling
