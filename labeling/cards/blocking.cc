#include "labeling/cards/blocking.h"

#include <algorithm>
#include <utility>

#include "data/base/assignment.h"
#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {
namespace {

// Costs are squared yards.
constexpr double kLeavesLinemanCost = 14;  // for taking a second-level man instead of a lineman
constexpr double kDoubleTeamCost = 50;

double BlockCost(const DrawnPlayer& blocker, const DrawnPlayer& defender) {
  // A pass protector or a wide receiver has time to go farther for his own man.
  constexpr double kFarReachShare = 0.4;
  const bool protects = blocker.job == DrawnJob::kPassBlock;
  const bool wide = std::abs(blocker.at_snap().x) > 8.5;
  const bool in_line = !wide && blocker.at_snap().y >= kCardOffLineYd;
  const double cost = (protects || wide ? kFarReachShare : 1) *
                      Square(Distance(blocker.path.back(), defender.place));
  if (defender.place.y < kCardDefensiveLineYd + 0.5)
    return blocker.job == DrawnJob::kScreenBlock ? cost + kDoubleTeamCost : cost;
  // A lineman may not go downfield on a pass.
  if (protects && in_line) return cost + 2 * kDoubleTeamCost;
  return blocker.job == DrawnJob::kBlock && in_line ? cost + kLeavesLinemanCost : cost;
}

bool LegsCross(std::span<const Vec2> a, std::span<const Vec2> b) {
  const auto parts = [](std::span<const Vec2> leg, std::span<const Vec2> ends) {
    return Cross(leg[1] - leg[0], ends[0] - leg[0]) * Cross(leg[1] - leg[0], ends[1] - leg[0]) < 0;
  };
  return parts(a, b) && parts(b, a);
}

// Two straight blocks that cross are shorter with their men exchanged, so the loop ends.
void UncrossBlocks(std::span<DrawnPlayer* const> blockers, std::span<const DrawnPlayer> defense) {
  for (bool crossed = true; std::exchange(crossed, false);) {
    for (DrawnPlayer* a : blockers) {
      for (DrawnPlayer* b : blockers) {
        if (a->path.size() > 1 || b->path.size() > 1 || a->target == b->target ||
            !LegsCross(DrawnCourse(*a, defense), DrawnCourse(*b, defense)))
          continue;
        std::swap(a->target, b->target);
        crossed = true;
      }
    }
  }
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
  UncrossBlocks(blockers, drawing.defense);
}

void AimBlock(DrawnJob job, double lean_yd, DrawnPlayer& blocker) {
  constexpr double kStalkYd = 5;
  const Vec2 from = blocker.at_snap();
  blocker.job = job;
  if (from.y < kCardOffLineYd - 0.5 && std::abs(from.x) < 5) {
    const double gap = NearestGap(from.x + lean_yd);
    blocker.path = {{gap, kCardOnLineYd - 1}, {gap, 3.5}};
  } else {
    const bool stalks = job != DrawnJob::kPassBlock && std::abs(from.x) > 7.5;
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
