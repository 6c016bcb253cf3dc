#pragma once

// Writes a learned rule's tests, in the notation and in a coach's words.

#include <span>
#include <string>

#include "learner/rules/rule.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/measure.h"

namespace filmroom::sim_bridge {

// Where a rule's feature is perceived, and what a coach calls the one it is measured on.
struct FeatureSource {
  learner::PerceptPattern percept;  // with no attribute for the measure yet
  const Measure* measure = nullptr;
  std::string subject;
};

// Adds the percepts, tests and weights of a rule to a concept. There is a source for each feature.
void AddRule(const learner::Rule& rule, std::span<const FeatureSource> sources,
             learner::Concept& definition);

// As in "the left end has come up over 2 yd and the number of blitzers is under 1".
std::string TestsInWords(const learner::Rule& rule, std::span<const FeatureSource> sources);

}  // namespace filmroom::sim_bridge
