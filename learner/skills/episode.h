#pragma once

// ICARUS belief memory and bottom-up conceptual inference (Li et al. 2009, section 3.1).

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "learner/skills/inference_plan.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// An instance of a concept, true in every cycle from `start` to `end`.
struct Belief {
  Literal literal;
  int start = 0;
  int end = 0;
  // These record how the belief was first inferred: the definition that matched, and a belief for
  // each of its relations.
  const Concept* definition = nullptr;
  std::vector<const Belief*> support;
};

// Holds every belief that has been inferred since the episode began.
class Episode {
 public:
  // Observe throws InputError past either limit, which stops concepts whose instances grow without
  // bound.
  static constexpr size_t kMaxBeliefs = 200'000;
  static constexpr size_t kMaxMatchesPerCycle = 20'000'000;

  // The plan's concepts must outlive the episode.
  explicit Episode(InferencePlan plan);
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
  struct BeliefIndex {
    std::vector<Belief*> all;
    std::unordered_map<Value, std::vector<Belief*>> by_first;

    const std::vector<Belief*>& Candidates(const Literal& pattern, const Bindings& bindings) const;
  };

  // A query of the plan, with the beliefs of its head and of each of its relations.
  struct IndexedQuery : ConceptQuery {
    BeliefIndex* head = nullptr;
    std::vector<const BeliefIndex*> relations;
  };

  const std::vector<Belief*>& Candidates(const Literal& pattern) const;

  // Records the query's head under these bindings as true now. Returns whether that is new in
  // this cycle.
  bool Believe(const IndexedQuery& query, Bindings& bindings,
               const std::vector<const Belief*>& support);

  std::vector<IndexedQuery> queries_;
  bool recursive_;
  std::deque<Belief> beliefs_;
  std::unordered_map<Symbol, BeliefIndex> by_predicate_;
  int now_ = -1;
};

}  // namespace filmroom::learner
