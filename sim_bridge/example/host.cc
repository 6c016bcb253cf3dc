// A minimal host game. It runs each play of a playbook at 60 Hz with no defense until the
// quarterback gives up the ball, and prints where he aims it.

#include <filmroom/playbook.h>

#include <algorithm>
#include <cstdio>
#include <exception>

namespace game = filmroom::game;

void RunOnAir(const game::Playbook& playbook, const std::string& play) {
  constexpr double kStepS = 1.0 / 60;
  std::vector<game::Player> players = playbook.Formation(play);
  const auto find = [&](const std::string& role) -> game::Player& {
    return *std::find_if(players.begin(), players.end(),
                         [&](const game::Player& p) { return p.role == role; });
  };
  game::Offense offense(playbook, play);
  for (int frame = 0; frame * kStepS < 6; ++frame) {
    const game::Ball ball{"QB", find("QB").x, find("QB").y};
    for (const game::Action& action : offense.Step(players, ball, kStepS)) {
      const game::Motion& motion = action.motion;
      if (action.release) {
        std::printf("%s: %s %s at (%.1f, %.1f) after %.1f s\n", play.c_str(), action.verb.c_str(),
                    motion.target_role.c_str(), motion.target_x, motion.target_y, frame * kStepS);
        return;
      }
      game::Player& player = find(action.role);
      player.vx = motion.vx;
      player.vy = motion.vy;
      player.x += kStepS * player.vx;
      player.y += kStepS * player.vy;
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
