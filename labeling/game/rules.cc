#include "labeling/game/rules.h"

#include <algorithm>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

Placement Advanced(Placement ball, int yards) {
  ball.yards_to_goal -= yards;
  return ball;
}

}  // namespace

Situation FirstDown(const Placement& ball) {
  if (ball.type != SnapType::kDown) return {ball};
  return {ball, 1, std::min(kYardsForFirstDown, ball.yards_to_goal)};
}

std::optional<Situation> AfterGain(const Situation& before, int gain_yd, const Field& field) {
  const Placement ball = Advanced(before.ball, gain_yd);
  if (ball.yards_to_goal <= 0 || ball.yards_to_goal >= field.goal_to_goal) return std::nullopt;
  if (gain_yd >= before.distance) return FirstDown(ball);
  if (before.down >= field.downs) return std::nullopt;
  return Situation{ball, before.down + 1, before.distance - gain_yd};
}

int EnforcedYards(int yards_to_goal, int penalty_yd, const Field& field) {
  return std::clamp(penalty_yd, -(Round(field.goal_to_goal) - yards_to_goal) / 2,
                    yards_to_goal / 2);
}

Situation AfterPenalty(const Situation& before, int enforced_yd, bool automatic_first_down) {
  const Placement ball = Advanced(before.ball, enforced_yd);
  if (automatic_first_down || enforced_yd >= before.distance) return FirstDown(ball);
  return {ball, before.down, before.distance - enforced_yd};
}

}  // namespace filmroom::labeling
