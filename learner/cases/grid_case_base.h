#pragma once

// Two-stage case retrieval: a 3x3 grid code selects the candidates, and weighted features rank
// them. It is the behavior engine of Silva, McCroskey, Rubin, Youngblood and Ram, "Learning from
// Demonstration to be a Good Team Member in a Role Playing Game" (2013). The retrieved moves are
// then adapted to the situation by locally weighted regression, which the paper does not do.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/base/vec2.h"
#include "learner/cases/kd_tree.h"

namespace filmroom::cases {

// The features of a character's surroundings. Each list has the same length in every situation of
// one case base.
struct Situation {
  // These are the characters on the grid, measured from its center.
  std::vector<Vec2> positions;
  // These features are rotated and reflected with the grid.
  std::vector<Vec2> vectors;
  std::vector<double> scalars;

  friend bool operator==(const Situation&, const Situation&) = default;
};

// What a character does in one time step.
struct Step {
  Vec2 move;
  std::string action;

  friend bool operator==(const Step&, const Step&) = default;
};

struct GridCase {
  Situation situation;
  Step step;

  friend bool operator==(const GridCase&, const GridCase&) = default;
};

// One character's consecutive cases. The paper treats each demonstration as a separate case base.
struct Demonstration {
  std::string name;
  double priority = 0;  // higher ones are searched first
  std::vector<GridCase> cases;

  friend bool operator==(const Demonstration&, const Demonstration&) = default;
};

struct GridOptions {
  // This is the middle cell's width. The outer cells are unbounded.
  double cell_size = 1;
  // There is one weight for each position, then for each vector, then for each scalar.
  std::vector<double> weights;
  // Whether to try all eight rotations and reflections, or only the mirror image that keeps y.
  bool all_symmetries = true;
  int look_ahead = 25;
  // Demonstrations are searched in order of priority until `neighbors` of them have a case within
  // `close_enough`. If too few do, the nearest of the rest make up the number. The paper takes the
  // first demonstration that has the grid code, which is `neighbors` = 1 with an infinite
  // `close_enough`.
  int neighbors = 1;
  double close_enough = 1e6;
  // If no case within this distance has the grid code, the cases of every code are searched.
  double fallback_distance = 1e6;
  // This is the penalty on the regression's slopes, in squared units of distance. The value was
  // near the best for 16, 48 and 100 neighbors alike. A very large one gives the neighbors' mean.
  double ridge = 10;

  friend bool operator==(const GridOptions&, const GridOptions&) = default;
};

struct Solution {
  // Each move is fitted to the neighbors' moves, and each action is the first neighbor's. There are
  // fewer steps than the look-ahead if every neighbor's demonstration ends sooner.
  std::vector<Step> steps;
  Vec2 destination;  // relative to the character's position
  std::string demonstration;
  bool grid_matched = false;  // false if the search fell back to every grid code
};

class GridCaseBase {
 public:
  explicit GridCaseBase(GridOptions options);

  // Throws std::invalid_argument unless each situation has one feature for each weight.
  void Add(Demonstration demonstration);
  // Returns how many demonstrations have that name.
  int SetPriority(const std::string& name, double priority);

  // Empty if there are no cases. Any number of threads may call it.
  std::optional<Solution> Solve(const Situation& situation,
                                size_t max_visits = KdTree::kMaxVisits) const;

  const GridOptions& options() const { return options_; }
  const std::vector<Demonstration>& demonstrations() const { return demonstrations_; }
  size_t size() const { return cases_.size(); }

 private:
  struct CaseIndex {
    uint32_t demonstration = 0;
    uint32_t case_index = 0;
  };

  GridOptions options_;
  std::vector<Demonstration> demonstrations_;
  std::vector<CaseIndex> cases_;
  std::map<int, KdTree> by_code_;
};

}  // namespace filmroom::cases
