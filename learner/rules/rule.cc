#include "learner/rules/rule.h"

#include <algorithm>
#include <numeric>

namespace filmroom::learner {

bool Rule::Covers(const Features& option) const {
  return std::ranges::all_of(tests, [&](const Threshold& test) {
    return test.above ? option[test.feature] > test.value : option[test.feature] < test.value;
  });
}

std::optional<size_t> Rule::Choose(std::span<const Features> options) const {
  const auto value = [&](size_t option) {
    return std::inner_product(weights.begin(), weights.end(), options[option].begin(), 0.0);
  };
  std::optional<size_t> best;
  for (size_t i = 0; i < options.size(); ++i) {
    if (Covers(options[i]) && (!best || value(i) > value(*best))) best = i;
  }
  return best;
}

std::optional<Verdict> Apply(std::span<const Rule> rules, std::span<const Features> options) {
  for (size_t i = 0; i < rules.size(); ++i) {
    if (const std::optional<size_t> option = rules[i].Choose(options)) return Verdict{i, *option};
  }
  return std::nullopt;
}

}  // namespace filmroom::learner
