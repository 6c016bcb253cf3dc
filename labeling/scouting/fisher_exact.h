#pragma once

// One-sided tests of 2 by 2 tables: Fisher's exact test, the sum of many such tests' null
// distributions, and the Cochran-Mantel-Haenszel test.

#include <span>
#include <utility>
#include <vector>

namespace filmroom::labeling {

// A 2 by 2 table: `hits` of the `matches` have an outcome, and `outcomes` of all the `samples` do.
struct TwoByTwo {
  int hits = 0;
  int matches = 0;
  int outcomes = 0;
  int samples = 0;

  void Add(bool matched, bool has_outcome) {
    hits += matched && has_outcome ? 1 : 0;
    matches += matched ? 1 : 0;
    outcomes += has_outcome ? 1 : 0;
    ++samples;
  }
  double share() const { return static_cast<double>(hits) / matches; }
  double share_elsewhere() const {
    return static_cast<double>(outcomes - hits) / (samples - matches);
  }
};

// The chance of at least so many hits, given the table's margins.
double FisherP(const TwoByTwo& table);

// The same for the hits of several tables together, by the normal approximation.
double MantelHaenszelP(std::span<const TwoByTwo> strata);

// How many of a family of tests would reach each p-value by chance. This is the discrete form of
// Bonferroni's correction: a test adds only the p-values that its margins allow.
class ChanceFindings {
 public:
  // Larger p-values are not kept.
  static constexpr double kMaxP = 0.01;

  // Adds a test that finds nothing with fewer hits than `weakest` has.
  void Add(TwoByTwo weakest);
  bool empty() const { return tests_ == 0; }

  // The expected number of findings at or below each of the p-values, which must be rising.
  std::vector<double> ExpectedAt(const std::vector<double>& p_values) const;

 private:
  int tests_ = 0;
  std::vector<std::pair<double, double>> steps_;  // each p-value that can occur, with its chance
  double remote_ = 0;                             // the total chance of those too small to list
};

}  // namespace filmroom::labeling
