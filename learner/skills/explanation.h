#pragma once

#include <optional>
#include <vector>

#include "learner/skills/episode.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// How an observed goal came about (Li et al., section 4.1).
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
  std::vector<Part> achieved;      // afterwards, in order of time
  std::vector<Explanation> steps;  // one for each of `achieved`
};

struct ExplanationResult {
  std::optional<Explanation> explanation;
  // Without an explanation: the lowest belief that is missing, or that no skill achieves.
  Literal obstacle;
};

// Explains a goal over the whole episode: by the skills if it can, and else by the concepts.
ExplanationResult Explain(const Literal& goal, const Episode& episode, const Knowledge& knowledge);

}  // namespace filmroom::learner
