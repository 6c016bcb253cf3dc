#pragma once

// Follows a play through a host's frames, which may come at any rate. It resamples them to the
// skills' ticks by linear interpolation, and infers the snap, the ball's flight and a turnover.

#include <optional>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::game {

class PlayObserver {
 public:
  // Throws InputError if the goal line is not on a field.
  explicit PlayObserver(double yards_to_goal);

  // Takes the host's next frame, which will last `step_s`. Returns the state of each tick that has
  // come due. In those, the quarterback has the ball from the start, as he has on film.
  // Throws InputError for an impossible step, and then changes nothing.
  std::vector<PerceptualState> Observe(PerceptualState frame, double step_s);

  // The latest frame, as the skills see it and as Rush's steering needs it. Both have the players
  // in the host's order.
  const PerceptualState& frame() const { return frame_; }
  const rush::State& state() const { return state_; }

  // Where the ball truly is, even during the snap.
  Vec2 ball_position() const { return ball_position_; }
  // Zero unless the ball has been seen to fly.
  Vec2 ball_velocity() const { return ball_velocity_; }
  bool dead() const { return frame_.ball.state == BallState::kDead; }
  // Whether the ball is still with the center, or on its way back from him.
  bool snapping() const { return snapping_; }
  // Whether the defense has had the ball in this play.
  bool turned_over() const { return turned_over_; }

  // How much of the coming step the players spend in changing their velocity.
  double AcceleratingSeconds() const;

 private:
  void FollowBall(PerceptualState& frame, double elapsed_s);
  void UpdateState(const PerceptualState& frame, double elapsed_s);

  double time_s_ = 0;  // of the latest frame, from the snap
  double step_s_ = 0;
  int ticks_ = 0;  // how many have come due
  PerceptualState frame_;
  rush::State state_;
  Vec2 ball_position_;
  Vec2 ball_velocity_;
  std::string snapper_;
  std::optional<Vec2> released_at_;  // while the ball is in the air after the snap
  bool snapping_ = true;
  bool turned_over_ = false;
};

// Throws InputError unless a frame can last so long.
void CheckStep(double step_s);

// The seconds until a flying ball is nearest to a player who keeps his velocity.
double SecondsToClosestApproach(Vec2 ball_position, Vec2 ball_velocity, const rush::Player& player);

}  // namespace filmroom::game
