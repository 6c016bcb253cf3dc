#include "pipeline/batch/call_simulation.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "pipeline/batch/opposition.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::pipeline {
namespace {

// The library's skills, or the given ones if it has not been learned from.
learner::Knowledge StartingKnowledge(const Catalog& catalog, const Resources& resources,
                                     Side side) {
  learner::Knowledge knowledge = LearnedSkills(catalog.corrector.library(), side).knowledge();
  return knowledge.skills.empty() ? GivenKnowledge(resources, side) : knowledge;
}

// Maps a play to Rush, and learns whatever skills that side of it still needs.
std::optional<MappedPlay> MapAndLearn(const Catalog& catalog, size_t entry, Side side,
                                      learner::Knowledge& knowledge, Observer& observer) try {
  const Play play = catalog.Load(catalog.entries[entry]);
  sim_bridge::LearnFromPlay(play, knowledge, side);
  return MapBothSides(play);
} catch (const InputError& error) {
  observer.Failure(error.what());
  return std::nullopt;
}

}  // namespace

CallTrials SampleTrials(CallTrials trials, const Catalog& catalog) {
  // Four snaps show a call to both sides and from several spots.
  constexpr size_t kMaxPlaysPerCall = 4;
  // No call is run often enough to meet more defenses than this.
  constexpr size_t kMaxDefenses = 100;
  const auto lacks_tracks = [&](size_t i) { return catalog.entries[i].summary.paths.empty(); };
  for (CallTrials::Call& call : trials.calls) {
    std::erase_if(call.plays, lacks_tracks);
    call.plays = EvenSample(call.plays, kMaxPlaysPerCall);
  }
  std::erase_if(trials.calls, [](const CallTrials::Call& call) { return call.plays.empty(); });
  std::erase_if(trials.defenses, lacks_tracks);
  const auto lacks_coverage = [&](size_t i) {
    return catalog.entries[i].play.chart.front.coverage == Coverage::kUnknown;
  };
  // Opposition would use none of those, if any coverage was seen.
  if (!std::ranges::all_of(trials.defenses, lacks_coverage))
    std::erase_if(trials.defenses, lacks_coverage);
  trials.defenses = EvenSample(trials.defenses, kMaxDefenses);
  return trials;
}

std::vector<sim_bridge::PlayRecord> SimulateCalls(const CallTrials& trials, const Catalog& catalog,
                                                  const Resources& resources, Observer& observer) {
  // Reading the defenses takes about this share of the time.
  constexpr double kShareOfDefenses = 0.15;
  learner::Knowledge of_defense = StartingKnowledge(catalog, resources, Side::kDefense);
  std::vector<sim_bridge::RushDefense> defenses;
  for (int i = 0; i < Count(trials.defenses); ++i) {
    const std::optional<MappedPlay> mapped =
        MapAndLearn(catalog, trials.defenses[i], Side::kDefense, of_defense, observer);
    if (mapped && mapped->defense) defenses.push_back(*mapped->defense);
    observer.Progress("simulate", kShareOfDefenses * (i + 1) / Count(trials.defenses));
  }
  if (defenses.empty())
    throw InputError("simulation", "no clip shows enough of their defense to play against");
  const std::string team = catalog.entries[trials.defenses.front()].play.tags.opponent;
  const Opposition opposition(team, std::move(of_defense), std::move(defenses));

  learner::Knowledge knowledge = StartingKnowledge(catalog, resources, Side::kOffense);
  const rush::Rules rules = RushRules(resources);
  std::vector<sim_bridge::PlayRecord> records;
  int done = 0;
  for (const CallTrials::Call& call : trials.calls) {
    std::vector<MappedPlay> plays;
    for (const size_t i : call.plays) {
      if (auto mapped = MapAndLearn(catalog, i, Side::kOffense, knowledge, observer))
        plays.push_back(*std::move(mapped));
    }
    std::vector<Rollout> rollouts;
    for (int i = 0; i < Count(plays); ++i) {
      const std::vector<sim_bridge::Matchup> matchups =
          opposition.Against(plays[i], (kRunsPerCall + i) / Count(plays), i + 1);
      const size_t first = rollouts.size();
      rollouts.resize(first + matchups.size());
      tbb::parallel_for(0, Count(matchups), [&](int run) {
        rollouts[first + run] = RollOut(plays[i].filmed, knowledge, rules, matchups[run]);
      });
    }
    if (!rollouts.empty()) records.push_back(sim_bridge::RecordOf(call.name, rollouts));
    observer.Progress("simulate",
                      kShareOfDefenses + (1 - kShareOfDefenses) * ++done / Count(trials.calls));
  }
  if (records.empty()) throw InputError("simulation", "no clip shows enough of our offense to run");
  return records;
}

}  // namespace filmroom::pipeline
