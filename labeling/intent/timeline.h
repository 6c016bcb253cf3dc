#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/activity.h"
#include "data/model/goal.h"
#include "labeling/formation/scene.h"
#include "labeling/intent/course.h"

namespace filmroom::labeling {

// What one player did from the snap to the whistle, and what a coach would say he was told to do.
struct Assignment {
  std::vector<ActivityInterval> activities;
  Goal goal;  // a concept of learner/knowledge
  std::optional<double> pace_yd_per_s;
};

// Lays a player's activities end to end, and gathers the arguments of the goal that they achieve.
class Timeline {
 public:
  Timeline(const Scene& scene, const Actor& player, int end_tick)
      : scene_(scene), player_(player), end_tick_(end_tick), arguments_{player.role} {}

  // The tick that the activities have reached.
  int tick() const { return tick_; }

  // Adds an activity up to `tick`.
  void AddActivity(int tick, const Activity& activity);

  // Adds an activity of at least one tick. Its heading and the yards that it covers become
  // arguments of the goal.
  void AddLeg(int tick, const Activity& activity);

  // Does the same for a leg of a course. It ends when the player himself has covered its yards,
  // which may be a little off the course's time, and by `latest_tick` in any case.
  void AddLeg(const Leg& leg, ActivityKind kind, int latest_tick);

  void AddArgument(std::string word) { arguments_.push_back(std::move(word)); }
  void AddArgument(int number) { AddArgument(std::to_string(number)); }
  void AddArgument(Heading heading) { AddArgument(std::string(Name(heading))); }

  // Fills the time to the whistle with `rest`. Without a name there is no goal.
  Assignment Finish(const Activity& rest, std::string goal = "",
                    std::optional<double> pace_yd_per_s = std::nullopt);

 private:
  // The whole yards along a heading from now to `tick`, as the percepts count them.
  int YardsBy(int tick, Heading heading) const;

  const Scene& scene_;
  const Actor& player_;
  int end_tick_;
  int tick_ = 0;
  std::vector<ActivityInterval> activities_;
  std::vector<std::string> arguments_;
};

}  // namespace filmroom::labeling
