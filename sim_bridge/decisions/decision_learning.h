#pragma once

// Learns an offense's choices and designs from charted plays, and writes them as knowledge.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "data/model/decisions.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/decisions/filmed_choices.h"

namespace filmroom::sim_bridge {

// Collects plays one at a time. The same plays in the same order teach the same.
class DecisionLearner {
 public:
  // Passes over a play that teaches no decision.
  void Add(const Play& play);

  int plays_in_review() const { return plays_in_review_; }

  Decisions Learn() &&;

 private:
  std::vector<FilmedChoice> choices_;
  std::vector<FilmedDown> downs_;
  int plays_in_review_ = 0;
};

// Each team's rules and then everybody's, from those of the choices that answer the question.
std::vector<DecisionRule> RulesFor(Question question, std::span<const FilmedChoice> choices);

// The rules in the notation, each under its words and its count, with the skills of `choices_file`
// that act on them. The text is to be read by learner::WithPriority, on top of `knowledge`. It
// repeats the user's `own` skills first, so that they are still tried before any other.
// Throws InputError if the file or a rule needs a concept that the knowledge lacks.
std::string DecisionsText(std::span<const DecisionRule> rules,
                          const std::filesystem::path& choices_file,
                          const learner::Knowledge& knowledge, std::span<const learner::Skill> own);

// As in "QB keeps it when ...: 9 of 11".
std::string WithCount(const DecisionRule& rule);

}  // namespace filmroom::sim_bridge
