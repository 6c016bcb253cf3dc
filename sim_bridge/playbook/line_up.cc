#include "sim_bridge/playbook/line_up.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "data/base/assignment.h"
#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

using rush::Starter;

// A goal's flank comes just before its width.
std::optional<size_t> FlankIndex(const Goal& goal) {
  for (size_t i = 1; i + 1 < goal.arguments.size(); ++i) {
    const std::string& word = goal.arguments[i];
    if ((word == "E" || word == "W") && ParseNumber(goal.arguments[i + 1])) return i;
  }
  return std::nullopt;
}

std::vector<Starter> EligibleAmong(std::span<const Starter> offense, double x_sign) {
  std::vector<Starter> eligible;
  for (const Starter& starter : offense) {
    if (rush::IsEligible(starter.role))
      eligible.push_back({starter.role, {x_sign * starter.position.x, starter.position.y}});
  }
  return eligible;
}

struct Counterparts {
  bool flipped = false;
  std::vector<Starter> before;  // after any flip
  std::vector<std::optional<Starter>> now;
  double mean_distance_yd = 0;
};

Counterparts PairReceivers(std::span<const Starter> faced, std::span<const Starter> offense,
                           bool flipped) {
  constexpr double kUnpairedYd = 100;
  Counterparts pairs{flipped, EligibleAmong(faced, flipped ? -1 : 1)};
  const std::vector<Starter> now = EligibleAmong(offense, 1);
  // Squared distances keep the receivers in their order across the field.
  std::vector<std::vector<double>> costs;
  for (const Starter& before : pairs.before) {
    auto& row = costs.emplace_back();
    for (const Starter& other : now)
      row.push_back(Square(Distance(before.position, other.position)));
  }
  const std::vector<int> chosen = Assign(costs, Square(kUnpairedYd));
  for (size_t i = 0; i < chosen.size(); ++i) {
    const bool paired = chosen[i] != kUnassigned;
    pairs.now.push_back(paired ? std::optional(now[chosen[i]]) : std::nullopt);
    if (paired) pairs.mean_distance_yd += std::sqrt(costs[i][chosen[i]]) / Count(chosen);
  }
  return pairs;
}

Counterparts PairEitherWay(std::span<const Starter> faced, std::span<const Starter> offense) {
  const Counterparts plain = PairReceivers(faced, offense, false);
  const Counterparts flipped = PairReceivers(faced, offense, true);
  return flipped.mean_distance_yd < plain.mean_distance_yd ? flipped : plain;
}

// A zone defender outside the box lines up on the receiver across from him, if there is one.
std::optional<size_t> KeyOf(const RushPlayer& defender, std::span<const Starter> receivers) {
  constexpr double kBoxYd = 6;
  constexpr double kAcrossYd = 4;
  const Vec2 at = defender.starter.position;
  const std::string man = ManOf(defender.goal);
  const auto apart = [&](const Starter& receiver) {
    if (!man.empty()) return receiver.role == man ? 0 : kAcrossYd;
    return std::abs(at.x) > kBoxYd && std::abs(receiver.position.x) > kBoxYd
               ? std::abs(receiver.position.x - at.x)
               : kAcrossYd;
  };
  const auto key = std::ranges::min_element(receivers, {}, apart);
  if (key == receivers.end() || apart(*key) >= kAcrossYd) return std::nullopt;
  return key - receivers.begin();
}

void AlignDefender(const Counterparts& pairs, RushPlayer& defender) {
  constexpr double kMaxWidthYd = rush::kFieldWidthYd / 2 - 1;
  Vec2& at = defender.starter.position;
  Goal& goal = defender.goal;
  if (pairs.flipped) {
    at.x = -at.x;
    defender.starter.velocity.x *= -1;
    if (const auto flank = FlankIndex(goal))
      goal.arguments[*flank] = goal.arguments[*flank] == "E" ? "W" : "E";
  }
  const std::optional<size_t> key = KeyOf(defender, pairs.before);
  if (!key) return;
  const std::optional<Starter>& receiver = pairs.now[*key];
  if (!receiver) {
    if (!ManOf(goal).empty()) goal = MiddleHook(defender.starter.role);
    return;
  }
  const double moved_yd = receiver->position.x - pairs.before[*key].position.x;
  at.x = std::clamp(at.x + moved_yd, -kMaxWidthYd, kMaxWidthYd);
  // A zone belongs to the field as much as to the receiver, so it moves half as far.
  ShiftGoal(moved_yd / 2, goal);
  if (!ManOf(goal).empty()) goal.arguments[1] = receiver->role;
}

}  // namespace

double FormationDistance(std::span<const Starter> a, std::span<const Starter> b) {
  return PairEitherWay(a, b).mean_distance_yd;
}

RushDefense LineUp(RushDefense defense, std::span<const Starter> offense) {
  const Counterparts pairs = PairEitherWay(defense.faced, offense);
  for (RushPlayer& defender : defense.players) AlignDefender(pairs, defender);
  defense.faced.clear();
  for (const Starter& starter : offense) defense.faced.push_back({starter.role, starter.position});
  return defense;
}

std::string ManOf(const Goal& goal) {
  return goal.name == "man-covered" && goal.arguments.size() > 1 ? goal.arguments[1] : "";
}

Goal MiddleHook(const std::string& role) { return {"zone-covered", {role, "hook", "E", "0", "6"}}; }

std::optional<double> LateralOf(const Goal& goal) {
  const std::optional<size_t> flank = FlankIndex(goal);
  if (!flank) return std::nullopt;
  return (goal.arguments[*flank] == "W" ? -1 : 1) * ParseNumber(goal.arguments[*flank + 1]).value();
}

void ShiftGoal(double right_yd, Goal& goal) {
  const std::optional<size_t> flank = FlankIndex(goal);
  if (!flank || Round(right_yd) == 0) return;
  constexpr double kSidelineYd = rush::kFieldWidthYd / 2;
  const DefenderPlace place =
      PlaceOf({std::clamp(LateralOf(goal).value() + right_yd, -kSidelineYd, kSidelineYd), 0});
  goal.arguments[*flank] = Name(place.flank);
  goal.arguments[*flank + 1] = std::to_string(place.width_yd);
}

}  // namespace filmroom::sim_bridge
