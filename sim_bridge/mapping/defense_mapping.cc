#include "sim_bridge/mapping/defense_mapping.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "data/base/assignment.h"
#include "data/base/kinematics.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/playbook/line_up.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kAnyCost = 1e9;

class DefenseMapper {
 public:
  DefenseMapper(const Play& play, const RushPlay& offense) : play_(play), offense_(offense) {
    for (size_t i = 0; i < play.chart.players.size(); ++i) {
      const PlayerChart& chart = play.chart.players[i];
      if (chart.side == Side::kOffense && KeptAs(chart.role) == nullptr) left_out_.push_back(i);
      if (chart.side != Side::kDefense) continue;
      if (chart.goal.name.empty()) {
        dropped_.push_back({chart.role, "is out of the picture"});
      } else {
        defenders_.push_back(i);
      }
    }
  }

  int defenders() const { return Count(defenders_); }

  // Returns the defenders who stay, still with their filmed roles.
  std::vector<RushPlayer> KeepEight() {
    const std::vector<size_t> gone = ChooseWhoGoes();
    std::vector<RushPlayer> kept;
    for (const size_t defender : defenders_) {
      if (std::ranges::count(gone, defender) == 0) kept.push_back(InRush(defender));
    }
    for (const size_t defender : gone) WidenZones(Chart(defender), kept);
    return kept;
  }

  const std::vector<DroppedPlayer>& dropped() const { return dropped_; }

 private:
  const PlayerChart& Chart(size_t player) const { return play_.chart.players[player]; }
  Vec2 At(size_t player, int tick) const {
    return play_.percepts[std::min(tick, Count(play_.percepts) - 1)].players[player].position;
  }
  const RushPlayer* KeptAs(const std::string& filmed_role) const {
    const auto kept = std::ranges::find(offense_.players, filmed_role, &RushPlayer::filmed_role);
    return kept == offense_.players.end() ? nullptr : &*kept;
  }

  // Blockers have met their men by then, and the play's result has not begun to show.
  double Apart(size_t a, size_t b) const {
    constexpr int kEngagedTick = 10;
    return Distance(At(a, kEngagedTick), At(b, kEngagedTick));
  }

  // The cost, in yards, of letting a defender go along with an offensive player.
  double CostOfPair(size_t attacker, size_t defender) const {
    constexpr double kManYd = 100;
    constexpr double kDeepYd = 25;
    constexpr double kOtherUnitYd = 8;
    const DefenderChart& duty = Chart(defender).defender;
    if (duty.job == Job::kMan) {
      if (duty.target == Chart(attacker).role) return -kManYd;
      if (KeptAs(duty.target) != nullptr) return kManYd;
    }
    const bool mismatched =
        Chart(attacker).route.empty() ? IsZone(duty.job) : duty.job == Job::kRush;
    return Apart(attacker, defender) + (IsDeepZone(duty.job) ? kDeepYd : 0) +
           (mismatched ? kOtherUnitYd : 0);
  }

  std::string WhyGone(size_t attacker, size_t defender) const {
    const std::string& role = Chart(attacker).role;
    const DefenderChart& duty = Chart(defender).defender;
    if (duty.job == Job::kMan && duty.target == role)
      return "has man on " + role + ", who is left out";
    if (IsZone(duty.job)) return "has the zone nearest to " + role + ", who is left out";
    return "is nearest to " + role + ", who is left out";
  }

  std::vector<size_t> ChooseWhoGoes() {
    std::vector<std::vector<double>> costs;
    for (const size_t attacker : left_out_) {
      auto& row = costs.emplace_back();
      for (const size_t defender : defenders_) row.push_back(CostOfPair(attacker, defender));
    }
    const std::vector<int> partners = Assign(costs, kAnyCost);
    // Where defenders are already missing, only the surest pairs go.
    std::vector<std::pair<double, size_t>> pairs;
    for (size_t i = 0; i < partners.size(); ++i) {
      if (partners[i] != kUnassigned) pairs.emplace_back(costs[i][partners[i]], i);
    }
    std::ranges::sort(pairs);
    std::vector<size_t> gone;
    const auto too_many = [&] { return Count(defenders_) - Count(gone) > rush::kPlayersPerSide; };
    for (const auto& [cost, i] : pairs) {
      if (!too_many()) break;
      gone.push_back(defenders_[partners[i]]);
      dropped_.push_back({Chart(gone.back()).role, WhyGone(left_out_[i], gone.back())});
    }
    // Where the offense was seen short of men, the most crowded defenders go too.
    while (too_many()) {
      gone.push_back(std::ranges::min(defenders_, {}, [&](size_t one) { return Room(one, gone); }));
      dropped_.push_back({Chart(gone.back()).role, "stands closest to a teammate"});
    }
    return gone;
  }

  double Room(size_t defender, std::span<const size_t> gone) const {
    if (std::ranges::count(gone, defender) > 0) return kAnyCost;
    double room = rush::kFieldWidthYd;
    for (const size_t other : defenders_) {
      if (other != defender && std::ranges::count(gone, other) == 0)
        room = std::min(room, Apart(defender, other));
    }
    return room + (Chart(defender).defender.job == Job::kMan ? rush::kFieldWidthYd : 0);
  }

  // The linemen who stay have closed ranks, and a defender on the line moves with the one he faces.
  double ShiftOnLine(size_t defender) const {
    constexpr double kFacesYd = 3;
    if (Chart(defender).goal.name != "lane-rushed") return 0;
    double nearest_yd = kFacesYd;
    double shift_yd = 0;
    for (size_t i = 0; i < play_.chart.players.size(); ++i) {
      const RushPlayer* kept = Chart(i).on_offensive_line() ? KeptAs(Chart(i).role) : nullptr;
      if (kept == nullptr || Apart(i, defender) > nearest_yd) continue;
      nearest_yd = Apart(i, defender);
      shift_yd = kept->starter.position.x - At(i, 0).x;
    }
    return shift_yd;
  }

