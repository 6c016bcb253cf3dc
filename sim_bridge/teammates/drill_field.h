#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "learner/cases/sight_cases.h"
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

  // He sees 60 degrees to either side: the ball and people within 15 yd, and cones at any distance.
  cases::Sight Look() const;
  // One tick. With no action he pulls up.
  void Step(const std::optional<std::string>& action);

  bool recovered() const { return Distance(place_, ball_) < 1; }

 private:
  Vec2 Anywhere();

  rush::Dice dice_;
  Vec2 place_;
  Vec2 velocity_;
  double bearing_ = 0;  // radians to the right of downfield
  Vec2 ball_;
  std::vector<Vec2> cones_;
  std::vector<Vec2> bystanders_;
};

// The nearest of a type in a sight.
std::optional<cases::Object> Nearest(const cases::Sight& sight, DrillField::Type type);

}  // namespace filmroom::sim_bridge
