#pragma once

// ICARUS explanation of observed behavior, by chaining backward from a goal through skills and
// concepts (Li et al. 2009, section 4.1).

#include <optional>
#include <vector>

#include "learner/skills/episode.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// How an observed goal was achieved.
struct Explanation {
  enum class Basis {
    kKnownSkill,  // a skill applied from the beginning, so there is nothing to learn
    kSkill,       // a skill achieved it, once its start conditions had been brought about
    kConcept,     // the parts of its definition were achieved one after another
  };

  // A start condition or subgoal of the skill, or a relation of the concept.
  struct Part {
    size_t index = 0;  // a skill's start conditions are counted before its subgoals
    int achieved = 0;
  };

  Basis basis = Basis::kKnownSkill;
  const Belief* belief = nullptr;
  const Skill* skill = nullptr;
  std::vector<Part> given;         // true before or in the first cycle
  std::vector<Part> achieved;      // achieved later, in order of time
  std::vector<Explanation> steps;  // one for each of `achieved`
};

struct ExplanationResult {
  std::optional<Explanation> explanation;
  // If there is no explanation, this is the lowest belief that was never true or that no skill
  // achieves.
  Literal obstacle;
};

// Explains a goal over the whole episode: by the skills if it can, and else by the concepts.
ExplanationResult Explain(const Literal& goal, const Episode& episode, const Knowledge& knowledge);

}  // namespace filmroom::learner
