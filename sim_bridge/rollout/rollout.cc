#include "sim_bridge/rollout/rollout.h"

#include <memory>
#include <random>

#include "sim_bridge/playbook/team.h"

namespace filmroom::sim_bridge {
namespace {

uint32_t MixSeed(uint32_t seed, int number, const std::string& name) {
  std::vector<uint32_t> parts = {seed, static_cast<uint32_t>(number)};
  for (const char c : name) parts.push_back(static_cast<unsigned char>(c));
  uint32_t mixed = 0;
  std::seed_seq(parts.begin(), parts.end()).generate(&mixed, &mixed + 1);
  return mixed;
}

}  // namespace

Matchup MatchupFor(const RushPlay& play, int run, uint32_t seed) {
  const int formation = run % rush::kDefensiveFormations;
  const uint32_t call = MixSeed(seed, -1 - formation, play.name) + run / rush::kDefensiveFormations;
  return {formation, static_cast<int>(call % rush::kPlaysPerFormation),
          MixSeed(seed, run, play.name)};
}

Controller BySkills(const RushPlay& play, const learner::Knowledge& knowledge) {
  return [team = std::make_shared<Team>(play, knowledge)](PerceptualState state) {
    return team->Decide(std::move(state));
  };
}

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                const Matchup& matchup, const Lineup& lineup) {
  Team team(play, knowledge);
  Down down(
      play, [&](PerceptualState state) { return team.Decide(std::move(state)); }, rules, matchup);
  if (lineup) lineup(down);
  Rollout rollout = down.Finish();
  rollout.stalled |= team.stalled();
  return rollout;
}

}  // namespace filmroom::sim_bridge
