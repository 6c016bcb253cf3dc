#include "learner/rules/induction.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace filmroom::learner {
namespace {

// A test names its feature, and then its direction and its threshold in this many bits. With
// fewer, random labels yield a rule more than one time in twenty.
constexpr double kThresholdBits = 9;
// A threshold in a wide gap carries over to new examples better than one in a narrow gap. It earns
// up to this much, which is about what one wrong label costs.
constexpr double kMarginBits = 5;

// Sums over a set of examples.
struct Tally {
  double count = 0;
  double positives = 0;
  double expected = 0;    // positives, by the priors
  double prior_bits = 0;  // to code the labels by the priors

  void Add(const Tally& other, double sign = 1) {
    count += sign * other.count;
    positives += sign * other.positives;
    expected += sign * other.expected;
    prior_bits += sign * other.prior_bits;
  }

  Tally Without(const Tally& part) const {
    Tally rest = *this;
    rest.Add(part, -1);
    return rest;
  }

  // What is saved by coding the labels with one chance for the whole set, in place of the priors.
  double SavedBits() const {
    const double chance = (positives + 0.5) / (count + 1);
    return prior_bits + positives * std::log2(chance) + (count - positives) * std::log2(1 - chance);
  }
};

struct TalliedExample {
  const Features* features;
  Tally tally;
};

std::vector<TalliedExample> Tallied(const std::vector<Example>& examples) {
  constexpr double kMinChance = 1e-3;
  const double share = static_cast<double>(std::ranges::count(examples, true, &Example::positive)) /
                       static_cast<double>(examples.size());
  std::vector<TalliedExample> tallied;
  tallied.reserve(examples.size());
  for (const auto& [features, positive, prior] : examples) {
    const double chance = std::clamp(prior.value_or(share), kMinChance, 1 - kMinChance);
    tallied.push_back(
        {features, {1, positive ? 1.0 : 0.0, chance, -std::log2(positive ? chance : 1 - chance)}});
  }
  return tallied;
}

// A round number in a gap: the roundest in its middle half, or else the nearest twentieth to its
// middle. Empty if it has none, since a finer threshold would only fit noise.
std::optional<double> RoundNumberBetween(double low, double high) {
  const double middle = (low + high) / 2;
  double round = 0;
  if (low == high) return std::nullopt;
  for (const double steps : {1, 2, 10, 20}) {
    round = std::round(middle * steps) / steps + 0.0;
    if (std::abs(round - middle) <= (high - low) / 4) break;
  }
  return low < round && round < high ? std::optional(round) : std::nullopt;
}

// Examples that no threshold on one feature can part, with the range of their values.
struct Bin {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  Tally tally;
};

// A bin for each example, in order.
std::vector<Bin> BinsBySorting(std::vector<TalliedExample>& examples, size_t feature) {
  const auto value = [&](const TalliedExample& example) { return (*example.features)[feature]; };
  std::ranges::sort(examples, {}, value);
  std::vector<Bin> bins;
  bins.reserve(examples.size());
  for (const TalliedExample& example : examples)
    bins.push_back({value(example), value(example), example.tally});
  return bins;
}

// Every threshold is a whole number of twentieths, so many examples can be counted without sorting:
// into a bin for each twentieth, and one for each gap between two. Empty if the examples are too
// few to repay the grid, or if one lies outside it.
std::vector<Bin> BinsOnGrid(const std::vector<TalliedExample>& examples, size_t feature) {
  constexpr size_t kMinExamples = 1000;
  constexpr int kMaxTwentieths = 2000;
  if (examples.size() < kMinExamples) return {};
  std::vector<Bin> bins(4 * kMaxTwentieths + 3);
  for (const TalliedExample& example : examples) {
    const double value = (*example.features)[feature];
    if (!(std::abs(20 * value) < kMaxTwentieths)) return {};
    const auto from_lowest = static_cast<int>(std::lround(20 * value)) + kMaxTwentieths;
    const double nearest = (from_lowest - kMaxTwentieths) / 20.0;
    Bin& bin = bins[2 * from_lowest + (value >= nearest ? 1 : 0) + (value > nearest ? 1 : 0)];
    bin.low = std::min(bin.low, value);
    bin.high = std::max(bin.high, value);
    bin.tally.Add(example.tally);
  }
  std::erase_if(bins, [](const Bin& bin) { return bin.tally.count == 0; });
  return bins;
}

class RuleSearch {
 public:
  RuleSearch(const std::vector<Example>& examples, const InductionOptions& options)
      : options_(options),
        covered_(Tallied(examples)),
        has_priors_(examples.front().prior.has_value()),
        features_(examples.front().features->size()) {
    for (const TalliedExample& example : covered_) all_.Add(example.tally);
  }

