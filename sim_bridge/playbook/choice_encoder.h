#pragma once

// Encodes options and keys as ICARUS percepts, for the start conditions that film has taught.

#include <string>
#include <vector>

#include "learner/skills/inference_plan.h"
#include "sim_bridge/playbook/moment.h"
#include "sim_bridge/playbook/options.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Turns the states of one play, in order, into the percepts of docs/decisions.md.
class ChoiceEncoder {
 public:
  // Measuring takes time, so it encodes only the types of percept that the plan asks for.
  ChoiceEncoder(const learner::InferencePlan& plan, const RushPlay& play);

  void Encode(const PerceptualState& state, std::vector<learner::Percept>& percepts);

  // A percept of each type with each attribute, by which to check a concept.
  static std::vector<learner::Percept> Samples();

 private:
  bool Wants(std::string_view type) const { return std::ranges::count(types_, type) > 0; }
  void AddOptions(OptionKind kind, const Moment& moment, const Body& chooser,
                  std::vector<learner::Percept>& percepts) const;

  std::vector<std::string> types_;
  learner::Percept call_;
  PlayPaths paths_;
};

// The word that stands for a team or a design in the notation.
learner::Symbol SymbolForName(const std::string& name);

}  // namespace filmroom::sim_bridge
