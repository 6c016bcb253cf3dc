#include "sim_bridge/host/mirror.h"

#include "sim_bridge/playbook/action.h"

namespace filmroom::game {
namespace {

// Subtraction, unlike negation, makes no negative zero.
void Flip(double& x) { x = 0 - x; }

}  // namespace

std::vector<Player> Mirrored(std::vector<Player> players) {
  for (Player& player : players) {
    player.role = rush::MirroredRole(player.role);
    Flip(player.x);
    Flip(player.vx);
  }
  return players;
}

Ball Mirrored(Ball ball) {
  ball.holder = rush::MirroredRole(ball.holder);
  Flip(ball.x);
  return ball;
}

Action Mirrored(Action action) {
  for (std::string* role : {&action.role, &action.partner, &action.motion.target_role})
    *role = rush::MirroredRole(*role);
  action.direction =
      Name(filmroom::Mirrored(FromName<Heading>(action.direction).value_or(Heading::kStop)));
  for (double* x :
       {&action.dx, &action.motion.vx, &action.motion.steer_vx, &action.motion.target_x})
    Flip(*x);
  return action;
}

}  // namespace filmroom::game
