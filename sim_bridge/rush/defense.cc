#include "sim_bridge/rush/defense.h"

#include <algorithm>
#include <cmath>

#include "data/model/assignment.h"
#include "data/model/statistics.h"
#include "sim_bridge/rush/steering.h"

namespace filmroom::rush {
namespace {

using Kind = Duty::Kind;

// Linemen, linebackers, corners and safeties, each from the offense's left.
const std::vector<Starter>& Alignment(int formation) {
  static const std::array<std::vector<Starter>, 4> kAlignments = {{
      {{"DL1", {-1.3, 0.7}},
       {"DL2", {1.3, 0.7}},
       {"LB1", {-5, 4}},
       {"LB2", {0, 4.5}},
       {"LB3", {5, 4}},
       {"CB1", {-15, 6}},
       {"CB2", {15, 6}},
       {"S1", {0, 13}}},
      {{"DL1", {-2.3, 0.7}},
       {"DL2", {0, 0.7}},
       {"DL3", {2.3, 0.7}},
       {"LB1", {0, 4.5}},
       {"CB1", {-15, 6}},
       {"CB2", {15, 6}},
       {"S1", {-7, 10}},
       {"S2", {7, 10}}},
      {{"DL1", {-1.3, 0.7}},
       {"DL2", {1.3, 0.7}},
       {"LB1", {-3, 4.5}},
       {"LB2", {3, 4.5}},
       {"CB1", {-15, 5}},
       {"CB2", {15, 5}},
       {"S1", {-8, 12}},
       {"S2", {8, 12}}},
      {{"DL1", {-1.3, 0.7}},
       {"DL2", {1.3, 0.7}},
       {"LB1", {-3, 4.5}},
       {"LB2", {3, 4.5}},
       {"CB1", {-15, 6}},
       {"CB2", {8, 5}},
       {"CB3", {15, 6}},
       {"S1", {0, 13}}},
  }};
  return kAlignments.at(formation);
}

struct Call {
  std::string_view name;
  bool man;
  int deep;      // how many play deep zones
  double blitz;  // the side from which a linebacker comes: -1, 1, or 0 for none
};

constexpr std::array<Call, kPlaysAFormation> kCalls = {{{"cover 1", true, 1, 0},
                                                        {"cover 2", false, 2, 0},
                                                        {"cover 3", false, 3, 0},
                                                        {"cover 2 man", true, 2, 0},
                                                        {"man blitz left", true, 1, -1},
                                                        {"man blitz right", true, 0, 1},
                                                        {"zone blitz left", false, 2, -1},
                                                        {"zone blitz right", false, 3, 1}}};

// Evenly across the field.
void AddZones(int count, double depth_yd, double span_yd, std::vector<Duty>& duties) {
  for (int i = 0; i < count; ++i)
    duties.push_back({Kind::kZone, 0, {span_yd * ((i + 0.5) / count - 0.5), depth_yd}});
}

// The duties of `count` defenders in coverage. Man coverage starts with the widest receivers.
std::vector<Duty> Coverage(const Call& call, int count, const std::vector<Starter>& offense) {
  std::vector<Duty> duties;
  for (int i = 0; call.man && i < Count(offense); ++i) {
    if (offense[i].role != "QB" && !IsLineman(offense[i].role))
      duties.push_back({Kind::kMan, i, offense[i].position});
  }
  std::ranges::stable_sort(duties, std::greater(),
                           [](const Duty& duty) { return std::abs(duty.zone.x); });
  duties.resize(std::min(Count(duties), count));
  AddZones(std::min(call.deep, count - Count(duties)), 15, 42, duties);
  AddZones(count - Count(duties), 5.5, 38, duties);
  return duties;
}

Vec2 CoverMan(const Player& defender, const Player& man) {
  // He stays on top of his man, and lets one who is still behind the line come to him.
  const Vec2 over_the_top = man.position + 0.3 * man.velocity + Vec2{0, 1};
  if (over_the_top.y < 3) return GoTo(defender, {over_the_top.x, 3});
  return Capped(man.velocity + 1.2 * (over_the_top - defender.position),
                defender.traits.speed_yd_per_s);
}

Vec2 CoverZone(const Player& defender, Vec2 zone, const State& seen) {
  constexpr double kZoneRadiusYd = 10;
  const auto threat = Nearest(seen, Side::kOffense, zone, [&](const Player& player) {
    return !IsLineman(player.role) && player.position.y > -1 &&
           (Distance(player.position, zone) < kZoneRadiusYd ||
            (zone.y > 10 && player.position.y > zone.y));
  });
  if (!threat) return 0.7 * GoTo(defender, zone);
  const Player& man = seen.players[*threat];
  Vec2 spot = Lerp(zone, man.position + 0.6 * man.velocity, 0.65);
  if (zone.y > 10) spot.y = std::max(spot.y, man.position.y + 0.6 * man.velocity.y + 3);
  return GoTo(defender, spot);
}

}  // namespace

Defense CallDefense(int formation, int play, const std::vector<Starter>& offense) {
  const Call& call = kCalls.at(play);
  Defense defense{std::string(kDefensiveFormations.at(formation)), std::string(call.name),
                  Alignment(formation)};
  defense.duties.resize(defense.starters.size());
  std::vector<int> covering;
  for (int i = 0; i < Count(defense.starters); ++i) {
    if (!defense.starters[i].role.starts_with("DL")) covering.push_back(i);
  }
  if (call.blitz != 0) {
    covering.erase(std::ranges::min_element(covering, {}, [&](int i) {
      return Distance(defense.starters[i].position, {3 * call.blitz, 3});
    }));
  }
  const std::vector<Duty> duties = Coverage(call, Count(covering), offense);
  std::vector<std::vector<double>> costs;
  for (const int i : covering) {
    auto& row = costs.emplace_back();
    for (const Duty& duty : duties)
      row.push_back(Square(Distance(defense.starters[i].position, duty.zone)));
  }
  const std::vector<int> choice = Assign(costs, 1e6);
  for (size_t k = 0; k < covering.size(); ++k) {
    const Duty& duty = defense.duties[covering[k]] = duties[choice[k]];
    // A man defender lines up across from his man.
    Vec2& position = defense.starters[covering[k]].position;
    if (duty.kind == Kind::kMan && std::abs(duty.zone.x) > 4)
      position = {duty.zone.x, std::min(position.y, 6.0)};
  }
  return defense;
}

Effort Defend(const Duty& duty, const Player& defender, const State& seen, const State& now) {
  if (now.holder && (seen.Runner() || now.caught)) {
    return {Intercept(defender, now.players[*now.holder]), {ActivityKind::kPursue}};
  }
  if (seen.flight && now.flight) return {GoTo(defender, now.flight->to), {ActivityKind::kPursue}};
  switch (duty.kind) {
    case Kind::kMan:
      return {CoverMan(defender, seen.players[duty.man]), {ActivityKind::kCover}};
    case Kind::kZone:
      // He reads the line for half a second before he drops.
      return {now.tick < 5 ? Vec2{} : CoverZone(defender, duty.zone, seen), {ActivityKind::kCover}};
    default:
      return {defender.traits.speed_yd_per_s * Normalised(now.BallPosition() - defender.position),
              {ActivityKind::kRush}};
  }
}

}  // namespace filmroom::rush
