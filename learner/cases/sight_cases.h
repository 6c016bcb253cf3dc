#pragma once

// The case base of Andreeva, Beland, Gaudreau, Floyd and Esfandiari, "Creating Non-Player
// Characters in a First-Person Shooter Game Using Learning by Observation" (2014).

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/model/names.h"
#include "data/model/vec2.h"
#include "learner/cases/box_tree.h"

namespace filmroom::cases {

struct Object {
  int type = 0;
  double distance = 0;
  double direction = 0;  // radians to the right of straight ahead

  friend bool operator==(const Object&, const Object&) = default;
};

// All that a character sees, in any order.
using Sight = std::vector<Object>;

// The object at `offset` from a character who faces along `facing`.
Object ObjectAt(int type, Vec2 offset, Vec2 facing);

struct Case {
  Sight sight;
  std::string action;

  friend bool operator==(const Case&, const Case&) = default;
};

struct ObjectType {
  int most = 1;              // of them that count, nearest first
  double half_distance = 1;  // at which one is half way between at hand and out of reach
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
  size_t most_cases = 1'000'000;
  // How unlike an unmatched object counts as, from 0 to 1. At 0 it is left out altogether.
  double unmatched_penalty = 0;
  double least_similarity = 0;  // below which a case gives no action

  friend bool operator==(const SightOptions&, const SightOptions&) = default;
};

// From 0 to 1. Objects of a type are matched in order of distance, and the pairs' likeness is
// averaged by their types' weights. Two empty sights are alike; others with no pair are not.
double Similarity(const Sight& a, const Sight& b, const SightOptions& options);

class SightCases {
 public:
  struct Match {
    const Case* found = nullptr;
    double similarity = 0;
  };

  explicit SightCases(SightOptions options);

  // Stores the case if there is room and, when storing only the unsolved, the case base would have
  // acted otherwise. Returns whether it did.
  bool Observe(Case observed);
  // Stores it whatever the options say.
  void Add(Case known);

  // The most similar case, unless none is similar enough. Any number of threads may call it.
  std::optional<Match> Retrieve(const Sight& sight,
                                size_t most_visits = BoxTree::kMostVisits) const;

  const SightOptions& options() const { return options_; }
  const std::vector<Case>& cases() const { return cases_; }
  size_t size() const { return cases_.size(); }

 private:
  SightOptions options_;
  std::vector<Case> cases_;
  // Cases with the same count of each type all match a sight's objects in the same way.
  std::map<std::vector<int>, BoxTree> by_counts_;
};

}  // namespace filmroom::cases
