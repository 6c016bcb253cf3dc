#include "data/library/summarize.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::library {
namespace {

constexpr int kTicksBetweenMoments = 10;

std::optional<Lab> JerseyOf(const ClipAppearance& appearance, int team) {
  constexpr size_t kJersey = 3;  // where it starts among a kit's colors
  std::array<std::vector<double>, 3> channels;
  for (const UniformSample& uniform : appearance.uniforms) {
    for (size_t i = 0; i < 3 && uniform.team == team; ++i)
      channels.at(i).push_back(uniform.colors.at(kJersey + i));
  }
  if (channels[0].empty()) return std::nullopt;
  return Lab{std::round(Median(channels[0])), std::round(Median(channels[1])),
             std::round(Median(channels[2]))};
}

PathSamples SamplePath(const Play& play, size_t player) {
  PathSamples stroke;
  for (size_t moment = 0; moment < stroke.size(); ++moment) {
    const size_t tick = std::min(moment * kTicksBetweenMoments, play.percepts.size() - 1);
    const Vec2 at = play.percepts[tick].players[player].position;
    stroke.at(moment) = {std::round(2 * at.x) / 2, std::round(2 * at.y) / 2};
  }
  return stroke;
}

}  // namespace

PlaySummary Summarize(const Play& play) {
  PlaySummary summary;
  for (size_t i = 0; i < play.chart.players.size(); ++i) {
    const PlayerChart& player = play.chart.players[i];
    if (player.defender.job != Job::kUnknown) summary.jobs.append(Name(player.defender.job)) += ",";
    const auto track = std::ranges::find(play.tracks, player.player, &Track::player);
    const int team = track == play.tracks.end() ? 0 : std::min(track->team, 1);
    summary.players.push_back({player.player, player.role, player.jersey, player.side, team});
    if (player.side != Side::kOffense) continue;
    if (track != play.tracks.end()) summary.offense_team = team;
    if (player.player == BallPlayerOf(play.chart)) {
      summary.ball_player = player.player;
      summary.ball_role = player.role;
      summary.ball_jersey = player.jersey;
      summary.ball_route = player.route;
    }
    if (!player.route.empty()) summary.routes += player.route + ",";
    if (play.percepts.empty() || player.on_offensive_line()) continue;
    summary.paths.insert(player.role == "QB" ? summary.paths.begin() : summary.paths.end(),
                         SamplePath(play, i));
  }
  for (const PerceptualState& state : play.percepts) {
    summary.ball_goes_left = state.ball.position.x < 0;
    if (state.tick > kTicksBetweenMoments && state.ball.position.y > 0) break;
  }
  const std::optional<Lab> first = JerseyOf(play.appearance, 0);
  const std::optional<Lab> second = JerseyOf(play.appearance, 1);
  if (first && second) summary.jerseys = {*first, *second};
  return summary;
}

}  // namespace filmroom::library
