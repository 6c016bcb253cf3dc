#pragma once

// Records a person's demonstrations in the simulator, for teammates to learn from.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sim_bridge/teammates/substitutes.h"

namespace filmroom::sim_bridge {

// One down in which a person may control any one player and be recorded. The object cannot be
// moved.
class Practice {
 public:
  struct Options {
    Matchup matchup;
    std::string role;  // the Rush role that the person plays; empty if he only watches
    std::vector<std::string> teammates;
  };

  // Throws InputError if nobody has the role, or a teammate cannot be found.
  Practice(RushPlay play, learner::Knowledge knowledge, const rush::Rules& rules,
           Substitutes::TeammateLoader loader, const Options& options);
  Practice(const Practice&) = delete;
  Practice& operator=(const Practice&) = delete;

  // Does nothing after the whistle.
  void Step(PlayerInput keys, bool recording);

  // Returns one trace for each stretch that was recorded without a pause.
  std::vector<PlayerTrace> Traces(Engine engine) const;

  const Down& down() const { return down_; }
  // The role under which a teammate who learns from this is fielded.
  std::string role() const { return down_.state().players[player_.value()].role; }

 private:
  RushPlay play_;
  learner::Knowledge knowledge_;
  Substitutes substitutes_;
  Down down_;
  std::optional<int> player_;
  PlayerInput keys_;
  std::vector<std::pair<size_t, size_t>> recorded_;  // first and last ticks
};

}  // namespace filmroom::sim_bridge
