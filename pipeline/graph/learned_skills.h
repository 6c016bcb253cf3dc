#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "learner/skills/knowledge.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/job/resources.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom::pipeline {

// The folder of resources that has a side's knowledge.
std::string KnowledgeFolder(Side side);

// The concepts and primitive skills that learning starts from: the shipped ones and the user's.
learner::Knowledge GivenKnowledge(const Resources& resources, Side side = Side::kOffense);

// The offensive skills among those that are the user's.
std::vector<learner::Skill> OwnSkills(const Resources& resources);

// Maps a play's offense to Rush, to be run by its team's rules.
std::optional<sim_bridge::RushPlay> MapOffense(const Play& play);

rush::Rules RushRules(const Resources& resources);
// "shipped", or "own-" and a digest of the files.
std::string RushRulesName(const Resources& resources);

// All that a library has learned for one side, with what it was given, and what follows from it for
// each play. `filmed` is always a play as MapOffense gives it.
class LearnedSkills {
 public:
  explicit LearnedSkills(const library::Library& library, Side side = Side::kOffense);

  // Throws InputError if `learn` has not been run.
  static LearnedSkills Learned(const library::Library& library, Side side = Side::kOffense);

  // What plays are run by: the skills, with the learned choices on top.
  const learner::Knowledge& knowledge() const { return knowledge_; }
  // The skills alone, by which a filmed play is explained.
  const learner::Knowledge& skills() const { return skills_; }
  const std::string& decisions_text() const { return stored_.decisions; }
  bool rollouts_on_demand() const { return stored_.rollouts_on_demand; }

  // For each of `skills`, the play that taught it, or nothing for a given one.
  const std::vector<std::string>& teachers() const { return stored_.teachers; }

  // In the paper's notation, with each learned skill's teacher in a comment.
  std::string AnnotatedText() const;

  void StoreRollouts(const sim_bridge::RushPlay& filmed, std::span<const Rollout> rollouts) const;

  // A digest of all that RolloutsOf follows from, besides the play's action. It loads nothing.
  std::string RolloutsBasis(const Play& listed) const;

  // None if the play or the skills have changed since it was simulated.
  std::vector<Rollout> RolloutsOf(const Play& play) const;
  std::vector<Rollout> RolloutsOf(const sim_bridge::RushPlay& filmed) const;

  void StoreTuning(const sim_bridge::RushPlay& filmed, const sim_bridge::RushPlay& tuned) const;

  // The designs that pool any of the chosen plays.
  std::vector<sim_bridge::RushPlay> Designs(const Selection& selection) const;

  // The filmed version if the play has not been tuned, or has changed since.
  sim_bridge::RushPlay Tuned(const sim_bridge::RushPlay& filmed) const;

 private:
  std::string Basis(const sim_bridge::RushPlay& filmed) const;

  const std::string& DigestFor(const std::string& team) const;

  const library::Library& library_;
  bool is_learned_ = false;
  library::StoredSkills stored_;
  learner::Knowledge skills_;
  learner::Knowledge knowledge_;
  // These are digests of what a filmed play can use, by the teams that have rules of their own. The
  // one with no name is for the other teams.
  std::map<std::string, std::string> digests_;
};

}  // namespace filmroom::pipeline
