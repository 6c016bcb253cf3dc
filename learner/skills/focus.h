#pragma once

#include <span>
#include <vector>

#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// A concept, with the values that some of its head's variables must take.
struct Question {
  const Concept* definition = nullptr;
  Bindings bindings;
};

// What inference asks in each cycle, with each concept after those that it rests on.
struct Focus {
  std::vector<Question> questions;
  bool recursive = false;  // whether there is no such order, so that passes must be repeated
};

// The most patterns that a set of goals may lead to.
inline constexpr size_t kMostFocusPatterns = 5000;

// Every instance of every concept. It points into `knowledge`.
Focus FocusOnAll(const Knowledge& knowledge);

// Only the instances that could bear on the goals, through any concept or skill. This is the magic
// sets rewriting of deductive databases: inference is still bottom-up, and still reaches closure
// for every belief that explanation or execution can ask about.
// Throws InputError past kMostFocusPatterns.
Focus FocusOn(std::span<const Literal> goals, const Knowledge& knowledge);

}  // namespace filmroom::learner
