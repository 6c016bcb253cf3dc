#pragma once

// The least that a game can be. It integrates the velocities that it is given, and sends the ball
// where it is told to. It knows no verb, and has no contact.

#include <filmroom/playbook.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom {

struct BareHost {
  BareHost(const game::Playbook& playbook, const std::string& play,
           const game::PlayOptions& options = {})
      : offense(playbook, play, options),
        players(options.mirror ? game::Mirrored(playbook.Formation(play))
                               : playbook.Formation(play)),
        ball{"QB", Find("QB").x, Find("QB").y} {}

  void AddDefense(const game::Playbook& playbook, const std::string& name,
                  double yards_to_goal = game::kFarGoalYd) {
    defense.emplace(playbook, name, players, yards_to_goal);
    std::ranges::copy(playbook.Alignment(name, players), std::back_inserter(players));
  }

  game::Player& Find(const std::string& role) {
    const auto player = std::ranges::find(players, role, &game::Player::role);
    if (player == players.end()) throw std::logic_error("the host has no " + role);
    return *player;
  }
  Vec2 PlaceOf(const std::string& role) { return {Find(role).x, Find(role).y}; }

  void Step(double step_s) {
    actions = offense.Step(players, ball, step_s);
    if (defense) defensive_actions = defense->Step(players, ball, step_s);
    for (const game::Action& action : actions) {
      Move(action.role, action.motion, step_s);
      if (!action.release) continue;
      release = action;
      ball.holder.clear();
      flight_left_s = action.flight_s;
    }
    for (const game::DefensiveAction& action : defensive_actions)
      Move(action.role, action.motion, step_s);
    MoveBall(step_s);
    time_s += step_s;
  }

  void Move(const std::string& role, const game::Motion& motion, double step_s) {
    game::Player& player = Find(role);
    player.vx = motion.vx;
    player.vy = motion.vy;
    player.x += step_s * motion.vx;
    player.y += step_s * motion.vy;
  }

  void MoveBall(double step_s) {
    constexpr double kCatchReachYd = 1.7;  // as in Rush
    Vec2 at{ball.x, ball.y};
    if (ball.holder.empty() && release && !ball.dead) {
      const game::Motion& aim = release->motion;
      const bool arrives = flight_left_s <= step_s + 1e-6;
      at = Lerp(at, {aim.target_x, aim.target_y}, arrives ? 1 : step_s / flight_left_s);
      flight_left_s -= step_s;
      if (arrives) {
        ball.dead =
            aim.target_role.empty() ||
            (release->flight_s > 0 && Distance(at, PlaceOf(aim.target_role)) > kCatchReachYd);
        if (!ball.dead) ball.holder = aim.target_role;
      }
    }
    if (!ball.holder.empty()) at = PlaceOf(ball.holder);
    ball.x = at.x;
    ball.y = at.y;
  }

  game::Offense offense;
  std::optional<game::Defense> defense;
  std::vector<game::Player> players;
  game::Ball ball;
  double time_s = 0;
  // These are of the latest step.
  std::vector<game::Action> actions;
  std::vector<game::DefensiveAction> defensive_actions;
  std::optional<game::Action> release;  // the latest action that gave up the ball
  double flight_left_s = 0;
};

}  // namespace filmroom
