#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sim_bridge/teammates/substitutes.h"

namespace filmroom::sim_bridge {

// One down in which a person may play any one player, and be recorded. It cannot be moved.
class Practice {
 public:
  struct Options {
    Matchup matchup;
    std::string role;  // the person's, in Rush; empty if he only watches
    std::vector<std::string> teammates;
  };

  // Throws InputError if nobody has the role, or a teammate cannot be found.
  Practice(RushPlay play, learner::Knowledge knowledge, const rush::Rules& rules,
           Substitutes::Finder finder, const Options& options);
  Practice(const Practice&) = delete;
  Practice& operator=(const Practice&) = delete;

  // Does nothing after the whistle.
  void Step(Choice keys, bool recording);

  // One for each stretch that was recorded without a pause.
  std::vector<Lesson> Lessons(Engine engine) const;

  const Down& down() const { return down_; }
  // The role under which a teammate who learns from this is fielded.
  std::string role() const { return down_.state().players[player_.value()].role; }

 private:
  RushPlay play_;
  learner::Knowledge knowledge_;
  Substitutes substitutes_;
  Down down_;
  std::optional<int> player_;
  Choice keys_;
  std::vector<std::pair<size_t, size_t>> recorded_;  // first and last ticks
};

}  // namespace filmroom::sim_bridge
