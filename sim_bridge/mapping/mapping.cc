#include "sim_bridge/mapping/mapping.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "data/base/assignment.h"
#include "data/base/kinematics.h"
#include "data/base/statistics.h"
#include "sim_bridge/mapping/instructions.h"

namespace filmroom::sim_bridge {
namespace {

constexpr int kLinemen = 3;
constexpr int kBacksAndReceivers = 4;

// These tiers of importance are far enough apart that distance in yards only orders players within
// a tier.
constexpr double kNamedByQuarterback = 3000;
constexpr double kKeyBlocker = 2000;
constexpr double kLeadsOrRunsRoute = 1000;

struct FilmedPlayer {
  const PlayerChart* chart;
  rush::Starter starter;
  double importance = 0;
};

bool Leads(const Goal& goal) {
  return goal.name == "pulled-and-led" || goal.name == "lead-blocked" ||
         goal.name == "screen-blocked";
}

// Measures how near a player comes to the ball, from when the quarterback gives it up or keeps it
// until it is a few yards past the line. Later movement shows the play's result and not its design.
double NearestToBall(const ChartedPlay& play, size_t index) {
  constexpr int kKeptTick = 20;
  constexpr double kPastLineYd = 3;
  double nearest_yd = rush::kFieldWidthYd;
  for (const PerceptualState& state : play.percepts) {
    if (state.ball.holder == "QB" && &state != &play.percepts.back() && state.tick < kKeptTick)
      continue;
    nearest_yd = std::min(nearest_yd, Distance(state.players[index].position, state.ball.position));
    if (state.ball.state == BallState::kHeld && state.ball.position.y > kPastLineYd) break;
  }
  return nearest_yd;
}

double Importance(const ChartedPlay& play, size_t index, const Goal& quarterbacks,
                  std::span<const std::string> reads) {
  const PlayerChart& chart = play.chart.players[index];
  if (std::ranges::count(quarterbacks.arguments, chart.role) > 0) return kNamedByQuarterback;
  if (const auto read = std::ranges::find(reads, chart.role); read != reads.end())
    return kNamedByQuarterback - 1 - static_cast<double>(read - reads.begin());
  // Pass protection is from the inside out.
  if (chart.goal.name == "pass-protected")
    return -std::abs(play.percepts.front().players[index].position.x);
  return (Leads(chart.goal) || !chart.route.empty() ? kLeadsOrRunsRoute : 0) -
         NearestToBall(play, index);
}

// The key blocker of a run or a screen is the lead blocker who comes nearest to the ball or, with
// no lead blocker, the nearest run blocker.
void MarkKeyBlocker(std::vector<FilmedPlayer>& players) {
  FilmedPlayer* key = nullptr;
  for (FilmedPlayer& player : players) {
    const Goal& goal = player.chart->goal;
    if ((Leads(goal) || goal.name == "run-blocked") &&
        (key == nullptr || player.importance > key->importance))
      key = &player;
  }
  if (key != nullptr) key->importance += kKeyBlocker;
  // Only one of three linemen can leave the line, so the other pullers are ranked down.
  for (FilmedPlayer& player : players) {
    if (&player != key && player.chart->on_offensive_line() && Leads(player.chart->goal))
      player.importance -= 2 * kLeadsOrRunsRoute;
  }
}

std::string WhyDropped(const PlayerChart& chart) {
  if (chart.goal.name == "pass-protected") return "only protects the passer";
  if (chart.on_offensive_line() && Leads(chart.goal))
    return "leaves a line that can spare only the key blocker";
  if (chart.route.empty()) return "blocks farther from the ball than those who are kept";
  return "runs the route farthest from the ball";
}

// Keeps the `count` most important, from left to right, and returns the others.
std::vector<FilmedPlayer> KeepMostImportant(int count, std::vector<FilmedPlayer>& group) {
  std::ranges::stable_sort(group, std::greater(), &FilmedPlayer::importance);
  std::vector<FilmedPlayer> rest(group.begin() + std::min(count, Count(group)), group.end());
  group.resize(group.size() - rest.size());
  std::ranges::stable_sort(group, {},
                           [](const FilmedPlayer& player) { return player.starter.position.x; });
  return rest;
}

// The linemen who stay take the places of the three who stood nearest the ball.
std::vector<Vec2> InnerPlaces(std::span<const FilmedPlayer> linemen) {
  std::vector<Vec2> places;
  for (const FilmedPlayer& lineman : linemen) places.push_back(lineman.starter.position);
  std::ranges::stable_sort(places, {}, [](Vec2 place) { return std::abs(place.x); });
  places.resize(kLinemen);
  std::ranges::stable_sort(places, {}, &Vec2::x);
  return places;
}

// Gives the backs and receivers their Rush roles by where they stand.
void AssignRolesByAlignment(std::span<FilmedPlayer> players) {
  static const std::array<rush::Starter, 6> kPlaces = {{{"RB", {0, -7}},
                                                        {"FB", {0, -4}},
                                                        {"LTE", {-5, -1.5}},
                                                        {"RTE", {5, -1.5}},
                                                        {"LWR", {-15, -1.5}},
                                                        {"RWR", {15, -1.5}}}};
  std::vector<std::vector<double>> costs;
  for (const FilmedPlayer& player : players) {
    auto& row = costs.emplace_back();
    for (const rush::Starter& place : kPlaces) {
      row.push_back(place.role == player.chart->role
                        ? 0
                        : 5 + Square(Distance(place.position, player.starter.position)));
    }
  }
  const std::vector<int> places = Assign(costs, 1e9);
  for (size_t i = 0; i < players.size(); ++i) players[i].starter.role = kPlaces.at(places[i]).role;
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

RushPlayer ToRushPlayer(const FilmedPlayer& player,
                        const std::map<std::string, std::string>& rush_roles) {
  constexpr double kMaxSplitYd = rush::kFieldWidthYd / 2 - 2;
  constexpr double kMaxSpeedYdPerS = 9;
  const PlayerChart& chart = *player.chart;
  const auto& [role, position, velocity] = player.starter;
  RushPlayer mapped{.starter = {role,
                                RoundToTenths({std::clamp(position.x, -kMaxSplitYd, kMaxSplitYd),
                                               std::clamp(position.y, -20.0, -0.5)}),
                                RoundToTenths(ClampNorm(MotionAtSnap(velocity), kMaxSpeedYdPerS))},
                    .goal = chart.goal,
                    .pace_yd_per_s = chart.pace_yd_per_s,
                    .filmed_player = chart.player,
                    .filmed_role = chart.role};
  for (std::string& argument : mapped.goal.arguments) {
    if (rush_roles.contains(argument)) argument = rush_roles.at(argument);
  }
  mapped.instruction = InstructionFor(mapped.goal);
  return mapped;
}

}  // namespace

std::optional<RushPlay> MapToRush(const ChartedPlay& play, std::span<const std::string> reads) {
  const auto quarterback = std::ranges::find(play.chart.players, "QB", &PlayerChart::role);
  if (play.percepts.empty() || quarterback == play.chart.players.end() ||
      quarterback->goal.name.empty())
    return std::nullopt;
  std::vector<FilmedPlayer> offense;
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerPercept& seen = play.percepts.front().players[i];
    if (play.chart.players[i].side != Side::kOffense) continue;
    offense.push_back({&play.chart.players[i],
                       {"QB", seen.position, seen.velocity},
                       Importance(play, i, quarterback->goal, reads)});
  }
  MarkKeyBlocker(offense);
  std::vector<FilmedPlayer> kept;
  std::vector<FilmedPlayer> linemen;
  std::vector<FilmedPlayer> others;
  for (const FilmedPlayer& player : offense)
    (player.chart == &*quarterback       ? kept
     : player.chart->on_offensive_line() ? linemen
                                         : others)
        .push_back(player);
  if (Count(linemen) < kLinemen || others.empty()) return std::nullopt;

