#include "learner/rules/decision_list.h"

#include <algorithm>
#include <cmath>

#include "learner/rules/conditional_logit.h"
#include "learner/rules/induction.h"

namespace filmroom::learner {
namespace {

// A refinement that puts fewer choices right than this is an anecdote.
constexpr int kMinSupport = 4;
// A one-sided sign test at 95%.
constexpr double kSignTestZ = 1.645;

std::vector<Rule> Joined(std::vector<Rule> first, std::span<const Rule> then) {
  first.insert(first.end(), then.begin(), then.end());
  return first;
}

int CountRight(std::span<const Rule> rules, std::span<const Choice* const> choices) {
  return static_cast<int>(std::ranges::count_if(choices, [&](const Choice* choice) {
    return FirstFiring(rules, {choice, 1}).right();
  }));
}

// Weights are kept if they beat `start` by the Bayesian information criterion.
std::optional<Rule> WeighingRule(std::span<const Choice* const> choices,
                                 std::span<const double> start) {
  const std::vector<double> weights = FitWeights(choices, start);
  const double cost_bits = static_cast<double>(weights.size()) * std::log2(choices.size() + 1) / 2;
  if (BitsOf(choices, start) - BitsOf(choices, weights) <= cost_bits) return std::nullopt;
  return Rule{.weights = weights};
}

}  // namespace

std::vector<Rule> LearnWhich(std::span<const Choice* const> choices,
                             std::span<const Rule> general) {
  if (choices.empty()) return {};
  std::vector<double> start;
  if (!general.empty() && general.back().tests.empty()) start = general.back().weights;
  std::vector<Example> examples;
  for (const Choice* choice : choices) {
    const std::vector<double> chances = ChancesOf(choice->options, start);
    for (size_t i = 0; i < chances.size(); ++i)
      examples.push_back({&choice->options[i], choice->taken == i, chances[i]});
  }
  std::vector<Rule> rules;
  if (const std::optional<Rule> last = WeighingRule(choices, start)) rules.push_back(*last);
  size_t with_tests = 0;
  for (Rule& rule : InduceRules(std::move(examples))) {
    // Of several options that pass, it takes the one that passes its first test by the most.
    rule.weights.resize(choices.front()->options.front().size());
    rule.weights[rule.tests.front().feature] = rule.tests.front().above ? 1 : -1;
    std::vector<Rule> longer = rules;
    longer.insert(longer.begin() + static_cast<ptrdiff_t>(with_tests), rule);
    // A general rule is worth stating if it does no harm. A refinement must do better.
    const int needed =
        CountRight(Joined(rules, general), choices) + (general.empty() ? 0 : kMinSupport);
    if (CountRight(Joined(longer, general), choices) < needed) continue;
    rules = std::move(longer);
    ++with_tests;
  }
  return rules;
}

std::vector<Rule> LearnWhen(std::span<const Steps> episodes, std::span<const Rule> general) {
  // Neighboring steps show nearly the same thing.
  const InductionOptions options = {.min_precision = 0.5, .example_weight = 0.35};
  std::vector<Example> examples;
  for (const Steps steps : episodes) {
    for (const Choice& step : steps) {
      if (Apply(general, step.options)) break;
      examples.push_back({&step.options.front(), step.taken.has_value()});
    }
  }
  std::vector<Rule> rules;
  for (const Rule& rule : InduceRules(std::move(examples), options)) {
    rules.push_back(rule);
    const std::vector<Rule> all = Joined(rules, general);
    int right = 0;
    int wrong = 0;
    for (const Steps steps : episodes) {
      const Firing firing = FirstFiring(all, steps);
      if (firing.step != nullptr && firing.verdict.rule + 1 == rules.size())
        ++(firing.right() ? right : wrong);
    }
    if (right - wrong <= kSignTestZ * std::sqrt(right + wrong)) rules.pop_back();
  }
  return rules;
}

Firing FirstFiring(std::span<const Rule> rules, Steps steps) {
  for (const Choice& step : steps) {
    if (const std::optional<Verdict> verdict = Apply(rules, step.options)) return {&step, *verdict};
  }
  return {};
}

}  // namespace filmroom::learner
