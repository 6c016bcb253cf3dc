#pragma once

// Chooses which concept instances ICARUS infers, and in what order, by the magic sets rewriting of
// deductive databases.

#include <span>
#include <vector>

#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// A concept, with the values that some of its head's variables must take.
struct ConceptQuery {
  const Concept* definition = nullptr;
  Bindings bindings;
};

// The queries that inference runs in each cycle. Each concept comes after those that it depends on.
struct InferencePlan {
  std::vector<ConceptQuery> queries;
  // If the concepts are recursive there is no such order, and the passes must be repeated.
  bool recursive = false;
};

// The most patterns that a set of goals may lead to.
inline constexpr size_t kMaxGoalPatterns = 5000;

// Plans every instance of every concept. The plan points into `knowledge`.
InferencePlan PlanFullInference(const Knowledge& knowledge);

// Plans only the instances that the goals can depend on, through any concept or skill. Inference is
// still bottom-up, and still reaches closure for every belief that explanation or execution can ask
// about.
// Throws InputError past kMaxGoalPatterns.
InferencePlan PlanInference(std::span<const Literal> goals, const Knowledge& knowledge);

}  // namespace filmroom::learner
