#include "sim_bridge/coaching.h"

#include <random>

#include "data/model/statistics.h"
#include "learner/skills/episode.h"
#include "learner/skills/executor.h"
#include "sim_bridge/rush/simulator.h"
#include "sim_bridge/senses.h"

namespace filmroom::sim_bridge {

std::vector<learner::UnexplainedGoal> LearnFromPlay(const Play& play,
                                                    learner::Knowledge& knowledge) {
  learner::Trace trace;
  for (const PerceptualState& state : play.percepts) trace.push_back(PerceptsOf(state));
  std::vector<learner::Literal> goals;
  for (const PlayerChart& player : play.chart.players) {
    if (!player.goal.name.empty()) goals.push_back(LiteralOf(player.goal));
  }
  return learner::Learn(trace, goals, knowledge);
}

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, int run, uint32_t seed) {
  std::seed_seq seeds = {seed, static_cast<uint32_t>(run)};
  std::mt19937 dice(seeds);
  const rush::Defense defense =
      rush::CallDefense(run % Count(rush::kDefensiveFormations),
                        static_cast<int>(dice() % rush::kPlaysAFormation), play.starters());
  rush::Simulator simulator(play.starters(), defense, play.yards_to_goal, dice());
  const rush::State& state = simulator.state();

  Rollout rollout{defense.formation, defense.play};
  for (const rush::Player& player : state.players) {
    rollout.tracks.push_back({player.role, player.side, player.role, {player.position}});
  }
  std::vector<learner::Executor> executors;
  for (const RushPlayer& player : play.players) {
    rollout.tracks[executors.size()].player = player.filmed_player;
    executors.emplace_back(LiteralOf(player.goal), knowledge.skills);
  }
  // The players share one belief memory, as in the paper.
  learner::Episode episode(knowledge.concepts);
  while (!state.over()) {
    episode.Observe(PerceptsOf(rush::Perceive(state)));
    std::vector<rush::Action> actions;
    for (learner::Executor& executor : executors) {
      const std::vector<learner::Literal> chosen = executor.Decide(episode);
      actions.push_back(chosen.empty() ? rush::Action() : ActionOf(chosen.front()));
    }
    simulator.Step(actions);
    for (size_t i = 0; i < state.players.size(); ++i)
      rollout.tracks[i].path.push_back(state.players[i].position);
  }
  rollout.outcome = state.outcome;
  rollout.gain = state.gain;
  if (state.holder && state.outcome != Outcome::kSack)
    rollout.carrier = rollout.tracks[*state.holder].player;
  return rollout;
}

}  // namespace filmroom::sim_bridge
