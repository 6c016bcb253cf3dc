#pragma once

// Learns the rules of any play from some choices, and tests them on others.

#include <span>
#include <string>
#include <vector>

#include "sim_bridge/decisions/filmed_choices.h"

namespace filmroom::sim_bridge {

// How often one way of predicting a choice was right.
struct ChoiceScore {
  std::string name;
  double right = 0;
  int tried = 0;
};

// The scores of docs/decisions.md, each learned one followed by its baselines.
std::vector<ChoiceScore> ScoreChoices(std::span<const FilmedChoice> train,
                                      std::span<const FilmedChoice> test);

}  // namespace filmroom::sim_bridge
