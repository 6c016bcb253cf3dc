#pragma once

// Runs a play with one ICARUS executor for each player of one side.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/skills/alternatives.h"
#include "learner/skills/episode.h"
#include "learner/skills/executor.h"
#include "sim_bridge/playbook/choice_encoder.h"
#include "sim_bridge/playbook/percept_encoder.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// The head of the skills that are a player's variants in a design.
learner::Literal VariantsHead(const std::string& design, const std::string& role);

// The players share one episode, so each can time his moves by the others'. The team needs only
// what any simulator has: positions, velocities and the ball.
class Team {
 public:
  // The knowledge must outlive the team.
  Team(const RushPlay& play, const learner::Knowledge& knowledge);
  Team(const RushDefense& defense, const learner::Knowledge& knowledge);

  // Called once a tick from the snap on. Returns an action for each player who has a goal.
  // Throws InputError if one of the play's players is not in the state.
  std::vector<std::optional<rush::Action>> Decide(PerceptualState state);

  // Whether some player has been left with no skill that applied.
  bool stalled() const { return stalled_; }

 private:
  struct Member {
    std::string role;
    std::optional<double> pace_yd_per_s;
    // Where his design has variants, the choice among them takes the place of his goal.
    learner::Alternatives variants;
    std::optional<learner::Executor> executor;
    rush::Action action;  // his latest action
    PlayerPercept percept;
  };

  Team(const RushPlay& play, Side side, const learner::Knowledge& knowledge,
       learner::InferencePlan plan);

  // Fills in each member's activity, from his last action and from who now has the ball.
  void AddActivities(PerceptualState& state);

  Side side_;
  std::vector<Member> members_;
  PerceptEncoder encoder_;
  ChoiceEncoder choice_encoder_;
  learner::Episode episode_;
  std::string holder_;  // who held the ball in the previous tick
  bool stalled_ = false;
};

}  // namespace filmroom::sim_bridge
