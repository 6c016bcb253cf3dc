#pragma once

// Nearest-neighbor case retrieval on the set of objects that a character sees. It is the case base
// of Andreeva, Beland, Gaudreau, Floyd and Esfandiari, "Creating Non-Player Characters in a
// First-Person Shooter Game Using Learning by Observation" (2014).

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/base/enum_names.h"
#include "data/base/vec2.h"
#include "learner/cases/kd_tree.h"

namespace filmroom::cases {

struct Object {
  int type = 0;
  double distance = 0;
  double direction = 0;  // radians to the right of straight ahead

  friend bool operator==(const Object&, const Object&) = default;
};

// The objects that a character sees, in any order.
using SensoryInput = std::vector<Object>;

// The object at `offset` from a character who faces along `facing`.
Object ObjectAt(int type, Vec2 offset, Vec2 facing);

struct SightCase {
  SensoryInput input;
  std::string action;

  friend bool operator==(const SightCase&, const SightCase&) = default;
};

struct ObjectType {
  // Only this many objects of the type are compared, nearest first.
  int max_count = 1;
  // Distances are compressed to the range 0 to 1, and this distance becomes 0.5.
  double half_distance = 1;
  double weight = 1;

  friend bool operator==(const ObjectType&, const ObjectType&) = default;
};

enum class Storing { kAll, kUnsolved };
constexpr auto NamesOf(Storing /*tag*/) {
  return std::to_array<std::string_view>({"all", "unsolved"});
}

struct SightOptions {
  std::vector<ObjectType> types;
  Storing storing = Storing::kAll;
  size_t max_cases = 1'000'000;
  // The dissimilarity of an object that has no match, from 0 to 1. At 0 such objects are ignored.
  double unmatched_penalty = 0;
  double min_similarity = 0;  // a less similar case is not retrieved

  friend bool operator==(const SightOptions&, const SightOptions&) = default;
};

// Returns a similarity from 0 to 1. Objects of a type are paired in order of distance, and the
// pairs' similarities are averaged by their types' weights. Two empty inputs score 1, and any
// others with no pair score 0.
double Similarity(const SensoryInput& a, const SensoryInput& b, const SightOptions& options);

class SightCaseBase {
 public:
  struct Match {
    const SightCase* found = nullptr;
    double similarity = 0;
  };

  explicit SightCaseBase(SightOptions options);

  // Stores the case unless the case base is full, or the policy is kUnsolved and retrieval already
  // gives the case's action. Returns whether it was stored.
  bool Observe(SightCase observed);
  // Stores the case regardless of the storage policy and the size limit.
  void Add(SightCase known);

  // The most similar case, unless none is similar enough. Any number of threads may call it.
  std::optional<Match> Retrieve(const SensoryInput& input,
                                size_t max_visits = KdTree::kMaxVisits) const;

  const SightOptions& options() const { return options_; }
  const std::vector<SightCase>& cases() const { return cases_; }
  size_t size() const { return cases_.size(); }

 private:
  SightOptions options_;
  std::vector<SightCase> cases_;
  // Cases with the same count of each type pair up with an input's objects in the same way, so they
  // share a tree.
  std::map<std::vector<int>, KdTree> by_counts_;
};

}  // namespace filmroom::cases
