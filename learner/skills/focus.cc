#include "learner/skills/focus.h"

#include <algorithm>
#include <map>

#include "data/model/error.h"

namespace filmroom::learner {
namespace {

// A predicate's level is one more than its highest relation's. Only a cycle keeps levels rising.
Focus InOrder(std::vector<Question> questions) {
  constexpr int kMostLevels = 64;
  std::map<std::pair<const std::string*, size_t>, int> levels;
  const auto level_of = [&](const Literal& literal) -> int& {
    return levels[{&literal.predicate.text(), literal.arguments.size()}];
  };
  bool rising = true;
  for (int round = 0; rising && round < kMostLevels; ++round) {
    rising = false;
    for (const Question& question : questions) {
      int& level = level_of(question.definition->head);
      for (const Relation& relation : question.definition->relations) {
        const int least = level_of(relation.literal) + 1;
        rising |= level < least;
        level = std::max(level, least);
      }
    }
  }
  std::ranges::stable_sort(questions, {},
                           [&](const Question& q) { return level_of(q.definition->head); });
  return {std::move(questions), rising};
}

}  // namespace

Focus FocusOnAll(const Knowledge& knowledge) {
  std::vector<Question> questions;
  for (const Concept& definition : knowledge.concepts) questions.push_back({&definition});
  return InOrder(std::move(questions));
}

Focus FocusOn(std::span<const Literal> goals, const Knowledge& knowledge) {
  const Term any{Symbol("?")};
  std::vector<Literal> patterns;
  const auto want = [&](Literal pattern) {
    std::ranges::replace_if(pattern.arguments, &Term::variable, any);
    if (std::ranges::find(patterns, pattern) != patterns.end()) return;
    if (patterns.size() == kMostFocusPatterns) {
      throw InputError("concept " + pattern.predicate.text(),
                       "the goals lead to over " + std::to_string(kMostFocusPatterns) +
                           " patterns; make the concepts narrower");
    }
    patterns.push_back(std::move(pattern));
  };
  std::ranges::for_each(goals, want);

  std::vector<Question> questions;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
  for (size_t next = 0; next < patterns.size(); ++next) {
    const Literal pattern = patterns[next];
    for (const Concept& definition : knowledge.concepts) {
      Bindings bindings;
      if (!bindings.Unify(definition.head, pattern)) continue;
      for (const Relation& relation : definition.relations) want(bindings.Apply(relation.literal));
      questions.push_back({&definition, std::move(bindings)});
    }
    for (const Skill& skill : knowledge.skills) {
      Bindings bindings;
      if (!bindings.Unify(skill.head, pattern)) continue;
      for (const Literal& condition : skill.start) want(bindings.Apply(condition));
      for (const Literal& subgoal : skill.subgoals) want(bindings.Apply(subgoal));
    }
  }
  return InOrder(std::move(questions));
}

}  // namespace filmroom::learner
