#include "sim_bridge/rollout/defensive_calls.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim_bridge/playbook/line_up.h"

namespace filmroom::sim_bridge {
namespace {

// Each of these differences makes a call about a third as likely.
constexpr double kFormationYd = 2.5;  // of each receiver's place
constexpr double kDistanceRatio = 2;
constexpr double kRedZoneYd = 8;

double SituationDistance(const RushDefense& call, const RushPlay& play,
                         const DownAndDistance& situation) {
  constexpr double kOpenFieldYd = 25;
  double sum = FormationDistance(call.faced, play.starters()) / kFormationYd +
               std::abs(std::min(call.yards_to_goal, kOpenFieldYd) -
                        std::min(play.yards_to_goal, kOpenFieldYd)) /
                   kRedZoneYd;
  // Third and fourth downs are called alike.
  if (call.down && situation.down)
    sum += std::abs(std::min(*call.down, 3) - std::min(*situation.down, 3));
  if (call.distance_yd && situation.distance_yd)
    sum += std::abs(std::log((*call.distance_yd + 1.0) / (*situation.distance_yd + 1))) /
           std::log(kDistanceRatio);
  return sum;
}

}  // namespace

std::vector<RushDefense> WholeCalls(std::vector<RushDefense> calls) {
  const auto is_partial = [](const RushDefense& call) { return call.coverage.empty(); };
  if (!std::ranges::all_of(calls, is_partial)) std::erase_if(calls, is_partial);
  return calls;
}

std::vector<double> CallChances(std::span<const RushDefense> calls, const RushPlay& play,
                                const DownAndDistance& situation) {
  std::vector<double> chances;
  double total = 0;
  for (const RushDefense& call : calls)
    total += chances.emplace_back(std::exp(-SituationDistance(call, play, situation)));
  for (double& chance : chances) chance /= total;
  return chances;
}

size_t DrawCall(std::span<const double> chances, int run, uint32_t seed) {
  double left = std::fmod(seed * std::numbers::sqrt2 + run * std::numbers::phi, 1.0);
  size_t call = 0;
  while (call + 1 < chances.size() && left >= chances[call]) left -= chances[call++];
  return call;
}

}  // namespace filmroom::sim_bridge
