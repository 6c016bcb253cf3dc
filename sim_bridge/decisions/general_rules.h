#pragma once

// Learns the rules that hold in any play: everybody's, and each team's where it differs.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "data/model/decisions.h"
#include "learner/skills/term.h"
#include "sim_bridge/decisions/filmed_choices.h"

namespace filmroom::sim_bridge {

// The decision lists for one question.
struct GeneralRules {
  std::vector<learner::Rule> everybodys;
  std::map<std::string, std::vector<learner::Rule>> own;  // by team; most have none

  // The team's own rules, and then everybody's.
  std::vector<learner::Rule> Of(const std::string& team) const;
};

// These two look only at the choices that answer the question.
GeneralRules LearnRules(Question question, std::span<const FilmedChoice> choices);
std::vector<DecisionRule> DescribeRules(Question question, const GeneralRules& rules,
                                        std::span<const FilmedChoice> choices);

// The head of the concept that the rules for a question define.
learner::Literal HeadOf(Question question);

}  // namespace filmroom::sim_bridge
