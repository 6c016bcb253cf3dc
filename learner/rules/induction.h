#pragma once

// Induces threshold rules by greedy search from general to specific, as CN2 does (Clark and
// Niblett, 1989). A rule is kept only if it pays for itself by the minimum description length
// principle: it must save more bits on the labels than it takes to write down.

#include <optional>
#include <vector>

#include "learner/rules/rule.h"

namespace filmroom::learner {

struct Example {
  const Features* features = nullptr;
  bool positive = false;
  // The chance of a positive by what is already known. Either every example has one, or none has,
  // and then it is the share of positives.
  std::optional<double> prior;
};

struct InductionOptions {
  size_t max_tests = 2;  // more is no longer a sentence that a person can keep in mind
  size_t max_rules = 3;
  double min_precision = 0.6;
  double wide_gap = 1;  // in the features' own units, which should be alike in size
  // Examples that nearly repeat each other each count as this share of an observation.
  double example_weight = 1;
  // The cost of any further search that the caller makes around this one.
  double search_bits = 0;
  // These are expected to matter, so naming one costs only the choice among them.
  std::vector<size_t> likely_features;
};

struct InducedRule {
  Rule rule;
  double saved_bits = 0;  // net of its cost
};

// The rule for the positives that saves the most. Empty if none saves anything.
std::optional<InducedRule> InduceRule(const std::vector<Example>& examples,
                                      const InductionOptions& options = {});

// Sequential covering: each rule is induced from the examples that those before it leave.
std::vector<Rule> InduceRules(std::vector<Example> examples, const InductionOptions& options = {});

}  // namespace filmroom::learner
