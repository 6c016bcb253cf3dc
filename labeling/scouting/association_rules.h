#pragma once

// Finds conditions under which one outcome is much likelier than elsewhere. Every condition on one
// or two cues is tried by Fisher's exact test. Chance is controlled by a weighted Bonferroni
// correction that sums the tests' exact, discrete null distributions, so that a condition too rare
// ever to be significant costs the others nothing.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace filmroom::labeling {

// A value that is known, but is never a condition or an outcome.
inline constexpr std::string_view kOtherValue = "(other)";

// A categorical variable. Values that differ only in case are one value.
struct Variable {
  std::string name;
  // Variables of one topic are largely the same fact, so they are neither paired as cues nor used
  // to predict each other.
  std::string topic;
  std::vector<std::string> values;  // one for each sample, and empty where it is not known
  double weight = 1;                // a target's share of the allowance for chance
};

struct AssociationOptions {
  // Fewer snaps than this convince no coach, either under the condition or outside it.
  int min_samples = 5;
  // The outcome must be likelier than not, and by this much likelier than elsewhere.
  double min_share = 0.5;
  double min_lift = 0.2;
  // It must also close this much of the gap between its share elsewhere and certainty.
  double min_gap_closed = 0.4;
  // Rules that chance would give more often than once a search are not returned.
  double max_expected_by_chance = 1;
  // A rule is kept only if it is this significant given each stronger rule, given each of its own
  // conditions alone, and within the strata.
  double max_conditional_p = 0.01;
  // There are far more pairs than single cues, and a single cue is easier to use in a game.
  double weight_of_pairs = 0.25;
  // A variable's rarer values are pooled, which bounds the cost.
  size_t max_values = 16;
  size_t max_rules_per_target = 5;
};

struct Condition {
  size_t variable = 0;
  std::string value;
};

struct AssociationRule {
  std::vector<Condition> cues;  // one or two
  Condition outcome;            // of a target
  // These are samples that meet the conditions, with the outcome and with another.
  std::vector<size_t> hits;
  std::vector<size_t> misses;
  double share_elsewhere = 0;  // of the outcome, where the cues are known and are otherwise
  // How many rules as strong a search would find, on average, if cues and targets were unrelated.
  double expected_by_chance = 0;
};

// Returns the strongest first, without those that only restate a stronger one. All the variables
// must have the same number of samples. `strata` is empty, or numbers each sample's group from 0. A
// rule must then hold within the groups, and not merely tell them apart.
std::vector<AssociationRule> FindAssociationRules(std::span<const Variable> cues,
                                                  std::span<const Variable> targets,
                                                  std::span<const size_t> strata = {},
                                                  const AssociationOptions& options = {});

}  // namespace filmroom::labeling
