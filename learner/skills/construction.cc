#include "learner/skills/construction.h"

#include <algorithm>
#include <string>

#include "data/model/digest.h"
#include "learner/skills/notation.h"

namespace filmroom::learner {
namespace {

bool Mentions(const Literal& literal, const Term& term) {
  return std::ranges::count(literal.arguments, term) > 0;
}

// Names the start condition, and gives it the variables that the rest of the skill shares with it.
void AttachStartCondition(Concept condition, Skill& skill, Knowledge& lesson) {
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
  lesson.concepts.push_back(std::move(condition));
}

// The comparisons that speak only of the relations' variables.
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

void FromConcept(const Explanation& explanation, const Concept& definition, Knowledge& lesson) {
  Skill skill{definition.head};
  for (const auto& part : explanation.achieved)
    skill.subgoals.push_back(definition.relations[part.index].literal);
  Concept condition;
  for (const auto& part : explanation.given)
    condition.relations.push_back(definition.relations[part.index]);
  condition.tests = ComparisonsAmong(condition.relations, definition.tests);
  condition.constraints = ComparisonsAmong(condition.relations, definition.constraints);
  AttachStartCondition(std::move(condition), skill, lesson);
  lesson.skills.push_back(std::move(skill));
}

void FromSkill(const Explanation& explanation, const Skill& known, Knowledge& lesson) {
  const auto literal = [&](const Explanation::Part& part) {
    return part.index < known.start.size() ? known.start[part.index]
                                           : known.subgoals[part.index - known.start.size()];
  };
  Skill skill{known.head};
  for (const auto& part : explanation.achieved) skill.subgoals.push_back(literal(part));
  // With its start conditions met, a primitive skill does the rest.
  if (known.primitive()) skill.subgoals.push_back(known.head);
  Concept condition;
  for (const auto& part : explanation.given) {
    condition.relations.push_back(
        {literal(part), {Symbol("?start-" + std::to_string(part.index + 1))}, kNow});
  }
  AttachStartCondition(std::move(condition), skill, lesson);
  lesson.skills.push_back(std::move(skill));
}

void Teach(const Explanation& explanation, Knowledge& lesson) {
  for (const Explanation& step : explanation.steps) Teach(step, lesson);
  if (explanation.basis == Explanation::Basis::kConcept) {
    FromConcept(explanation, *explanation.belief->definition, lesson);
  } else if (explanation.basis == Explanation::Basis::kSkill) {
    FromSkill(explanation, *explanation.skill, lesson);
  }
}

}  // namespace

Knowledge Construct(const Explanation& explanation) {
  Knowledge lesson;
  Teach(explanation, lesson);
  return lesson;
}

}  // namespace filmroom::learner
