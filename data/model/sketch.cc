#include "data/model/sketch.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/model/assignment.h"
#include "data/model/statistics.h"

namespace filmroom {
namespace {

constexpr int kTicksBetweenMoments = 10;
constexpr double kMissingPlayerYd = 8;

std::optional<Lab> JerseyOf(const Look& look, int team) {
  constexpr size_t kJersey = 3;  // where it starts among a kit's colours
  std::array<std::vector<double>, 3> channels;
  for (const Kit& kit : look.kits) {
    for (size_t i = 0; i < 3 && kit.team == team; ++i)
      channels.at(i).push_back(kit.colours.at(kJersey + i));
  }
  if (channels[0].empty()) return std::nullopt;
  return Lab{std::round(Median(channels[0])), std::round(Median(channels[1])),
             std::round(Median(channels[2]))};
}

Stroke StrokeOf(const Play& play, size_t player) {
  Stroke stroke;
  for (size_t moment = 0; moment < stroke.size(); ++moment) {
    const size_t tick = std::min(moment * kTicksBetweenMoments, play.percepts.size() - 1);
    const Vec2 at = play.percepts[tick].players[player].position;
    stroke.at(moment) = {std::round(2 * at.x) / 2, std::round(2 * at.y) / 2};
  }
  return stroke;
}

}  // namespace

Sketch SketchOf(const Play& play) {
  Sketch sketch;
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    if (player.side != Side::kOffense) continue;
    const auto track = std::ranges::find(play.tracks, player.player, &Track::player);
    if (track != play.tracks.end()) sketch.offense_team = std::min(track->team, 1);
    if (player.player == BallPlayerOf(play.chart)) {
      sketch.ball_player = player.player;
      sketch.ball_role = player.role;
      sketch.ball_jersey = player.jersey;
    }
    if (!player.route.empty()) sketch.routes += player.route + ",";
    if (play.percepts.empty() || player.on_offensive_line()) continue;
    sketch.strokes.insert(player.role == "QB" ? sketch.strokes.begin() : sketch.strokes.end(),
                          StrokeOf(play, i));
  }
  for (const PerceptualState& state : play.percepts) {
    sketch.ball_goes_left = state.ball.position.x < 0;
    if (state.tick > kTicksBetweenMoments && state.ball.position.y > 0) break;
  }
  const std::optional<Lab> first = JerseyOf(play.look, 0);
  const std::optional<Lab> second = JerseyOf(play.look, 1);
  if (first && second) sketch.jerseys = {*first, *second};
  return sketch;
}

double Unlikeness(const Sketch& a, const Sketch& b, bool mirrored, size_t moments, double most_yd) {
  constexpr double kInfinite = std::numeric_limits<double>::infinity();
  if (a.strokes.empty() || b.strokes.empty()) return kInfinite;
  const auto apart = [&](const Stroke& one, const Stroke& other) {
    double sum = 0;
    for (size_t i = 0; i < moments; ++i)
      sum += Distance(one.at(i), {mirrored ? -other.at(i).x : other.at(i).x, other.at(i).y});
    return std::min(sum / static_cast<double>(moments), kMissingPlayerYd);
  };
  const int players = std::max(Count(a.strokes), Count(b.strokes));
  // Each player's nearest match bounds the answer, and is far quicker to find than a pairing.
  double least = 0;
  for (const Stroke& one : a.strokes) {
    double nearest = kMissingPlayerYd;
    for (const Stroke& other : b.strokes) nearest = std::min(nearest, apart(one, other));
    least += nearest;
    if (least > most_yd * players) return kInfinite;
  }
  std::vector<std::vector<double>> costs;
  for (const Stroke& one : a.strokes) {
    auto& row = costs.emplace_back();
    for (const Stroke& other : b.strokes) row.push_back(apart(one, other));
  }
  double total = kMissingPlayerYd * (players - Count(a.strokes));
  const std::vector<int> pairs = Assign(costs, kMissingPlayerYd);
  for (size_t i = 0; i < pairs.size(); ++i)
    total += pairs[i] == kUnassigned ? kMissingPlayerYd : costs[i][pairs[i]];
  return total / players;
}

}  // namespace filmroom
