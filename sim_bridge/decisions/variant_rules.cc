#include "sim_bridge/decisions/variant_rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "learner/rules/induction.h"

namespace filmroom::sim_bridge {
namespace {

constexpr int kMaxLookTick = 30;
constexpr int kLookStepTicks = 2;
// What he does soon shows in the defense too. So a later look must be this much better.
constexpr double kLaterLookBits = 0.25;

bool Has(const Downs& downs, const FilmedDown* down) { return std::ranges::count(downs, down) > 0; }

}  // namespace

std::vector<KeyReading> VariantLearner::Keys(const FilmedDown& down) const {
  return ReadKeys(Moment(down.paths, 0), receivers_);
}

VariantLearner::VariantLearner(std::vector<std::string> receivers, const FilmedDown& any,
                               size_t player)
    : receivers_(std::move(receivers)) {
  const std::vector<KeyReading> readings = Keys(any);
  for (size_t i = 0; i < readings.size(); ++i) {
    if (readings[i].key == any.players[player].role) own_key_.push_back(i);
  }
}

const learner::Features& VariantLearner::FeaturesOf(const FilmedDown* down, int tick) {
  learner::Features& features = features_[{down, tick}];
  if (features.empty()) {
    for (const KeyReading& reading : ReadKeys(Moment(down->paths, tick), receivers_))
      features.push_back(reading.value);
  }
  return features;
}

std::optional<VariantRule> VariantLearner::BestRule(const Downs& positives, const Downs& all,
                                                    int last_tick) {
  last_tick = std::min(last_tick, kMaxLookTick);
  std::optional<VariantRule> best;
  double best_bits = 0;
  if (positives.size() < kMinRepeats) return best;
  // Looks that are close in time show nearly the same, so they count as few hypotheses.
  const learner::InductionOptions options = {.search_bits = std::log2(1 + last_tick / 8.0),
                                             .likely_features = own_key_};
  for (int tick = last_tick % kLookStepTicks; tick <= last_tick; tick += kLookStepTicks) {
    std::vector<learner::Example> examples;
    for (const FilmedDown* down : all)
      examples.push_back({&FeaturesOf(down, tick), Has(positives, down)});
    const std::optional<learner::InducedRule> induced = InduceRule(examples, options);
    if (!induced || (best && induced->saved_bits < best_bits + kLaterLookBits)) continue;
    best = {.tick = tick, .rule = induced->rule};
    best_bits = induced->saved_bits;
  }
  for (const FilmedDown* down : all) {
    if (best && best->rule.Covers(FeaturesOf(down, best->tick)))
      (Has(positives, down) ? best->followed : best->broken).push_back(down);
  }
  return best;
}

bool VariantLearner::AreSeparable(const Variant& one, const Variant& other) {
  Downs both = one.downs;
  both.insert(both.end(), other.downs.begin(), other.downs.end());
  return BestRule(one.downs, both, std::min(one.commit_tick, other.commit_tick)).has_value();
}

// Sequential covering, of the variants in the order in which he is committed to them.
std::vector<VariantRule> VariantLearner::LearnWithDefault(const std::vector<Variant>& variants,
                                                          size_t usual) {
  std::vector<size_t> order(variants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t i) { return variants[i].commit_tick; });
  Downs left;
  for (const Variant& variant : variants)
    left.insert(left.end(), variant.downs.begin(), variant.downs.end());
  const auto left_of = [&](size_t variant, bool wanted = true) {
    return Those(left, [&](const auto& d) { return Has(variants[variant].downs, &d) == wanted; });
  };
  std::vector<VariantRule> rules;
  for (const size_t variant : order) {
    const int last_tick = std::min(variants[variant].commit_tick, variants[usual].commit_tick);
    while (variant != usual) {
      std::optional<VariantRule> rule = BestRule(left_of(variant), left, last_tick);
      if (!rule) break;
      rule->variant = variant;
      std::erase_if(left, [&](const FilmedDown* down) {
        return Has(rule->followed, down) || Has(rule->broken, down);
      });
      rules.push_back(*std::move(rule));
    }
  }
  rules.push_back({.variant = usual, .followed = left_of(usual), .broken = left_of(usual, false)});
  return rules;
}

std::vector<VariantRule> VariantLearner::Learn(const std::vector<Variant>& variants) {
  // One more rule must explain more than one more down.
  const auto merit = [](const std::vector<VariantRule>& rules) {
    double followed = 0;
    for (const VariantRule& rule : rules)
      followed += Count(rule.followed) - 1.5 * Count(rule.rule.tests);
    return followed;
  };
  std::vector<VariantRule> best;
  for (size_t usual = 0; usual < variants.size(); ++usual) {
    if (variants[usual].downs.size() < kMinRepeats) continue;
    std::vector<VariantRule> rules = LearnWithDefault(variants, usual);
    if (best.empty() || merit(rules) > merit(best)) best = std::move(rules);
  }
  return best;
}

}  // namespace filmroom::sim_bridge
