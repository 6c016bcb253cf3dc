#pragma once

// Chooses a coverage by structured prediction. A classifier scores each defender for each job, a
// coverage is a set of jobs, and the coverage whose best assignment of defenders scores highest
// wins.

#include <span>
#include <string_view>
#include <vector>

#include "data/model/defense.h"

namespace filmroom::labeling {

// The jobs that the classifier scores, in its order. Quarters are played in two ways.
enum class ScoredJob {
  kRush,
  kMan,
  kHook,
  kFlat,
  kMiddle,
  kThird,
  kHalf,
  kOuterQuarter,
  kInnerQuarter
};
constexpr auto NamesOf(ScoredJob /*tag*/) {
  return std::to_array<std::string_view>(
      {"rush", "man", "hook", "flat", "middle", "third", "half", "outer_quarter", "inner_quarter"});
}

struct CoverageScheme {
  struct Zone {
    ScoredJob job = ScoredJob::kMiddle;
    int side = 0;  // -1 for the left, 1 for the right, and 0 for neither
  };

  Coverage coverage = Coverage::kUnknown;
  std::vector<Zone> zones;        // each is played by exactly one defender
  std::vector<ScoredJob> others;  // the rest choose among these
};

std::span<const CoverageScheme> CoverageSchemes();

struct ScoredDefender {
  int side = 0;
  std::vector<float> scores;  // one for each ScoredJob
  Job ruled = Job::kUnknown;  // what a person has said that he does
};

struct CoverageReading {
  Coverage coverage = Coverage::kUnknown;
  double chance = 0;
  std::vector<Job> jobs;  // one for each defender
};

// If `ruled` is a coverage with a scheme, only the jobs are chosen.
CoverageReading ReadCoverage(std::span<const ScoredDefender> defenders,
                             Coverage ruled = Coverage::kUnknown);

// A defender's job from his own scores alone, for when too few are seen to tell the coverage.
Job LikeliestJob(const ScoredDefender& defender);

}  // namespace filmroom::labeling
