#include "learner/cases/agent.h"

#include "learner/cases/annealing.h"

namespace filmroom::cases {

void Agent::Observe(const SightCase& observed) {
  if (mode_ == Mode::kRecording) cases_.Observe(observed);
}

std::optional<std::string> Agent::Act(const SensoryInput& input) const {
  if (mode_ != Mode::kPlaying) return std::nullopt;
  const std::optional<SightCaseBase::Match> match = cases_.Retrieve(input);
  return match ? std::optional(match->found->action) : std::nullopt;
}

void Agent::LearnFrom(const Agent& other) {
  if (&other == this) return;
  for (const SightCase& known : other.cases_.cases()) cases_.Observe(known);
}

void Agent::AnnealWeights(uint32_t seed) {
  SightCaseBase weighted(AnnealTypeWeights(cases_.options(), cases_.cases(), seed));
  for (const SightCase& known : cases_.cases()) weighted.Add(known);
  cases_ = std::move(weighted);
}

AgentSwitcher::AgentSwitcher(std::map<std::string, Agent> agents, const std::string& first)
    : agents_(std::move(agents)) {
  Deploy(first);
}

std::optional<std::string> AgentSwitcher::Act(const SensoryInput& input) {
  std::optional<std::string> action = agents_.at(deployed_).Act(input);
  if (!action || !agents_.contains(*action)) return action;
  Deploy(*action);
  return std::nullopt;
}

void AgentSwitcher::Deploy(const std::string& name) {
  for (auto& [other, agent] : agents_) agent.Stop();
  agents_.at(name).Play();
  deployed_ = name;
}

}  // namespace filmroom::cases
