#include "sim_bridge/rollout.h"

#include <random>

#include "data/model/statistics.h"
#include "sim_bridge/playbook/team.h"
#include "sim_bridge/rush/simulator.h"

namespace filmroom::sim_bridge {
namespace {

uint32_t Mixed(uint32_t seed, int number, const std::string& name) {
  std::vector<uint32_t> parts = {seed, static_cast<uint32_t>(number)};
  for (const char c : name) parts.push_back(static_cast<unsigned char>(c));
  uint32_t mixed = 0;
  std::seed_seq(parts.begin(), parts.end()).generate(&mixed, &mixed + 1);
  return mixed;
}

Matchup MatchupFor(const RushPlay& play, int run, uint32_t seed) {
  const int formation = run % rush::kDefensiveFormations;
  const uint32_t call = Mixed(seed, -1 - formation, play.name) + run / rush::kDefensiveFormations;
  return {formation, static_cast<int>(call % rush::kPlaysAFormation), Mixed(seed, run, play.name)};
}

Rollout RollOutAgainst(const RushPlay& play, const Controller& controller, const rush::Rules& rules,
                       const Matchup& matchup) {
  const std::vector<rush::Starter> starters = play.starters();
  const rush::Defense defense =
      rush::CallDefense(rules, matchup.formation, matchup.call, starters, play.yards_to_goal);
  rush::Simulator simulator(rules, starters, defense, play.yards_to_goal, matchup.luck);
  const rush::State& state = simulator.state();

  Rollout rollout{
      .defense = defense.formation, .defense_play = defense.play, .variant = play.variant};
  for (const rush::Player& player : state.players)
    rollout.tracks.push_back({player.role, player.side, player.role, {player.position}});
  for (int i = 0; i < Count(play.players); ++i) {
    const RushPlayer& player = play.players[i];
    if (!player.filmed_role.empty()) rollout.tracks[i].player = player.filmed_player;
    rush::Instruction instruction = player.instruction;
    instruction.then.pace_yd_per_s = player.pace_yd_per_s;
    simulator.Instruct(i, instruction);
  }
  while (!state.over()) {
    simulator.Step(controller(rush::Perceive(state)));
    for (size_t i = 0; i < state.players.size(); ++i)
      rollout.tracks[i].path.push_back(state.players[i].position);
  }
  rollout.outcome = state.outcome;
  rollout.gain = state.gain;
  rollout.touchdown = state.gain >= play.yards_to_goal;
  if (state.throw_tick) rollout.throw_s = *state.throw_tick * kTickS;
  if (state.holder && state.outcome != Outcome::kSack)
    rollout.carrier = rollout.tracks[*state.holder].player;
  return rollout;
}

}  // namespace

Rollout RollOut(const RushPlay& play, const Controller& controller, const rush::Rules& rules,
                int run, uint32_t seed) {
  return RollOutAgainst(play, controller, rules, MatchupFor(play, run, seed));
}

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                int run, uint32_t seed) {
  return RollOut(play, knowledge, rules, MatchupFor(play, run, seed));
}

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                const Matchup& matchup) {
  Team team(play, knowledge);
  Rollout rollout = RollOutAgainst(
      play, [&](PerceptualState state) { return team.Decide(std::move(state)); }, rules, matchup);
  rollout.stalled = team.stalled();
  return rollout;
}

}  // namespace filmroom::sim_bridge
