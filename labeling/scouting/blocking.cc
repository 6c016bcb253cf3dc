#include "labeling/scouting/blocking.h"

#include <algorithm>

#include "data/base/assignment.h"
#include "labeling/scouting/card_spacing.h"

namespace filmroom::labeling {
namespace {

// Costs are squared yards, which keeps neighbors' blocks from crossing.
constexpr double kLeavesLinemanCost = 14;  // for taking a second-level man instead of a lineman
constexpr double kDoubleTeamCost = 50;

double BlockCost(const DrawnPlayer& blocker, const DrawnPlayer& defender) {
  const double cost = Square(Distance(blocker.path.back(), defender.place));
  if (defender.place.y < kCardDefensiveLineYd + 0.5)
    return blocker.job == DrawnJob::kScreenBlock ? cost + kDoubleTeamCost : cost;
  // A lineman may not go downfield on a pass.
  if (blocker.job == DrawnJob::kPassBlock && blocker.place.y > kCardOffLineYd)
    return cost + 2 * kDoubleTeamCost;
  const bool in_line = blocker.job == DrawnJob::kBlock && std::abs(blocker.place.x) < 5 &&
                       blocker.place.y > kCardOffLineYd;
  return in_line ? cost + kLeavesLinemanCost : cost;
}

}  // namespace

void AssignBlocks(Drawing& drawing) {
  std::vector<DrawnPlayer*> blockers;
  std::vector<std::vector<double>> costs;
  for (DrawnPlayer& player : drawing.offense) {
    player.target.clear();
    if (!IsBlock(player.job) || drawing.defense.empty()) continue;
    blockers.push_back(&player);
    std::vector<double>& row = costs.emplace_back();
    for (const DrawnPlayer& defender : drawing.defense) row.push_back(BlockCost(player, defender));
  }
  if (blockers.empty()) return;
  const std::vector<int> targets = Assign(costs, kDoubleTeamCost);
  for (size_t i = 0; i < blockers.size(); ++i) {
    const auto nearest = std::ranges::min_element(costs[i]) - costs[i].begin();
    blockers[i]->target = drawing.defense[targets[i] == kUnassigned ? nearest : targets[i]].role;
  }
}

void AimBlock(DrawnJob job, double lean_yd, DrawnPlayer& blocker) {
  constexpr double kStalkYd = 5;
  const Vec2 from = blocker.at_snap();
  blocker.job = job;
  if (from.y < kCardOffLineYd - 0.5 && std::abs(from.x) < 5) {
    const double gap = NearestGap(from.x + lean_yd);
    blocker.path = {{gap, kCardOnLineYd - 1}, {gap, 3.5}};
  } else {
    const bool stalks = job != DrawnJob::kPassBlock && std::abs(from.x) > 6.5;
    blocker.path = {{from.x + lean_yd, stalks ? kStalkYd : kCardDefensiveLineYd}};
  }
}

void BlockByCall(LineCall call, Drawing& drawing) {
  const bool pass = call == LineCall::kPassProtection;
  const double lean_yd = call == LineCall::kZoneLeft ? -1 : call == LineCall::kZoneRight ? 1 : 0;
  for (DrawnPlayer& player : drawing.offense) {
    const bool idle = player.is_eligible() && player.job == DrawnJob::kNone &&
                      player.role != drawing.ball_to && player.place.y > kCardFullbackYd;
    if (player.is_lineman() || (idle && !pass))
      AimBlock(pass ? DrawnJob::kPassBlock : DrawnJob::kBlock, lean_yd, player);
  }
  // The blocks that the coach drew keep their men.
  const std::vector<DrawnPlayer> before = drawing.offense;
  AssignBlocks(drawing);
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i].is_eligible() && !before[i].target.empty())
      drawing.offense[i].target = before[i].target;
  }
}

}  // namespace filmroom::labeling