  const std::vector<Vec2> places = InnerPlaces(linemen);
  // With eight a side or fewer, a spare tackle plays on as a tight end.
  std::vector<FilmedPlayer> dropped = KeepMostImportant(kLinemen, linemen);
  while (Count(others) < kBacksAndReceivers && !dropped.empty()) {
    others.push_back(dropped.front());
    dropped.erase(dropped.begin());
  }
  std::ranges::copy(KeepMostImportant(kBacksAndReceivers, others), std::back_inserter(dropped));
  for (int i = 0; i < kLinemen; ++i)
    linemen[i].starter = {std::array{"LG", "C", "RG"}.at(i), places[i]};
  AssignRolesByAlignment(others);
  kept.insert(kept.end(), linemen.begin(), linemen.end());
  kept.insert(kept.end(), others.begin(), others.end());

  RushPlay mapped{.name = play.id, .variant = "filmed"};
  if (play.chart.yards_to_goal)
    mapped.yards_to_goal = std::min(std::ceil(*play.chart.yards_to_goal), 110.0);
  std::map<std::string, std::string> rush_roles;
  for (const FilmedPlayer& player : kept) rush_roles[player.chart->role] = player.starter.role;
  for (const FilmedPlayer& player : kept)
    mapped.players.push_back(ToRushPlayer(player, rush_roles));
  for (const FilmedPlayer& player : dropped)
    mapped.dropped.push_back({player.chart->role, WhyDropped(*player.chart)});
  mapped.formation = NearestFormation(mapped);
  return mapped;
}

}  // namespace filmroom::sim_bridge