  RushPlayer InRush(size_t defender) const {
    constexpr double kMaxYd = rush::kFieldWidthYd / 2 - 1;
    constexpr double kMaxSpeedYdPerS = 9;
    const PlayerChart& chart = Chart(defender);
    const PlayerPercept& seen = play_.percepts.front().players[defender];
    const double shift_yd = ShiftOnLine(defender);
    RushPlayer player{
        .starter = {chart.role,
                    RoundToTenths({std::clamp(seen.position.x + shift_yd, -kMaxYd, kMaxYd),
                                   std::clamp(seen.position.y, 0.3, kMaxYd)}),
                    RoundToTenths(ClampNorm(MotionAtSnap(seen.velocity), kMaxSpeedYdPerS))},
        .goal = chart.goal,
        .pace_yd_per_s = chart.pace_yd_per_s,
        .filmed_player = chart.player,
        .filmed_role = chart.role};
    ShiftGoal(shift_yd, player.goal);
    if (const std::string man = ManOf(chart.goal); KeptAs(man) != nullptr) {
      player.goal.arguments[1] = KeptAs(man)->starter.role;
    } else if (!man.empty()) {
      // His man has gone, and he could not be spared.
      player.goal = MiddleHook(chart.role);
      ShiftGoal(player.starter.position.x, player.goal);
    }
    return player;
  }

  // The nearest zone on either side of a lost one, at its level, moves toward it.
  static void WidenZones(const PlayerChart& gone, std::vector<RushPlayer>& kept) {
    constexpr double kShareOfGap = 0.2;
    if (!IsZone(gone.defender.job)) return;
    const double lost_yd = LateralOf(gone.goal).value_or(0);
    for (const double side : {-1, 1}) {
      const auto gap = [&](const RushPlayer& player) {
        const Job job = player.goal.name == "zone-covered"
                            ? FromName<Job>(player.goal.arguments[1]).value()
                            : Job::kUnknown;
        const double yards = side * (LateralOf(player.goal).value_or(0) - lost_yd);
        return IsZone(job) && IsDeepZone(job) == IsDeepZone(gone.defender.job) && yards > 0
                   ? yards
                   : kAnyCost;
      };
      RushPlayer& neighbor = *std::ranges::min_element(kept, {}, gap);
      if (gap(neighbor) < kAnyCost) ShiftGoal(-side * kShareOfGap * gap(neighbor), neighbor.goal);
    }
  }

  const Play& play_;
  const RushPlay& offense_;
  std::vector<size_t> left_out_;   // of the offense
  std::vector<size_t> defenders_;  // those who have a goal
  std::vector<DroppedPlayer> dropped_;
};

// Those who are missing from film are nearly always deep, out of the picture.
void AddUnseenSafeties(std::vector<RushPlayer>& players) {
  const int missing = rush::kPlayersPerSide - Count(players);
  for (int i = 0; i < missing; ++i) {
    const double x = missing == 1 ? 0 : 20.0 * i - 10;
    players.push_back(
        {{"FS", {x, 13}},
         {"zone-covered", {"FS", missing == 1 ? "deep_middle" : "deep_half", "E", "0", "17"}}});
    ShiftGoal(x, players.back().goal);
  }
}

// A role sets a player's speed and strength, so each takes one of his own unit or of the next.
void AssignRushRoles(std::vector<RushPlayer>& players) {
  const auto level_of = [](std::string_view role) {
    if (role.starts_with("DL") || role.find("DT") == 1 || role.find("DE") == 1 || role == "NT")
      return 0;
    if (role.find("LB") != std::string_view::npos) return 1;
    return role.find("CB") != std::string_view::npos || role.find("NB") == 1 ? 3 : 2;
  };
  std::ranges::stable_sort(players, {},
                           [](const RushPlayer& player) { return player.starter.position.x; });
  std::vector<std::vector<double>> costs;
  for (const RushPlayer& player : players) {
    auto& row = costs.emplace_back();
    for (const std::string_view role : rush::kDefensiveRoles) {
      // The small second term numbers each unit from left to right.
      row.push_back(Square(level_of(role) - level_of(player.starter.role)) +
                    1e-3 * (role.back() - '0') * (Count(players) - Count(costs) + 1));
    }
  }
  const std::vector<int> roles = Assign(costs, kAnyCost);
  for (size_t i = 0; i < players.size(); ++i)
    players[i].goal.arguments.front() = players[i].starter.role =
        rush::kDefensiveRoles.at(roles[i]);
  std::ranges::sort(players, {}, [](const RushPlayer& player) {
    return std::ranges::find(rush::kDefensiveRoles, player.starter.role);
  });
}

}  // namespace

std::optional<RushDefense> MapDefenseToRush(const Play& play, const RushPlay& offense) {
  constexpr int kMinDefenders = 6;
  DefenseMapper mapper(play, offense);
  if (mapper.defenders() < kMinDefenders) return std::nullopt;
  const Front& front = play.chart.front;
  RushDefense defense{play.id,
                      front.name,
                      std::string(Name(front.coverage)),
                      play.tags.opponent,
                      play.tags.down,
                      play.tags.distance,
                      offense.yards_to_goal};
  for (const RushPlayer& player : offense.players)
    defense.faced.push_back({player.starter.role, player.starter.position});
  defense.players = mapper.KeepEight();
  defense.dropped = mapper.dropped();
  AddUnseenSafeties(defense.players);
  AssignRushRoles(defense.players);
  return defense;
}

}  // namespace filmroom::sim_bridge
