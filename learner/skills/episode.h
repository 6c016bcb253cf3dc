#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// An instance of a concept, true in every cycle from `start` to `end`.
struct Belief {
  Literal literal;
  int start = 0;
  int end = 0;
  // Why it was first believed: an index into the concepts, and a belief for each of its relations.
  int definition = 0;
  std::vector<const Belief*> support;
};

// Belief memory: all that has been inferred since the episode began (Li et al., section 3.1).
class Episode {
 public:
  // Past this many beliefs, Observe throws InputError: the concepts multiply without end.
  static constexpr size_t kMostBeliefs = 200'000;

  explicit Episode(std::vector<Concept> concepts);
  Episode(const Episode&) = delete;
  Episode& operator=(const Episode&) = delete;

  // Starts the next cycle, and infers its beliefs bottom-up, to closure.
  void Observe(std::span<const Percept> percepts);

  // The current cycle, from 0.
  int now() const { return now_; }

  // The beliefs that match a pattern, in order of their start.
  std::vector<const Belief*> Matching(const Literal& pattern) const;

  // The first matching belief that is true at some time from `from` to `to`; null if none is.
  const Belief* FirstTrue(const Literal& pattern, int from, int to) const;

  const Concept& DefinitionOf(const Belief& belief) const { return concepts_[belief.definition]; }

 private:
  class Matcher;

  // A predicate's beliefs, all together and by their first argument.
  struct Shelf {
    std::vector<Belief*> all;
    std::map<Value, std::vector<Belief*>> by_first;
  };

  std::span<Belief* const> Candidates(const Literal& pattern, const Bindings& bindings) const;

  // Returns whether the belief was not yet known to be true now.
  bool Believe(Belief&& belief);

  std::vector<Concept> concepts_;
  std::vector<int> order_;  // of inference: a concept after those that it rests on
  bool recursive_ = false;  // whether there is no such order, so that passes must be repeated
  std::deque<Belief> beliefs_;
  std::unordered_map<std::string, Shelf> shelves_;
  int now_ = -1;
};

}  // namespace filmroom::learner
