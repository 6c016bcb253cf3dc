#include "sim_bridge/teammates/study.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "sim_bridge/rollout/rollout.h"
#include "sim_bridge/teammates/drivers.h"

namespace filmroom::sim_bridge {
namespace {

// The members are trained against half of the 32 defenses, which leaves others for the trials.
constexpr int kStudyDemonstrations = 16;
// A gain of four yards on first down keeps an offense on schedule.
constexpr double kSuccessYd = 4;

double OffenseYards(const Rollout& rollout) {
  return YardsWon(rollout.outcome, rollout.gain, Side::kOffense);
}

// Returns a grid teammate for each of the play's players.
std::vector<Teammate> TrainMembers(const RushPlay& play, const learner::Knowledge& knowledge,
                                   const rush::Rules& rules, uint32_t seed) {
  std::vector<Teammate> members(play.players.size(), NewTeammate("member"));
  for (int run = 0; run < kStudyDemonstrations; ++run) {
    Down down(play, BySkills(play, knowledge), rules, MatchupFor(play, run, seed));
    const double priority = OffenseYards(down.Finish());
    for (int i = 0; i < Count(members); ++i) {
      PlayerTrace trace = ExtractTrace(down.history(), i, members[i].engine());
      trace.demonstration.priority = priority;
      Train(members[i], {trace});
    }
  }
  return members;
}

// A round's trials share their play and are not independent, so each round is one sample.
Estimate MeanOverRounds(std::span<const StudyRound> rounds, const auto& measure) {
  std::vector<double> means;
  for (const StudyRound& round : rounds) {
    double& mean = means.emplace_back();
    for (const StudyTrial& trial : round) mean += measure(trial) / Count(round);
  }
  return EstimateMean(means);
}

}  // namespace

int StudyRoundCount(int plays, int min_trials) {
  return std::max({plays, (min_trials - 1) / rush::kPlayersPerSide + 1, 2});
}

StudyRound RunStudyRound(const RushPlay& play, const learner::Knowledge& knowledge,
                         const rush::Rules& rules, uint32_t seed) {
  const std::vector<Teammate> members = TrainMembers(play, knowledge, rules, seed);
  StudyRound round;
  for (int i = 0; i < Count(members); ++i) {
    // These runs meet defenses that no demonstration did.
    const Matchup matchup = MatchupFor(play, kStudyDemonstrations + i, seed);
    const auto yards = [&](const Lineup& lineup) {
      return OffenseYards(RollOut(play, knowledge, rules, matchup, lineup));
    };
    round.push_back(
        {.skills_yd = yards(nullptr),
         .cases_yd = yards([&](Down& down) { down.Drive(i, ByCases(members[i])); }),
         .random_yd = yards([&](Down& down) { down.Drive(i, AtRandom(matchup.seed + 1)); })});
  }
  return round;
}

StudySummary SummarizeStudy(std::span<const StudyRound> rounds) {
  const auto team = [&](double StudyTrial::*yards) -> StudySummary::Team {
    const auto gain = [&](const StudyTrial& trial) { return trial.*yards; };
    const auto success = [&](const StudyTrial& trial) {
      return trial.*yards >= kSuccessYd ? 1.0 : 0.0;
    };
    return {MeanOverRounds(rounds, gain), MeanOverRounds(rounds, success)};
  };
  const auto advantage = [](const StudyTrial& trial) { return trial.cases_yd - trial.random_yd; };
  StudySummary summary{.skills = team(&StudyTrial::skills_yd),
                       .cases = team(&StudyTrial::cases_yd),
                       .random = team(&StudyTrial::random_yd),
                       .cases_over_random_yd = MeanOverRounds(rounds, advantage)};
  for (const StudyRound& round : rounds) summary.plays += Count(round);
  return summary;
}

}  // namespace filmroom::sim_bridge
