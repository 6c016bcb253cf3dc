#include "tests/support/learned_plays.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom {

const rush::Rules& StockRules() {
  static const rush::Rules kRules = pipeline::RushRules(pipeline::Resources());
  return kRules;
}

const learner::Knowledge& ShippedKnowledge() {
  static const learner::Knowledge kShipped = pipeline::GivenKnowledge(pipeline::Resources());
  return kShipped;
}

learner::Knowledge LearnedFrom(const Play& play) {
  learner::Knowledge knowledge = ShippedKnowledge();
  for (const auto& [goal, obstacle] : sim_bridge::LearnFromPlay(play, knowledge))
    ADD_FAILURE() << ToText(goal) << " lacks " << ToText(obstacle);
  return knowledge;
}

sim_bridge::RushPlay InRush(const Play& play) { return sim_bridge::MapToRush(play).value(); }

sim_bridge::RushPlayer& PlayerOf(sim_bridge::RushPlay& play, const std::string& filmed_player) {
  return play.players.at(
      std::ranges::find(play.players, filmed_player, &sim_bridge::RushPlayer::filmed_player) -
      play.players.begin());
}

std::vector<Rollout> RollOutAgainstEachDefense(const sim_bridge::RushPlay& play,
                                               const learner::Knowledge& knowledge,
                                               const rush::Rules& rules) {
  std::vector<Rollout> rollouts(sim_bridge::kDefenses);
  for (int run = 0; run < sim_bridge::kDefenses; ++run)
    rollouts[run] = RollOut(play, knowledge, rules, run, 1);
  return rollouts;
}

const std::vector<Vec2>& PathOf(const Rollout& rollout, const std::string& player) {
  return rollout.tracks
      .at(std::ranges::find(rollout.tracks, player, &RolloutTrack::player) - rollout.tracks.begin())
      .path;
}

}  // namespace filmroom
