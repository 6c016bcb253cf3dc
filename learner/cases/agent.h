#pragma once

#include <map>
#include <optional>
#include <string>

#include "learner/cases/sight_cases.h"

namespace filmroom::cases {

// A teammate under the four buttons of Andreeva et al., sections 3.2 and 3.3. It learns only while
// it records, and acts only while it plays.
class Agent {
 public:
  explicit Agent(SightOptions options) : cases_(std::move(options)) {}

  void Record() { mode_ = Mode::kRecording; }
  void Pause() { Leave(Mode::kRecording); }
  void Play() { mode_ = Mode::kPlaying; }
  void Stop() { Leave(Mode::kPlaying); }

  void Observe(const Case& observed);
  std::optional<std::string> Act(const Sight& sight) const;

  void Clear() { cases_ = SightCases(cases_.options()); }
  void LearnFrom(const Agent& other);
  // Finds its type weights from the cases that it has.
  void Anneal(uint32_t seed);

  const SightCases& cases() const { return cases_; }

 private:
  enum class Mode { kIdle, kRecording, kPlaying };

  void Leave(Mode mode) { mode_ = mode_ == mode ? Mode::kIdle : mode_; }

  SightCases cases_;
  Mode mode_ = Mode::kIdle;
};

// Agents that hand one task to each other, as that paper's section 5 proposes. An action that is
// the name of one of them deploys him in place of the one who chose it.
class Relay {
 public:
  Relay(std::map<std::string, Agent> agents, const std::string& first);

  // Empty in a step that is spent handing over, or for which there is no case.
  std::optional<std::string> Act(const Sight& sight);

  const std::string& deployed() const { return deployed_; }

 private:
  void Deploy(const std::string& name);

  std::map<std::string, Agent> agents_;
  std::string deployed_;
};

}  // namespace filmroom::cases
