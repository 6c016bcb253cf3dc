#include "labeling/defense/coverage.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/base/assignment.h"

namespace filmroom::labeling {
namespace {

// labeling/training/jobs.py fits the scores with this same cost for crossing to the other side.
constexpr double kWrongSideCost = 6;
constexpr double kAgainstRulingCost = 100;
constexpr double kUnplayedZoneCost = 50;

Job JobOf(ScoredJob job) {
  using enum Job;
  return std::array{kRush,      kMan,      kHook,        kFlat,       kDeepMiddle,
                    kDeepThird, kDeepHalf, kDeepQuarter, kDeepQuarter}
      .at(static_cast<size_t>(job));
}

double ScoreOf(const ScoredDefender& defender, ScoredJob job) {
  // A spy or a run fit leaves its man underneath, as a hook does.
  const bool underneath =
      defender.ruled == Job::kSpy || defender.ruled == Job::kGap || defender.ruled == Job::kSupport;
  const bool allowed =
      defender.ruled == Job::kUnknown || JobOf(job) == (underneath ? Job::kHook : defender.ruled);
  return defender.scores.at(static_cast<size_t>(job)) - (allowed ? 0 : kAgainstRulingCost);
}

struct SchemeFit {
  double score = 0;
  std::vector<Job> jobs;
};

SchemeFit FitScheme(const CoverageScheme& scheme, std::span<const ScoredDefender> defenders) {
  SchemeFit fit;
  // A zone's cost is what a defender gives up by playing it instead of his best other job.
  std::vector<std::vector<double>> costs(scheme.zones.size());
  for (const ScoredDefender& defender : defenders) {
    const ScoredJob other =
        std::ranges::max(scheme.others, {}, [&](ScoredJob job) { return ScoreOf(defender, job); });
    fit.score += ScoreOf(defender, other);
    fit.jobs.push_back(JobOf(other));
    for (size_t i = 0; i < costs.size(); ++i) {
      const auto [job, side] = scheme.zones[i];
      costs[i].push_back(ScoreOf(defender, other) - ScoreOf(defender, job) +
                         (side * defender.side < 0 ? kWrongSideCost : 0));
    }
  }
  const std::vector<int> players = Assign(costs, kUnplayedZoneCost);
  for (size_t i = 0; i < players.size(); ++i) {
    fit.score -= players[i] == kUnassigned ? kUnplayedZoneCost : costs[i][players[i]];
    if (players[i] != kUnassigned) fit.jobs[players[i]] = JobOf(scheme.zones[i].job);
  }
  return fit;
}

}  // namespace

std::span<const CoverageScheme> CoverageSchemes() {
  using enum Coverage;
  using enum ScoredJob;
  static const std::vector<CoverageScheme> kSchemes = {
      {kCover0, {}, {kRush, kMan}},
      {kCover1, {{kMiddle, 0}}, {kRush, kMan, kHook}},
      {kCover2Man, {{kHalf, -1}, {kHalf, 1}}, {kRush, kMan}},
      {kCover2, {{kFlat, -1}, {kHalf, -1}, {kHalf, 1}, {kFlat, 1}}, {kRush, kHook}},
      {kCover3, {{kThird, -1}, {kMiddle, 0}, {kThird, 1}}, {kRush, kHook, kFlat}},
      {kCover4,
       {{kOuterQuarter, -1}, {kInnerQuarter, -1}, {kInnerQuarter, 1}, {kOuterQuarter, 1}},
       {kRush, kHook, kFlat}},
      {kCover6,
       {{kOuterQuarter, -1}, {kInnerQuarter, -1}, {kHalf, 1}, {kFlat, 1}},
       {kRush, kHook, kFlat}},
      {kCover6,
       {{kFlat, -1}, {kHalf, -1}, {kInnerQuarter, 1}, {kOuterQuarter, 1}},
       {kRush, kHook, kFlat}}};
  return kSchemes;
}

CoverageReading ReadCoverage(std::span<const ScoredDefender> defenders, Coverage ruled) {
  // Defenders' jobs are not independent evidence, so training scales the sum of their scores by
  // this.
  constexpr double kScoreWeight = 0.5;
  const bool any = ruled == Coverage::kUnknown || ruled == Coverage::kPrevent;
  CoverageReading reading;
  std::vector<double> scores;
  for (const CoverageScheme& scheme : CoverageSchemes()) {
    if (!any && scheme.coverage != ruled) continue;
    SchemeFit fit = FitScheme(scheme, defenders);
    if (scores.empty() || fit.score > std::ranges::max(scores))
      reading = {scheme.coverage, 0, std::move(fit.jobs)};
    scores.push_back(fit.score);
  }
  double total = 0;
  for (const double score : scores)
    total += std::exp(kScoreWeight * (score - std::ranges::max(scores)));
  reading.chance = 1 / total;
  return reading;
}

Job LikeliestJob(const ScoredDefender& defender) {
  return JobOf(
      static_cast<ScoredJob>(std::ranges::max_element(defender.scores) - defender.scores.begin()));
}

}  // namespace filmroom::labeling
