#pragma once

// Summarizes a play's rollouts with confidence intervals, and ranks plays by them.

#include <span>
#include <string>
#include <vector>

#include "data/model/rollout.h"

namespace filmroom::sim_bridge {

inline constexpr double kInterceptionYd = -20;  // an interception's cost: about half a punt

// A mean, and half the width of its 95% confidence interval.
struct Estimate {
  double mean = 0;
  double margin = 0;
};

// Estimates the mean of independent samples by Student's t. The margin is infinite for fewer than
// two.
Estimate EstimateMean(std::span<const double> samples);

// The gain, or the cost of an interception.
double NetYards(const Rollout& rollout);

struct PlayRecord {
  std::string play;
  Estimate net_yd;
  double mean_yd = 0;
  double median_yd = 0;
  double share_sacked = 0;
  double share_intercepted = 0;
};

PlayRecord RecordOf(std::string play, std::span<const Rollout> rollouts);

// Sorts the records by net yards, best first.
void Rank(std::vector<PlayRecord>& records);

// Whether a play's lead over another is more than chance. The best of many `plays` owes part of its
// lead to luck, so the margin is widened for their number, by Bonferroni's correction.
bool IsClearlyBetter(const PlayRecord& better, const PlayRecord& worse, int plays);

}  // namespace filmroom::sim_bridge
