#include "pipeline/teammates/study.h"

#include <tbb/parallel_for.h>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/rollout.h"
#include "sim_bridge/teammates/drivers.h"

namespace filmroom::pipeline {
namespace {

using sim_bridge::Down;
using sim_bridge::RushPlay;

constexpr int kDemonstrations = 16;
constexpr double kSuccessYd = 4;

// Each team's yards on each run of one play: by skills, with cases, and with a random member.
using Gains = std::array<std::vector<double>, 3>;

Gains RunRound(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
               uint32_t seed) {
  const auto yards = [](const Rollout& rollout) {
    return sim_bridge::Success(rollout.outcome, rollout.gain, Side::kOffense);
  };
  std::vector<sim_bridge::Teammate> members(
      play.players.size(), sim_bridge::NewTeammate("member", sim_bridge::Engine::kGrid));
  for (int run = 0; run < kDemonstrations; ++run) {
    Down down(play, BySkills(play, knowledge), rules, MatchupFor(play, run, seed));
    const double priority = yards(down.Finish());
    for (int i = 0; i < Count(members); ++i) {
      sim_bridge::Lesson lesson = sim_bridge::Watch(down.history(), i, members[i].engine());
      lesson.demonstration.priority = priority;
      Teach(members[i], {lesson});
    }
  }
  Gains gains;
  for (int i = 0; i < Count(members); ++i) {
    // These runs meet defenses that no demonstration did.
    const sim_bridge::Matchup matchup = MatchupFor(play, kDemonstrations + i, seed);
    const std::array<sim_bridge::Lineup, 3> lineups = {
        nullptr, [&](Down& down) { down.Drive(i, ByCases(members[i])); },
        [&](Down& down) { down.Drive(i, sim_bridge::AtRandom(matchup.luck + 1)); }};
    for (size_t team = 0; team < gains.size(); ++team)
      gains.at(team).push_back(yards(RollOut(play, knowledge, rules, matchup, lineups.at(team))));
  }
  return gains;
}

// A round's runs share their play, so each round is one sample.
sim_bridge::Estimate Over(std::span<const Gains> rounds, const auto& measure) {
  std::vector<double> means;
  for (const Gains& gains : rounds) {
    double& mean = means.emplace_back();
    for (size_t run = 0; run < gains[0].size(); ++run)
      mean += measure(gains, run) / Count(gains[0]);
  }
  return sim_bridge::EstimateMean(means);
}

}  // namespace

Study RunStudy(const Selection& selection, int least_plays, uint32_t seed,
               const Resources& resources, Observer& observer) {
  const Playbook playbook = Playbook::Learned(selection.library);
  const rush::Rules rules = RushRules(resources);
  std::vector<RushPlay> plays;
  ForEachPlay(selection, "study", observer, [&](const Play& play) -> Finish {
    return [&, mapped = sim_bridge::MapToRush(play)] {
      if (mapped) plays.push_back(*mapped);
    };
  });
  if (plays.empty()) throw InputError(selection.library.folder(), "no play can be run in Rush");

  std::vector<Gains> rounds(
      std::max({Count(plays), (least_plays - 1) / rush::kPlayersASide + 1, 2}));
  tbb::parallel_for(0, Count(rounds), [&](int i) {
    rounds[i] = RunRound(plays[i % Count(plays)], playbook.knowledge(), rules, seed + i);
  });
  const auto team = [&](size_t index) -> Study::Team {
    return {Over(rounds, [&](const Gains& gains, size_t run) { return gains.at(index)[run]; }),
            Over(rounds, [&](const Gains& gains, size_t run) {
              return gains.at(index)[run] >= kSuccessYd ? 1.0 : 0.0;
            })};
  };
  Study study{0, team(0), team(1), team(2), Over(rounds, [](const Gains& gains, size_t run) {
                return gains[1][run] - gains[2][run];
              })};
  for (const Gains& gains : rounds) study.plays += Count(gains[0]);
  return study;
}

}  // namespace filmroom::pipeline
