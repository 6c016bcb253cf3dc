#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/skills/episode.h"
#include "learner/skills/executor.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/playbook/senses.h"

namespace filmroom::sim_bridge {

// An offense that runs one play by its skills. Its players share one episode, so that each can
// time himself by the others. It needs only what any simulator has: places, velocities and the
// ball.
class Team {
 public:
  // The knowledge must outlive the team.
  Team(const RushPlay& play, const learner::Knowledge& knowledge);

  // Called once a tick from the snap on. Returns an action for each player who has a goal.
  // Throws InputError if one of the play's players is not in the state.
  std::vector<std::optional<rush::Action>> Decide(PerceptualState state);

  // Whether some player has been left with no skill that applied.
  bool stalled() const { return stalled_; }

 private:
  struct Member {
    std::string role;
    std::optional<double> pace_yd_per_s;
    std::optional<learner::Executor> executor;
    rush::Action action;  // his latest
    PlayerPercept percept;
  };

  // Fills in what each of ours is doing, from what he was told and what came of it.
  void AddActivities(PerceptualState& state);

  std::vector<Member> members_;
  Senses senses_;
  learner::Episode episode_;
  std::string holder_;  // of the ball, a tick ago
  bool stalled_ = false;
};

}  // namespace filmroom::sim_bridge
