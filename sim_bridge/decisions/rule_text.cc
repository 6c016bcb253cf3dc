#include "sim_bridge/decisions/rule_text.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

// Has the concept perceive a feature, if it does not yet, and returns the feature's variable.
learner::Term Perceived(const FeatureSource& source, learner::Concept& definition) {
  const learner::Term& name = source.percept.name;
  const learner::Symbol attribute(source.measure->attribute);
  const learner::Term variable{learner::Symbol(
      "?" + (name.variable() != nullptr ? "" : Lowercase(learner::ToText(name.value)) + "-") +
      attribute.text())};
  auto pattern = std::ranges::find_if(definition.percepts, [&](const auto& known) {
    return known.type == source.percept.type && known.name == name;
  });
  if (pattern == definition.percepts.end())
    pattern = definition.percepts.insert(pattern, source.percept);
  if (std::ranges::count(pattern->attributes, std::pair(attribute, variable)) == 0)
    pattern->attributes.emplace_back(attribute, variable);
  return variable;
}

}  // namespace

void AddRule(const learner::Rule& rule, std::span<const FeatureSource> sources,
             learner::Concept& definition) {
  for (const auto& [feature, above, value] : rule.tests) {
    definition.tests.push_back(
        {learner::Symbol(above ? ">" : "<"), {Perceived(sources[feature], definition), {value}}});
  }
  for (size_t i = 0; i < rule.weights.size(); ++i) {
    if (rule.weights[i] != 0)
      definition.prefer.push_back({rule.weights[i], Perceived(sources[i], definition)});
  }
}

std::string TestsInWords(const learner::Rule& rule, std::span<const FeatureSource> sources) {
  std::vector<std::string> phrases;
  for (const auto& [feature, above, value] : rule.tests) {
    const Measure& measure = *sources[feature].measure;
    // "Over 0 yd outside" is clearer than "under 0 yd inside".
    const bool flips = !measure.opposite.empty() && (value < 0 || (value == 0 && !above));
    const bool over = above != flips;
    const double size = flips ? std::abs(value) : value;
    const std::string amount = (over ? "over " : "under ") + NumberText(size);
    const std::string count = over ? "at least " + NumberText(std::floor(size) + 1)
                                   : "at most " + NumberText(std::ceil(size) - 1);
    phrases.push_back(fmt::format(fmt::runtime(flips ? measure.opposite : measure.phrase),
                                  sources[feature].subject, amount, count));
  }
  // "Is inside of him" says the same as "is over 0 yd inside of him".
  static const std::regex kAnyAmount(" (at |by )?over 0 yd(/s(²)?)?");
  return std::regex_replace(fmt::format("{}", fmt::join(phrases, " and ")), kAnyAmount, "");
}

}  // namespace filmroom::sim_bridge
