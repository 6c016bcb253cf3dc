#pragma once

// A small environment for the loose-ball drills, after the scenarios of Andreeva et al. (2014),
// section 4.2.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "learner/cases/sight_case_base.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::sim_bridge {

// Rush's field with a loose ball on it, a few bystanders jogging about, and one player. His actions
// are `ahead`, `left`, `right` and `flatten`, which knocks over a cone that is within reach.
class DrillField {
 public:
  enum Type { kBall, kCone, kBystander };

  static constexpr double kReachYd = 2.5;

  // With the ball out of view, a cone stands in the middle of each of 15 areas.
  DrillField(bool ball_in_view, uint32_t seed);

  // The player sees 60 degrees to either side: the ball and people within 15 yd, and cones at any
  // distance.
  cases::SensoryInput Observe() const;
  // Advances one tick. With no action the player slows to a stop.
  void Step(const std::optional<std::string>& action);

  bool recovered() const { return Distance(position_, ball_) < 1; }

 private:
  Vec2 RandomPosition();

  rush::Rng rng_;
  Vec2 position_;
  Vec2 velocity_;
  double bearing_ = 0;  // radians to the right of downfield
  Vec2 ball_;
  std::vector<Vec2> cones_;
  std::vector<Vec2> bystanders_;
};

// Returns the nearest visible object of a type.
std::optional<cases::Object> Nearest(const cases::SensoryInput& input, DrillField::Type type);

}  // namespace filmroom::sim_bridge
