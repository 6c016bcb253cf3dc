#pragma once

// Semi-Markov Viterbi decoding: dynamic programming over a fixed order of stages, each with limits
// on its duration.

#include <optional>
#include <span>
#include <vector>

namespace filmroom::labeling {

// One stretch of a play, such as the ball's flight.
struct Stage {
  const std::vector<double>* scores;  // for each tick, if it belongs to this stage
  int min_ticks = 1;
  int max_ticks = 1;
  std::optional<int> known_end;  // overrides the two limits
};

struct Segmentation {
  std::vector<int> ends;  // one past the last tick of each stage that is reached
  double score = 0;
};

// Divides all the ticks among the stages, in order, for the highest total score. The ticks may run
// out during any stage from number `required` on, counting from one. Empty if there are too few.
std::optional<Segmentation> Segment(std::span<const Stage> stages, int required);

}  // namespace filmroom::labeling
