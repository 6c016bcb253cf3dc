#pragma once

// What film has taught an offense about its choices and its designs, with the plays that show it.

#include <string>
#include <vector>

namespace filmroom {

// A time when a rule applied to a filmed player.
struct RuleEvidence {
  std::string play;
  std::string player;
  bool followed = false;  // whether he did as the rule says

  friend bool operator==(const RuleEvidence&, const RuleEvidence&) = default;
};

struct DecisionRule {
  std::string choice;    // as docs/decisions.md names it
  std::string team;      // empty for everybody's rule
  std::string design;    // empty for a rule of any play
  std::string words;     // a coach's
  std::string notation;  // its start condition, and in a design its skill too
  std::vector<RuleEvidence> evidence;

  friend bool operator==(const DecisionRule&, const DecisionRule&) = default;
};

// The repeats of one call, pooled into one play.
struct Design {
  std::string name;
  std::string team;
  std::string words;  // who got the ball, and how often
  std::string text;   // as in a play file
  std::vector<std::string> plays;

  friend bool operator==(const Design&, const Design&) = default;
};

struct Decisions {
  std::vector<DecisionRule> rules;  // in the order in which they are tried
  std::vector<Design> designs;

  friend bool operator==(const Decisions&, const Decisions&) = default;
};

}  // namespace filmroom
