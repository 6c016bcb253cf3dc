#include "learner/skills/construction.h"

#include <algorithm>
#include <string>

#include "data/base/digest.h"
#include "learner/skills/notation.h"

namespace filmroom::learner {
namespace {

bool Mentions(const Literal& literal, const Term& term) {
  return std::ranges::count(literal.arguments, term) > 0;
}

// Names the start condition, and gives it the variables that the rest of the skill shares with it.
void AttachStartCondition(Concept condition, Skill& skill, Knowledge& learned) {
  if (condition.relations.empty()) return;
  for (const Relation& relation : condition.relations) {
    for (const Term& term : relation.literal.arguments) {
      const bool shared = Mentions(skill.head, term) ||
                          std::ranges::any_of(skill.subgoals, [&](const Literal& subgoal) {
                            return Mentions(subgoal, term);
                          });
      if (term.variable() != nullptr && shared && !Mentions(condition.head, term))
        condition.head.arguments.push_back(term);
    }
  }
  condition.head.predicate =
      Symbol("sc" + skill.head.predicate.text() + "-c" + Digest(ToText(condition)).substr(0, 6));
  skill.start = {condition.head};
  learned.concepts.push_back(std::move(condition));
}

// Keeps the comparisons whose variables all appear in the relations.
std::vector<Literal> ComparisonsAmong(const std::vector<Relation>& relations,
                                      std::vector<Literal> comparisons) {
  const auto known = [&](const Term& term) {
    return term.variable() == nullptr ||
           std::ranges::any_of(relations, [&](const Relation& relation) {
             return relation.start == term || relation.end == term ||
                    Mentions(relation.literal, term);
           });
  };
  std::erase_if(comparisons, [&](const Literal& comparison) {
    return !std::ranges::all_of(comparison.arguments, known);
  });
  return comparisons;
}

void FromConcept(const Explanation& explanation, const Concept& definition, Knowledge& learned) {
  Skill skill{definition.head};
  for (const auto& part : explanation.achieved)
    skill.subgoals.push_back(definition.relations[part.index].literal);
  Concept condition;
  for (const auto& part : explanation.given)
    condition.relations.push_back(definition.relations[part.index]);
  condition.tests = ComparisonsAmong(condition.relations, definition.tests);
  condition.constraints = ComparisonsAmong(condition.relations, definition.constraints);
  AttachStartCondition(std::move(condition), skill, learned);
  learned.skills.push_back(std::move(skill));
}

void FromSkill(const Explanation& explanation, const Skill& known, Knowledge& learned) {
  const auto literal = [&](const Explanation::Part& part) {
    return part.index < known.start.size() ? known.start[part.index]
                                           : known.subgoals[part.index - known.start.size()];
  };
  Skill skill{known.head};
  for (const auto& part : explanation.achieved) skill.subgoals.push_back(literal(part));
  // Once the new subgoals have met its start conditions, the primitive skill achieves the head.
  if (known.primitive()) skill.subgoals.push_back(known.head);
  Concept condition;
  for (const auto& part : explanation.given) {
    condition.relations.push_back(
        {literal(part), {Symbol("?start-" + std::to_string(part.index + 1))}, kNow});
  }
  AttachStartCondition(std::move(condition), skill, learned);
  learned.skills.push_back(std::move(skill));
}

void ConstructInto(const Explanation& explanation, Knowledge& learned) {
  for (const Explanation& step : explanation.steps) ConstructInto(step, learned);
  if (explanation.basis == Explanation::Basis::kConcept) {
    FromConcept(explanation, *explanation.belief->definition, learned);
  } else if (explanation.basis == Explanation::Basis::kSkill) {
    FromSkill(explanation, *explanation.skill, learned);
  }
}

}  // namespace

Knowledge Construct(const Explanation& explanation) {
  Knowledge learned;
  ConstructInto(explanation, learned);
  return learned;
}

}  // namespace filmroom::learner
