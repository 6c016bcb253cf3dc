#include "learner/skills/inference_plan.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "data/base/error.h"

namespace filmroom::learner {
namespace {

// A predicate's level is one more than that of its highest relation. Levels that never stop rising
// mean that the concepts are recursive.
InferencePlan SortByLevel(std::vector<ConceptQuery> queries) {
  constexpr int kMaxLevels = 64;
  std::map<std::pair<const std::string*, size_t>, int> levels;
  const auto level_of = [&](const Literal& literal) -> int& {
    return levels[{&literal.predicate.text(), literal.arguments.size()}];
  };
  std::vector<const int*> of_queries;
  std::vector<std::pair<int*, const int*>> heads_and_relations;
  for (const ConceptQuery& query : queries) {
    int* head = &level_of(query.definition->head);
    of_queries.push_back(head);
    for (const Relation& relation : query.definition->relations)
      heads_and_relations.emplace_back(head, &level_of(relation.literal));
  }
  InferencePlan plan{.recursive = true};
  for (int round = 0; plan.recursive && round < kMaxLevels; ++round) {
    plan.recursive = false;
    for (const auto& [head, relation] : heads_and_relations) {
      plan.recursive |= *head <= *relation;
      *head = std::max(*head, *relation + 1);
    }
  }
  std::vector<size_t> order(queries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t i) { return *of_queries[i]; });
  for (const size_t i : order) plan.queries.push_back(std::move(queries[i]));
  return plan;
}

// Whether a definition gives instances of a pattern. A choice is made among all the options,
// whichever of them the pattern asks about.
bool Answers(const Concept& definition, const Literal& pattern, Bindings& bindings) {
  if (definition.prefer.empty() || pattern.arguments.empty())
    return bindings.Unify(definition.head, pattern);
  Literal choice = pattern;
  choice.arguments.back() = {Symbol("?")};
  return bindings.Unify(definition.head, choice);
}

}  // namespace

InferencePlan PlanFullInference(const Knowledge& knowledge) {
  std::vector<ConceptQuery> queries;
  for (const Concept& definition : knowledge.concepts) queries.push_back({&definition});
  return SortByLevel(std::move(queries));
}

InferencePlan PlanInference(std::span<const Literal> goals, const Knowledge& knowledge) {
  const Term any{Symbol("?")};
  std::vector<Literal> patterns;
  const auto add_pattern = [&](Literal pattern) {
    std::ranges::replace_if(pattern.arguments, &Term::variable, any);
    if (std::ranges::find(patterns, pattern) != patterns.end()) return;
    if (patterns.size() == kMaxGoalPatterns) {
      throw InputError("concept " + pattern.predicate.text(),
                       "the goals lead to over " + std::to_string(kMaxGoalPatterns) +
                           " patterns; make the concepts narrower");
    }
    patterns.push_back(std::move(pattern));
  };
  std::ranges::for_each(goals, add_pattern);

  std::vector<ConceptQuery> queries;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
  for (size_t next = 0; next < patterns.size(); ++next) {
    const Literal pattern = patterns[next];
    for (const Concept& definition : knowledge.concepts) {
      if (definition.head.predicate != pattern.predicate) continue;
      Bindings bindings;
      if (!Answers(definition, pattern, bindings)) continue;
      for (const Relation& relation : definition.relations)
        add_pattern(bindings.Apply(relation.literal));
      queries.push_back({&definition, std::move(bindings)});
    }
    for (const Skill& skill : knowledge.skills) {
      Bindings bindings;
      if (!bindings.Unify(skill.head, pattern)) continue;
      for (const Literal& condition : skill.start) add_pattern(bindings.Apply(condition));
      for (const Literal& subgoal : skill.subgoals) add_pattern(bindings.Apply(subgoal));
    }
  }
  return SortByLevel(std::move(queries));
}

}  // namespace filmroom::learner
