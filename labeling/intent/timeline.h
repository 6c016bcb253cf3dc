#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/activity.h"
#include "data/model/goal.h"
#include "labeling/intent/course.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// What one player did from the snap to the whistle, and what a coach would say he was told to do.
struct Assignment {
  std::vector<ActivityInterval> activities;
  Goal goal;  // a concept of learner/knowledge; none for a defender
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
  void Until(int tick, const Activity& activity);

  // Adds an activity of at least one tick, and says its heading and the yards that it covers.
  void Cover(int tick, const Activity& activity);

  // The same for a leg of a course. It ends when the player himself has covered its yards, which
  // may be a little off the course's time, and by `latest_tick` in any case.
  void Cover(const Leg& leg, ActivityKind kind, int latest_tick);

  void Say(std::string word) { arguments_.push_back(std::move(word)); }
  void Say(int number) { Say(std::to_string(number)); }
  void Say(Heading heading) { Say(std::string(Name(heading))); }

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
