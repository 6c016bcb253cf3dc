#pragma once

// Agents that learn by observation, from Andreeva et al. (2014), sections 3.2, 3.3 and 5.

#include <map>
#include <optional>
#include <string>

#include "learner/cases/sight_case_base.h"

namespace filmroom::cases {

// An agent with the paper's four controls: record, pause, play and stop. It learns only while it
// records, and acts only while it plays.
class Agent {
 public:
  explicit Agent(SightOptions options) : cases_(std::move(options)) {}

  void Record() { mode_ = Mode::kRecording; }
  void Pause() { Leave(Mode::kRecording); }
  void Play() { mode_ = Mode::kPlaying; }
  void Stop() { Leave(Mode::kPlaying); }

  void Observe(const SightCase& observed);
  std::optional<std::string> Act(const SensoryInput& input) const;

  void Clear() { cases_ = SightCaseBase(cases_.options()); }
  void LearnFrom(const Agent& other);
  // Sets the object types' weights by simulated annealing on the stored cases.
  void AnnealWeights(uint32_t seed);

  const SightCaseBase& cases() const { return cases_; }

 private:
  enum class Mode { kIdle, kRecording, kPlaying };

  void Leave(Mode mode) { mode_ = mode_ == mode ? Mode::kIdle : mode_; }

  SightCaseBase cases_;
  Mode mode_ = Mode::kIdle;
};

// Runs one of several agents at a time, as the paper's section 5 proposes. When the deployed
// agent's action is the name of another agent, that agent is deployed in its place.
class AgentSwitcher {
 public:
  AgentSwitcher(std::map<std::string, Agent> agents, const std::string& first);

  // Empty if this step switches agents, or if no case is similar enough.
  std::optional<std::string> Act(const SensoryInput& input);

  const std::string& deployed() const { return deployed_; }

 private:
  void Deploy(const std::string& name);

  std::map<std::string, Agent> agents_;
  std::string deployed_;
};

}  // namespace filmroom::cases
