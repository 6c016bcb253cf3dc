#pragma once

// The concepts and skills of the ICARUS cognitive architecture, which are its long-term memory.
// This folder implements ICARUS as described by Li et al., "Learning Hierarchical Skills for Game
// Agents from Video of Human Behavior" (2009). See sections 3.1 and 3.2.

#include <utility>
#include <vector>

#include "learner/skills/term.h"

namespace filmroom::learner {

// The term that stands for the current cycle.
inline const Term kNow = {Symbol("NOW")};

// An object that the agent perceives in one cycle.
struct Percept {
  Symbol type;
  Value name;
  std::vector<std::pair<Symbol, Value>> attributes;
};

struct PerceptPattern {
  Symbol type;
  Term name;
  std::vector<std::pair<Symbol, Term>> attributes;

  friend bool operator==(const PerceptPattern&, const PerceptPattern&) = default;
};

// A subconcept, with terms for the times at which its belief starts and ends.
struct Relation {
  Literal literal;
  Term start;
  Term end;

  friend bool operator==(const Relation&, const Relation&) = default;
};

// One term of a linear value function: a number times the value of a variable.
struct Weight {
  double factor = 0;
  Term variable;

  friend bool operator==(const Weight&, const Weight&) = default;
};

// One definition of a concept; there may be several with the same head. Tests and constraints are
// comparisons of two terms: `<`, `<=`, `>`, `>=`, `=` or `/=`.
struct Concept {
  Literal head;
  std::vector<PerceptPattern> percepts;
  std::vector<Relation> relations;
  std::vector<Literal> tests;
  std::vector<Literal> constraints;
  // With weights, the definition chooses the head's last argument. For each value of the other
  // arguments, only the match with the highest sum holds, unless an earlier definition has chosen.
  std::vector<Weight> prefer;

  friend bool operator==(const Concept&, const Concept&) = default;
};

// A skill is one way to achieve its head. A primitive skill has actions, and any other has
// subgoals.
struct Skill {
  Literal head;
  std::vector<Literal> start;
  std::vector<Literal> subgoals;
  std::vector<Literal> actions;

  bool primitive() const { return subgoals.empty(); }

  friend bool operator==(const Skill&, const Skill&) = default;
};

struct Knowledge {
  std::vector<Concept> concepts;
  std::vector<Skill> skills;

  friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

}  // namespace filmroom::learner
