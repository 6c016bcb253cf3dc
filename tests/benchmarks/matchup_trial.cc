// Measures whether a man team and a zone team rank the same passes differently, beyond the noise of
// the seeds. Each team is all of a library's calls of its kind.
//
//   matchup_trial LIB [PLAYS [RUNS]]
//
// The library must have been learned from. It exits 1 if a figure misses its target.

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/statistics.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/defense_mapping.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/playbook/line_up.h"
#include "sim_bridge/rollout/defensive_calls.h"
#include "sim_bridge/rollout/ranking.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::sim_bridge {
namespace {

using Records = std::vector<PlayRecord>;

// Spearman's rank correlation of the plays' net yards.
double RankCorrelation(const Records& a, const Records& b) {
  const auto rank = [](const Records& records, size_t play) {
    return static_cast<double>(std::ranges::count_if(records, [&](const PlayRecord& other) {
      return other.net_yd.mean > records[play].net_yd.mean;
    }));
  };
  double squares = 0;
  for (size_t play = 0; play < a.size(); ++play) squares += Square(rank(a, play) - rank(b, play));
  return 1 - 6 * squares / (Count(a) * (Square(Count(a)) - 1));
}

int CountDifferent(const Records& a, const Records& b) {
  int count = 0;
  for (size_t i = 0; i < a.size(); ++i)
    count += IsClearlyBetter(a[i], b[i], Count(a)) || IsClearlyBetter(b[i], a[i], Count(a)) ? 1 : 0;
  return count;
}

class MatchupTrial {
 public:
  MatchupTrial(const library::Library& library, int plays, int runs)
      : offense_(pipeline::LearnedSkills::Learned(library)),
        defense_(pipeline::LearnedSkills::Learned(library, Side::kDefense)),
        runs_(runs) {
    for (const Play& facts : library.List().plays) {
      const Play play = library.Load(facts.id);
      const std::optional<RushPlay> mapped = MapToRush(play);
      const std::optional<RushDefense> call =
          mapped ? MapDefenseToRush(play, *mapped) : std::nullopt;
      if (!call || call->coverage.empty()) continue;
      passes_.push_back(*mapped);
      calls_[FamilyOf(play.chart.front.coverage)].push_back(*call);
    }
    passes_ = EvenSample(passes_, plays);
  }

  Records Against(std::string_view family, uint32_t seed) const {
    const std::vector<RushDefense>& calls = calls_.at(family);
    Records records(passes_.size());
    tbb::parallel_for(0, Count(passes_), [&](int i) {
      const RushPlay& play = passes_[i];
      const std::vector<double> chances = CallChances(calls, play, {});
      std::vector<Rollout> rollouts;
      for (int run = 0; run < runs_; ++run) {
        Matchup matchup = MatchupFor(play, run, seed);
        matchup.learned = {LineUp(calls[DrawCall(chances, run, seed)], play.starters()),
                           &defense_.knowledge()};
        rollouts.push_back(RollOut(play, offense_.knowledge(), rules_, matchup));
      }
      records[i] = RecordOf(play.name, rollouts);
    });
    return records;
  }

 private:
  pipeline::LearnedSkills offense_;
  pipeline::LearnedSkills defense_;
  rush::Rules rules_ = pipeline::RushRules(pipeline::Resources());
  int runs_;
  std::vector<RushPlay> passes_;
  std::map<std::string_view, std::vector<RushDefense>> calls_;  // by "man" or "zone"
};

bool Report(const MatchupTrial& trial) {
  const Records man = trial.Against("man", 1);
  const Records zone = trial.Against("zone", 1);
  const Records man_again = trial.Against("man", 2);
  const Records zone_again = trial.Against("zone", 2);
  const double between_seeds =
      (RankCorrelation(man, man_again) + RankCorrelation(zone, zone_again)) / 2;
  const double between_teams =
      (RankCorrelation(man, zone_again) + RankCorrelation(zone, man_again)) / 2;
  double sacks = 0;
  for (const Records* records : {&man, &zone, &man_again, &zone_again}) {
    for (const PlayRecord& record : *records) sacks += record.share_sacked / (4 * Count(man));
  }
  fmt::print(
      "plays {}\nrank_correlation_between_seeds {:.2f}\nrank_correlation_between_teams {:.2f}\n",
      man.size(), between_seeds, between_teams);
  fmt::print(
      "plays_that_differ_between_seeds {}\nplays_that_differ_between_teams {}\nsacks {:.3f}\n",
      CountDifferent(man, man_again), CountDifferent(man, zone_again), sacks);
  return between_teams < between_seeds - 0.1 && sacks >= 0.02 && sacks <= 0.06;
}

}  // namespace
}  // namespace filmroom::sim_bridge

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: matchup_trial LIB [PLAYS [RUNS]]");
  const filmroom::sim_bridge::MatchupTrial trial(filmroom::library::Library::Open(argv[1]),
                                                 argc > 2 ? std::max(std::stoi(argv[2]), 2) : 40,
                                                 argc > 3 ? std::max(std::stoi(argv[3]), 2) : 128);
  return Report(trial) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
