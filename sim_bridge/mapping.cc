#include "sim_bridge/mapping.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "data/model/assignment.h"
#include "data/model/statistics.h"

namespace filmroom::sim_bridge {
namespace {

constexpr int kLinemen = 3;
constexpr int kBacksAndReceivers = 4;
constexpr double kLinemanSplitYd = 1.5;
constexpr double kUnknownYardsToGoal = 60;

struct Filmed {
  const PlayerChart* chart;
  Vec2 position;
  double importance = 0;
};

bool IsFilmedLineman(const std::string& role) {
  return rush::IsLineman(role) || role == "LT" || role == "RT";
}

// Whoever gets the ball comes first, then pullers and those who run routes, and then blockers, by
// how near they come to the ball once it has left the quarterback.
double Importance(const Play& play, size_t index, const Goal& quarterbacks) {
  const PlayerChart& chart = play.chart.players[index];
  if (!quarterbacks.arguments.empty() && quarterbacks.arguments.back() == chart.role) return 1000;
  if (chart.goal.name == "pulled-and-led") return 100;
  // Pass protection is from the inside out.
  if (chart.goal.name == "pass-protected")
    return -std::abs(play.percepts.front().players[index].position.x);
  double nearest_yd = rush::kFieldWidthYd;
  for (const PerceptualState& state : play.percepts) {
    if (state.ball.holder == "QB" && &state != &play.percepts.back() && state.tick < 20) continue;
    nearest_yd = std::min(nearest_yd, Distance(state.players[index].position, state.ball.position));
  }
  return (chart.route.empty() ? 0 : 100) - nearest_yd;
}

// Keeps the `count` most important, from left to right.
void Keep(int count, std::vector<Filmed>& group, std::vector<DroppedPlayer>& dropped) {
  std::ranges::stable_sort(group, std::greater(), &Filmed::importance);
  for (const Filmed& player : std::span(group).subspan(count)) {
    const PlayerChart& chart = *player.chart;
    dropped.push_back({chart.role, chart.goal.name == "pass-protected"
                                       ? "he only protects the passer"
                                   : chart.route.empty() ? "he blocks far from the ball"
                                                         : "his route is farthest from the ball"});
  }
  group.resize(count);
  std::ranges::stable_sort(group, {}, [](const Filmed& player) { return player.position.x; });
}

// Gives the four their Rush roles by where they stand.
std::vector<std::string> RushRoles(std::span<const Filmed> players) {
  static const std::array<rush::Starter, 6> kPlaces = {{{"RB", {0, -7}},
                                                        {"FB", {0, -4}},
                                                        {"LTE", {-5, -1.5}},
                                                        {"RTE", {5, -1.5}},
                                                        {"LWR", {-15, -1.5}},
                                                        {"RWR", {15, -1.5}}}};
  std::vector<std::vector<double>> costs;
  for (const Filmed& player : players) {
    auto& row = costs.emplace_back();
    for (const rush::Starter& place : kPlaces) {
      row.push_back(place.role == player.chart->role
                        ? 0
                        : 5 + Square(Distance(place.position, player.position)));
    }
  }
  std::vector<std::string> roles;
  for (const int place : Assign(costs, 1e9)) roles.push_back(kPlaces[place].role);
  return roles;
}

std::string NearestFormation(const RushPlay& play) {
  int wide = 0;
  int backs = 0;
  for (const RushPlayer& player : play.players) {
    const Vec2 at = player.starter.position;
    wide += std::abs(at.x) > 8 ? 1 : 0;
    backs += player.starter.role != "QB" && std::abs(at.x) < 4 && at.y < -3 ? 1 : 0;
  }
  if (wide < 2) return "power";
  return backs >= 2 ? "pro" : "split";
}

}  // namespace

std::vector<rush::Starter> RushPlay::starters() const {
  std::vector<rush::Starter> all;
  for (const RushPlayer& player : players) all.push_back(player.starter);
  return all;
}

std::optional<RushPlay> MapToRush(const Play& play) {
  const auto quarterback = std::ranges::find(play.chart.players, "QB", &PlayerChart::role);
  if (play.percepts.empty() || quarterback == play.chart.players.end()) return std::nullopt;
  Filmed passer{&*quarterback};
  std::vector<Filmed> linemen;
  std::vector<Filmed> others;
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& chart = play.chart.players[i];
    if (chart.side != Side::kOffense) continue;
    const Filmed player{&chart, play.percepts.front().players[i].position,
                        Importance(play, i, quarterback->goal)};
    if (&chart == passer.chart) {
      passer = player;
    } else {
      (IsFilmedLineman(chart.role) ? linemen : others).push_back(player);
    }
  }
  if (Count(linemen) < kLinemen || others.empty()) return std::nullopt;

  RushPlay mapped{.yards_to_goal = play.chart.yards_to_goal.value_or(kUnknownYardsToGoal)};
  Keep(kLinemen, linemen, mapped.dropped);
  Keep(std::min(kBacksAndReceivers, Count(others)), others, mapped.dropped);
  std::map<std::string, std::string> rush_roles;
  const auto add = [&](const Filmed& player, const std::string& role, Vec2 position) {
    position.x = std::clamp(position.x, 3 - rush::kFieldWidthYd / 2, rush::kFieldWidthYd / 2 - 3);
    position.y = std::min(position.y, -0.5);
    mapped.players.push_back(
        {{role, position}, player.chart->goal, player.chart->player, player.chart->role});
    rush_roles[player.chart->role] = role;
  };
  add(passer, "QB", {0, passer.position.y});
  add(linemen[0], "LG", {-kLinemanSplitYd, -1.2});
  add(linemen[1], "C", {0, -0.7});
  add(linemen[2], "RG", {kLinemanSplitYd, -1.2});
  const std::vector<std::string> roles = RushRoles(others);
  for (size_t i = 0; i < others.size(); ++i) add(others[i], roles[i], others[i].position);
  for (RushPlayer& player : mapped.players) {
    for (std::string& argument : player.goal.arguments) {
      if (rush_roles.contains(argument)) argument = rush_roles[argument];
    }
  }
  mapped.formation = NearestFormation(mapped);
  return mapped;
}

std::string ToText(const RushPlay& play) {
  std::string text =
      fmt::format("(rush-play\n :version 1\n :formation {}\n :yards-to-goal {:.0f}\n :players (",
                  play.formation, std::ceil(play.yards_to_goal));
  for (const RushPlayer& player : play.players) {
    text += fmt::format("\n  ({:3} :at ({:5.1f} {:4.1f}) :filmed-as {:4} :goal {})",
                        player.starter.role, player.starter.position.x, player.starter.position.y,
                        player.filmed_role, ToText(player.goal));
  }
  text += "))\n";
  for (const DroppedPlayer& player : play.dropped)
    text += fmt::format("; {} is left out: {}\n", player.filmed_role, player.reason);
  return text;
}

}  // namespace filmroom::sim_bridge
