#include "learner/cases/agent.h"

#include "learner/cases/annealing.h"

namespace filmroom::cases {

void Agent::Observe(const Case& observed) {
  if (mode_ == Mode::kRecording) cases_.Observe(observed);
}

std::optional<std::string> Agent::Act(const Sight& sight) const {
  if (mode_ != Mode::kPlaying) return std::nullopt;
  const std::optional<SightCases::Match> match = cases_.Retrieve(sight);
  return match ? std::optional(match->found->action) : std::nullopt;
}

void Agent::LearnFrom(const Agent& other) {
  if (&other == this) return;
  for (const Case& known : other.cases_.cases()) cases_.Observe(known);
}

void Agent::Anneal(uint32_t seed) {
  SightCases weighted(Annealed(cases_.options(), cases_.cases(), seed));
  for (const Case& known : cases_.cases()) weighted.Add(known);
  cases_ = std::move(weighted);
}

Relay::Relay(std::map<std::string, Agent> agents, const std::string& first)
    : agents_(std::move(agents)) {
  Deploy(first);
}

std::optional<std::string> Relay::Act(const Sight& sight) {
  std::optional<std::string> action = agents_.at(deployed_).Act(sight);
  if (!action || !agents_.contains(*action)) return action;
  Deploy(*action);
  return std::nullopt;
}

void Relay::Deploy(const std::string& name) {
  for (auto& [other, agent] : agents_) agent.Stop();
  agents_.at(name).Play();
  deployed_ = name;
}

}  // namespace filmroom::cases
