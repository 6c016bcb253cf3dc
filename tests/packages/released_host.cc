// The example host of the first release, unchanged below this comment. Every release must build and
// run it.
//
// The smallest of games: it runs each play of a playbook against air, until the quarterback gives
// up the ball, and says who got it and where.

#include <filmroom/playbook.h>

#include <algorithm>
#include <cstdio>
#include <exception>

namespace game = filmroom::game;

void RunOnAir(const game::Playbook& playbook, const std::string& play) {
  constexpr double kTickS = 0.1;
  std::vector<game::Player> players = playbook.Formation(play);
  const auto find = [&](const std::string& role) -> game::Player& {
    return *std::find_if(players.begin(), players.end(),
                         [&](const game::Player& p) { return p.role == role; });
  };
  game::Offense offense(playbook, play);
  for (int tick = 0; tick < 60; ++tick) {
    for (const game::Action& action : offense.Decide(players, {"QB", find("QB").x, find("QB").y})) {
      if (action.verb == "throwTo" || action.verb == "handTo" || action.verb == "pitchTo") {
        const game::Player& partner = find(action.partner);
        std::printf("%s: %s %s at (%.1f, %.1f) after %.1f s\n", play.c_str(), action.verb.c_str(),
                    partner.role.c_str(), partner.x, partner.y, tick * kTickS);
        return;
      }
      game::Player& player = find(action.role);
      const double pace = action.pace > 0 ? action.pace : 3;
      player.vx += 0.1 * (pace * action.dx - player.vx);
      player.vy += 0.1 * (pace * action.dy - player.vy);
      player.x += kTickS * player.vx;
      player.y += kTickS * player.vy;
    }
  }
  std::printf("%s: the quarterback keeps it\n", play.c_str());
}

int main(int argc, char** argv) try {
  const game::Playbook playbook(argc > 1 ? argv[1] : "rush");
  for (const std::string& play : playbook.plays()) RunOnAir(playbook, play);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
