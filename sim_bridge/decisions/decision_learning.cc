#include "sim_bridge/decisions/decision_learning.h"

#include <fmt/core.h>

#include <algorithm>

#include "learner/skills/notation.h"
#include "sim_bridge/decisions/designs.h"
#include "sim_bridge/decisions/general_rules.h"
#include "sim_bridge/playbook/checks.h"

namespace filmroom::sim_bridge {
namespace {

// The concepts and skills of the file, less those that need an answer which no rule gives.
learner::Knowledge UsableKnowledge(const std::filesystem::path& file,
                                   std::span<const DecisionRule> rules,
                                   const learner::Knowledge& known) {
  learner::Knowledge knowledge{known.concepts};
  std::vector<learner::Symbol> undefined;
  for (const Question question : kQuestions) {
    knowledge.concepts.push_back({HeadOf(question)});
    if (std::ranges::count(rules, Name(question), &DecisionRule::choice) == 0)
      undefined.push_back(HeadOf(question).predicate);
  }
  const auto declared = std::ssize(knowledge.concepts);
  learner::AddKnowledgeFile(file, knowledge);
  knowledge.concepts.erase(knowledge.concepts.begin(), knowledge.concepts.begin() + declared);
  CheckKnowledge(knowledge, file);
  const auto is_undefined = [&](const learner::Literal& literal) {
    return std::ranges::count(undefined, literal.predicate) > 0;
  };
  for (const learner::Concept& definition : knowledge.concepts) {
    if (std::ranges::any_of(definition.relations, is_undefined, &learner::Relation::literal))
      undefined.push_back(definition.head.predicate);
  }
  std::erase_if(knowledge.concepts, [&](const auto& entry) { return is_undefined(entry.head); });
  std::erase_if(knowledge.skills,
                [&](const auto& skill) { return std::ranges::any_of(skill.start, is_undefined); });
  return knowledge;
}

}  // namespace

void DecisionLearner::Add(const Play& play) {
  std::optional<FilmedDown> down = FilmedDownOf(play);
  plays_in_review_ += AwaitsReview(play) ? 1 : 0;
  if (!down) return;
  std::ranges::move(ChoicesIn(*down), std::back_inserter(choices_));
  downs_.push_back(*std::move(down));
}

Decisions DecisionLearner::Learn() && {
  Decisions decisions;
  for (const Question question : kQuestions)
    std::ranges::move(RulesFor(question, choices_), std::back_inserter(decisions.rules));
  std::set<std::string> names;
  AddDesigns(std::move(downs_), names, decisions);
  return decisions;
}

std::vector<DecisionRule> RulesFor(Question question, std::span<const FilmedChoice> choices) {
  return DescribeRules(question, LearnRules(question, choices), choices);
}

std::string DecisionsText(std::span<const DecisionRule> rules,
                          const std::filesystem::path& choices_file,
                          const learner::Knowledge& knowledge,
                          std::span<const learner::Skill> own) {
  const learner::Knowledge usable = UsableKnowledge(choices_file, rules, knowledge);
  std::string text;
  for (const DecisionRule& rule : rules)
    text += fmt::format("; {}\n{}\n\n", WithCount(rule), rule.notation);
  for (const learner::Skill& skill : own) {
    const auto has_same_goal = [&](const learner::Skill& other) {
      return other.head.predicate == skill.head.predicate;
    };
    if (std::ranges::any_of(usable.skills, has_same_goal)) text += ToText(skill) + "\n\n";
  }
  text += ToText(usable);
  learner::WithPriority(text, choices_file, knowledge);  // It throws if the text cannot be read.
  return text;
}

std::string WithCount(const DecisionRule& rule) {
  if (rule.evidence.empty()) return rule.words + ": never needed on film";
  return fmt::format("{}: {} of {}", rule.words,
                     std::ranges::count(rule.evidence, true, &RuleEvidence::followed),
                     rule.evidence.size());
}

}  // namespace filmroom::sim_bridge
