#pragma once

// Learns when a player takes each of his variants, from the keys of the defense. Nothing tells when
// he looks, so each rule is the best that is found at any tick before he is committed.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "learner/rules/rule.h"
#include "sim_bridge/decisions/variants.h"
#include "sim_bridge/playbook/keys.h"

namespace filmroom::sim_bridge {

struct VariantRule {
  size_t variant = 0;
  int tick = 0;        // at which he looks
  learner::Rule rule;  // it has no test if it is the last, for when no other applies
  Downs followed;
  Downs broken;
};

class VariantLearner {
 public:
  // It learns for one player. The keys are those of the `receivers`, who must be in every down.
  VariantLearner(std::vector<std::string> receivers, const FilmedDown& any, size_t player);

  bool AreSeparable(const Variant& one, const Variant& other);

  // A decision list, whose last rule has no test. Empty if every variant is rare.
  std::vector<VariantRule> Learn(const std::vector<Variant>& variants);

  // What each of a rule's features is. The readings refer to this learner.
  std::vector<KeyReading> Keys(const FilmedDown& down) const;

 private:
  const learner::Features& FeaturesOf(const FilmedDown* down, int tick);
  std::optional<VariantRule> BestRule(const Downs& positives, const Downs& all, int last_tick);
  std::vector<VariantRule> LearnWithDefault(const std::vector<Variant>& variants, size_t usual);

  std::vector<std::string> receivers_;
  std::vector<size_t> own_key_;  // the features of the man over him, whom he is likeliest to read
  std::map<std::pair<const FilmedDown*, int>, learner::Features> features_;
};

}  // namespace filmroom::sim_bridge
