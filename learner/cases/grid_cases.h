#pragma once

// The behaviour engine of Silva, McCroskey, Rubin, Youngblood and Ram, "Learning from Demonstration
// to be a Good Team Member in a Role Playing Game" (2013).

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/model/vec2.h"
#include "learner/cases/box_tree.h"

namespace filmroom::cases {

// What a character finds about him. Every situation of one engine has the same counts of each.
struct Situation {
  std::vector<Vec2> places;   // of the gridded characters, from the grid's centre
  std::vector<Vec2> vectors;  // other features that turn with the grid
  std::vector<double> numbers;

  friend bool operator==(const Situation&, const Situation&) = default;
};

// What he then does for one step.
struct Step {
  Vec2 move;
  std::string action;

  friend bool operator==(const Step&, const Step&) = default;
};

struct Moment {
  Situation situation;
  Step step;

  friend bool operator==(const Moment&, const Moment&) = default;
};

// One character's unbroken trace. Each is a case base of its own.
struct Demonstration {
  std::string name;
  double priority = 0;  // higher ones are searched first
  std::vector<Moment> moments;

  friend bool operator==(const Demonstration&, const Demonstration&) = default;
};

struct GridOptions {
  double cell_size = 1;         // of the middle cell; the outer ones have no end
  std::vector<double> weights;  // for each place, then each vector, then each number
  // All eight rotations and reflections, or only the mirror that keeps y as it is.
  bool all_symmetries = true;
  int look_ahead = 25;
  // Case bases are searched in order of priority until so many have offered a case within
  // `close_enough`. If too few do, the nearest of the rest make up the number. The paper's engine
  // takes the first that has the grid's code, as 1 and infinity do.
  int neighbours = 1;
  double close_enough = 1e6;
  // If no case within this distance has the grid's code, every code is searched.
  double too_far = 1e6;

  friend bool operator==(const GridOptions&, const GridOptions&) = default;
};

struct Solution {
  // The moves are the neighbours' mean, and the actions the first neighbour's. There are fewer
  // than the look-ahead if every trace ends sooner.
  std::vector<Step> steps;
  Vec2 destination;  // from where he is
  std::string demonstration;
  bool grid_matched = false;  // whether stage one's cases served
};

class GridCases {
 public:
  explicit GridCases(GridOptions options);

  // Throws std::invalid_argument if a situation does not suit the weights.
  void Add(Demonstration demonstration);
  // Returns how many demonstrations have that name.
  int SetPriority(const std::string& name, double priority);

  // Empty if there are no cases. Any number of threads may call it.
  std::optional<Solution> Solve(const Situation& situation,
                                size_t most_visits = BoxTree::kMostVisits) const;

  const GridOptions& options() const { return options_; }
  const std::vector<Demonstration>& demonstrations() const { return demonstrations_; }
  size_t size() const { return cases_.size(); }

 private:
  struct Address {
    uint32_t demonstration = 0;
    uint32_t moment = 0;
  };

  GridOptions options_;
  std::vector<Demonstration> demonstrations_;
  std::vector<Address> cases_;
  std::map<int, BoxTree> by_code_;
};

}  // namespace filmroom::cases
