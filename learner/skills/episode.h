#pragma once

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "learner/skills/focus.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// An instance of a concept, true in every cycle from `start` to `end`.
struct Belief {
  Literal literal;
  int start = 0;
  int end = 0;
  // Why it was first believed: a definition, and a belief for each of its relations.
  const Concept* definition = nullptr;
  std::vector<const Belief*> support;
};

// Belief memory: all that has been inferred since the episode began (Li et al., section 3.1).
class Episode {
 public:
  // Past either limit, Observe throws InputError: the concepts multiply without end.
  static constexpr size_t kMostBeliefs = 200'000;
  static constexpr size_t kMostMatchesACycle = 20'000'000;

  // The concepts of the focus must outlive the episode.
  explicit Episode(Focus focus) : focus_(std::move(focus)) {}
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

 private:
  class Matcher;

  // A predicate's beliefs, all together and by their first argument.
  struct Shelf {
    std::vector<Belief*> all;
    std::unordered_map<Value, std::vector<Belief*>> by_first;
  };

  const std::vector<Belief*>& Candidates(const Literal& pattern, const Bindings& bindings) const;

  // Returns whether the definition's head, so bound, was not yet known to be true now.
  bool Believe(const Concept& definition, Bindings& bindings,
               const std::vector<const Belief*>& support);

  Focus focus_;
  std::deque<Belief> beliefs_;
  std::unordered_map<Symbol, Shelf> shelves_;
  int now_ = -1;
};

}  // namespace filmroom::learner
