#pragma once

// Ranks one team's calls against another's defense, by what such calls have really gained.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labeling/scouting/shrinkage.h"
#include "pipeline/batch/call_simulation.h"
#include "pipeline/report/tabulation.h"

namespace filmroom::report {

struct RankedCall {
  std::string name;
  Tally all;            // whenever we ran it
  Tally against_looks;  // those against them, or against their fronts or coverages
  Tally by_others;      // the same call by other offenses against them
  labeling::GainEstimate estimate;
  std::optional<sim_bridge::PlayRecord> simulated;
};

// A run is matched with the fronts that it met, and a pass with the coverages.
struct RankedCalls {
  PlayType type = PlayType::kUnknown;
  std::vector<std::string> looks;  // those that they play most
  std::vector<RankedCall> calls;   // the best first
};

struct CallRanking {
  std::string us;
  std::string them;
  std::vector<RankedCalls> by_type;  // runs, and then passes
  std::vector<size_t> defenses;      // their plays on defense
};

// Uses the whole library, since a call needs every snap that it can get.
CallRanking RankCalls(std::shared_ptr<const pipeline::Catalog> catalog, const std::string& us,
                      const std::string& them);

// What the simulator is to run for the ranking. Empty if either team has no film.
pipeline::CallTrials TrialsFor(const CallRanking& ranking, const pipeline::Catalog& catalog);

// Ranks the calls that have a record by it, ahead of the others.
void AddSimulated(std::span<const sim_bridge::PlayRecord> records, CallRanking& ranking);

// Empty if the title is not of any two teams' ranking.
std::optional<PlaySet> FindRankingFigure(const std::shared_ptr<const pipeline::Catalog>& catalog,
                                         std::string_view title);

}  // namespace filmroom::report
