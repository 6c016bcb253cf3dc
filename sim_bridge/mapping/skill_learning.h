#pragma once

// Runs the ICARUS learner on a filmed play, and explains the play by the learned skills.

#include <span>
#include <string>
#include <vector>

#include "data/model/charted_play.h"
#include "learner/skills/knowledge.h"
#include "learner/skills/learning.h"

namespace filmroom::sim_bridge {

// Learns from the goal of each player of a side, and returns those that could not be explained.
std::vector<learner::UnexplainedGoal> LearnFromPlay(const ChartedPlay& play,
                                                    learner::Knowledge& knowledge,
                                                    Side side = Side::kOffense);

// One skill in the tree of a goal.
struct SkillStep {
  int depth = 0;
  double achieved_s = 0;  // from the snap
  Goal goal;
  std::optional<size_t> skill;  // an index into the skills; empty if not learned yet
};

// Each step comes before its parts. Empty if the goal cannot be explained.
std::vector<SkillStep> SkillTree(const ChartedPlay& play, const Goal& goal,
                                 const learner::Knowledge& knowledge);

// A line for each skill in the tree of a player's goal: when it was achieved on film, and where it
// came from. `teachers` has, for each skill, the play that taught it, or nothing for a given one.
// If the goal cannot be explained, one line names the belief that was missing.
std::vector<std::string> ExplainGoal(const ChartedPlay& play, const Goal& goal,
                                     const learner::Knowledge& knowledge,
                                     std::span<const std::string> teachers);

}  // namespace filmroom::sim_bridge
