#include "labeling/scouting/fisher_exact.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace filmroom::labeling {
namespace {

// std::lgamma is not safe in threads, so this is exact for small numbers and Stirling's beyond.
double LogFactorial(int n) {
  constexpr int kTabled = 256;
  static const std::vector<double> kLogs = [] {
    std::vector<double> logs(kTabled);
    for (int i = 2; i < kTabled; ++i) logs[i] = logs[i - 1] + std::log(i);
    return logs;
  }();
  if (n < kTabled) return kLogs[n];
  return (n + 0.5) * std::log(n) - n + 0.5 * std::log(2 * std::numbers::pi) + 1.0 / (12.0 * n);
}

double LogChoose(int n, int k) { return LogFactorial(n) - LogFactorial(k) - LogFactorial(n - k); }

// The hypergeometric probability of exactly the table's hits.
double ChanceOfTable(const TwoByTwo& table) {
  return std::exp(LogChoose(table.outcomes, table.hits) +
                  LogChoose(table.samples - table.outcomes, table.matches - table.hits) -
                  LogChoose(table.samples, table.matches));
}

int MaxHits(const TwoByTwo& table) { return std::min(table.matches, table.outcomes); }

}  // namespace

double FisherP(const TwoByTwo& table) {
  // Past the mode the terms fall faster than geometrically, so the rest can be dropped.
  constexpr double kNegligible = 1e-9;
  const double mean = 1.0 * table.matches * table.outcomes / std::max(table.samples, 1);
  double p = 0;
  for (TwoByTwo more = table; more.hits <= MaxHits(table); ++more.hits) {
    const double chance = ChanceOfTable(more);
    p += chance;
    if (more.hits > mean && chance <= kNegligible * p) break;
  }
  return std::min(p, 1.0);
}

double MantelHaenszelP(std::span<const TwoByTwo> strata) {
  constexpr double kContinuityCorrection = 0.5;
  double excess = -kContinuityCorrection;
  double variance = 0;
  for (const TwoByTwo& table : strata) {
    if (table.samples < 2) continue;
    const double n = table.samples;
    const double mean = table.matches / n * table.outcomes;
    excess += table.hits - mean;
    variance += mean * (n - table.outcomes) / n * (n - table.matches) / (n - 1);
  }
  return variance > 0 ? std::erfc(excess / std::sqrt(2 * variance)) / 2 : 1;
}

void ChanceFindings::Add(TwoByTwo weakest) {
  constexpr double kMinListedP = 1e-8;
  ++tests_;
  double p = FisherP(weakest);
  for (; weakest.hits <= MaxHits(weakest) && p >= kMinListedP; ++weakest.hits) {
    const double chance = ChanceOfTable(weakest);
    if (p <= kMaxP) steps_.emplace_back(p, chance);
    p -= chance;
  }
  remote_ += std::max(p, 0.0);
}

std::vector<double> ChanceFindings::ExpectedAt(const std::vector<double>& p_values) const {
  // A test's own p-value must count, although it was rounded differently here.
  constexpr double kRounding = 1.001;
  std::vector<double> expected(p_values.size());
  for (const auto& [p, chance] : steps_) {
    const auto first = std::ranges::lower_bound(p_values, p / kRounding);
    if (first != p_values.end()) expected[first - p_values.begin()] += chance;
  }
  double listed = 0;
  for (size_t i = 0; i < expected.size(); ++i) {
    listed += expected[i];
    expected[i] = std::min(listed + std::max(remote_, p_values[i]), tests_ * p_values[i]);
  }
  return expected;
}

}  // namespace filmroom::labeling
