#include "sim_bridge/decisions/usual_play.h"

#include <algorithm>
#include <functional>

#include "sim_bridge/decisions/variants.h"
#include "sim_bridge/mapping/mapping.h"

namespace filmroom::sim_bridge {
namespace {

FilmedDown UsualDown(const Downs& repeats) {
  constexpr double kKeeperYdPerS = 6.5;
  FilmedDown usual = *repeats.front();
  for (size_t i = 0; i < usual.players.size(); ++i) {
    usual.players[i] = UsualChart(DownsThatShow(repeats, i), i);
    const auto median = [&](double Vec2::*axis) {
      return MedianOver(repeats, [&](const auto& d) { return d.paths.offense[i].At(0).*axis; });
    };
    usual.paths.offense[i].path.front() = {median(&Vec2::x), median(&Vec2::y)};
  }
  PlayerChart& quarterback = usual.players[usual.quarterback];
  if (quarterback.goal.name.ends_with("-pass"))
    quarterback.goal = UsualPass(Those(repeats, std::not_fn(&FilmedDown::is_run)));
  // One who may keep the ball needs a runner's pace, and not that of his steps to the mesh.
  const auto runs = [](const FilmedDown& down) { return down.ball_player == down.quarterback; };
  if (quarterback.pace_yd_per_s && Those(repeats, runs).size() >= kMinRepeats)
    quarterback.pace_yd_per_s = std::max(*quarterback.pace_yd_per_s, kKeeperYdPerS);
  return usual;
}

// Whether some goal is directed at a man who is left out of the eight.
bool NamesDroppedPlayer(const FilmedDown& down, const RushPlay& play) {
  return std::ranges::any_of(down.players, [&](const PlayerChart& player) {
    const auto is_dropped = [&](const std::string& role) {
      return std::ranges::count(play.dropped, role, &DroppedPlayer::filmed_role) > 0;
    };
    return !is_dropped(player.role) && std::ranges::any_of(player.goal.arguments, is_dropped);
  });
}

}  // namespace

Downs DownsThatShow(const Downs& repeats, size_t player) {
  const bool is_quarterback = player == repeats.front()->quarterback;
  const auto is_his = [&](const FilmedDown& down) { return down.ball_player == player; };
  const Downs his = is_quarterback ? Downs() : Those(repeats, is_his);
  const Downs& voters = his.empty() ? repeats : his;
  const bool runs = 2 * Those(voters, std::mem_fn(&FilmedDown::is_run)).size() > voters.size();
  const Downs alike = Those(repeats, [&](const FilmedDown& d) { return d.is_run() == runs; });
  if (!runs) return WithWholeRoute(alike, player);
  if (!his.empty()) return Those(alike, is_his);
  const Downs gives = Those(alike, [](const auto& d) { return d.exchange == Exchange::kGive; });
  return gives.empty() ? alike : gives;
}

std::optional<RushPlay> UsualPlay(const Downs& repeats, std::span<const std::string> reads) {
  const FilmedDown usual = UsualDown(repeats);
  std::optional<RushPlay> play = MapToRush(AsCharted(usual), reads);
  // Goals from unlike repeats may need more men than Rush has. Those of one repeat never do.
  if (play && NamesDroppedPlayer(usual, *play))
    play = MapToRush(AsCharted(*repeats.front()), reads);
  if (!play) return play;
  play->variant = "design";
  play->team = usual.team;
  for (RushPlayer& player : play->players) player.filmed_player = player.filmed_role;
  return play;
}

}  // namespace filmroom::sim_bridge