  // Each step adds the test that saves the most, even if the rule is not yet precise enough.
  std::optional<InducedRule> Best() {
    for (size_t step = 0; step < options_.max_tests; ++step) {
      next_.reset();
      for (size_t feature = 0; feature < features_; ++feature) TryThresholds(feature);
      if (!next_) break;
      rule_ = next_->rule;
      std::erase_if(covered_, [&](const auto& other) { return !rule_.Covers(*other.features); });
    }
    return best_ && best_->saved_bits > 0 ? best_ : std::nullopt;
  }

 private:
  void TryThresholds(size_t feature) {
    std::vector<Bin> bins = BinsOnGrid(covered_, feature);
    if (bins.empty()) bins = BinsBySorting(covered_, feature);
    Tally whole;
    for (const Bin& bin : bins) whole.Add(bin.tally);
    Tally below;
    for (size_t i = 0; i + 1 < bins.size(); ++i) {
      below.Add(bins[i].tally);
      const double low = bins[i].high;
      const double high = bins[i + 1].low;
      const std::optional<double> threshold = RoundNumberBetween(low, high);
      if (!threshold) continue;
      const double margin_bits = kMarginBits * std::min((high - low) / options_.wide_gap, 1.0);
      Try({feature, false, *threshold}, below, margin_bits);
      Try({feature, true, *threshold}, whole.Without(below), margin_bits);
    }
  }

  double CostOf(const Threshold& test) const {
    const std::vector<size_t>& likely = options_.likely_features;
    return kThresholdBits +
           std::log2(std::ranges::count(likely, test.feature) > 0 ? likely.size() : features_);
  }

  void Try(const Threshold& test, const Tally& inside, double margin_bits) {
    if (inside.positives <= inside.expected) return;
    // Where the priors know nothing, a rule also tells what to expect when it does not apply.
    const double outside_bits = has_priors_ ? 0 : all_.Without(inside).SavedBits();
    double tests_bits = CostOf(test);
    for (const Threshold& earlier : rule_.tests) tests_bits += CostOf(earlier);
    const double saved_bits = options_.example_weight * (inside.SavedBits() + outside_bits) +
                              margin_bits - options_.search_bits - tests_bits;
    const auto keep_in = [&](std::optional<InducedRule>& kept) {
      if (kept && kept->saved_bits >= saved_bits) return;
      kept = {rule_, saved_bits};
      kept->rule.tests.push_back(test);
    };
    keep_in(next_);
    if (inside.positives >= options_.min_precision * inside.count) keep_in(best_);
  }

  const InductionOptions& options_;
  std::vector<TalliedExample> covered_;  // by `rule_`
  bool has_priors_;
  size_t features_;
  Tally all_;
  Rule rule_;
  std::optional<InducedRule> next_;
  std::optional<InducedRule> best_;
};

}  // namespace

std::optional<InducedRule> InduceRule(const std::vector<Example>& examples,
                                      const InductionOptions& options) {
  if (std::ranges::none_of(examples, &Example::positive)) return std::nullopt;
  return RuleSearch(examples, options).Best();
}

std::vector<Rule> InduceRules(std::vector<Example> examples, const InductionOptions& options) {
  std::vector<Rule> rules;
  while (rules.size() < options.max_rules) {
    const std::optional<InducedRule> induced = InduceRule(examples, options);
    if (!induced) break;
    std::erase_if(examples, [&](const Example& e) { return induced->rule.Covers(*e.features); });
    rules.push_back(induced->rule);
  }
  return rules;
}

}  // namespace filmroom::learner
