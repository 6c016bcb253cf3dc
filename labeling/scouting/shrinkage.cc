#include "labeling/scouting/shrinkage.h"

#include <cmath>
#include <numeric>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// Single gains spread by about 6 yd on runs and 10 on passes.
constexpr double kSnapVarianceYd2 = 8 * 8;
// These two are judged: few calls are 3 yd better than the average, or 2 yd better against one
// defense than against the rest.
constexpr double kCallVarianceYd2 = 1.5 * 1.5;
constexpr double kMatchupVarianceYd2 = 1;

struct GainBelief {
  double mean_yd = 0;
  double variance_yd2 = 0;
};

GainBelief AfterSeeing(const GainBelief& prior, std::span<const double> gains) {
  const double precision = 1 / prior.variance_yd2 + Count(gains) / kSnapVarianceYd2;
  const double total_yd = std::reduce(gains.begin(), gains.end());
  return {(prior.mean_yd / prior.variance_yd2 + total_yd / kSnapVarianceYd2) / precision,
          1 / precision};
}

}  // namespace

GainEstimate EstimateGain(double average_yd, std::span<const double> matching,
                          std::span<const double> others) {
  constexpr double kDeviationsFor95 = 1.96;
  GainBelief belief = AfterSeeing({average_yd, kCallVarianceYd2}, others);
  belief.variance_yd2 += kMatchupVarianceYd2;
  belief = AfterSeeing(belief, matching);
  return {belief.mean_yd, kDeviationsFor95 * std::sqrt(belief.variance_yd2)};
}

}  // namespace filmroom::labeling
