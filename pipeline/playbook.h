#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "learner/skills/knowledge.h"
#include "pipeline/resources.h"
#include "sim_bridge/mapping.h"

namespace filmroom::pipeline {

// The concepts and primitive skills that learning starts from.
learner::Knowledge GivenKnowledge(const Resources& resources);

// All that a library has learned, with what it was given, and the rollouts that follow from it.
class Playbook {
 public:
  explicit Playbook(const library::Library& library);

  // False until `learn` has been run.
  bool learned() const { return text_.has_value(); }

  // In the paper's notation. Empty if nothing has been learned.
  std::string text() const { return text_.value_or(""); }
  const learner::Knowledge& knowledge() const { return knowledge_; }

  void StoreRollouts(const Play& play, const sim_bridge::RushPlay& mapped,
                     std::span<const Rollout> rollouts) const;

  // None if the play or the skills have changed since it was simulated.
  std::vector<Rollout> RolloutsOf(const Play& play) const;

 private:
  std::string Basis(const sim_bridge::RushPlay& mapped) const;

  const library::Library& library_;
  std::optional<std::string> text_;
  learner::Knowledge knowledge_;
};

}  // namespace filmroom::pipeline
