#include "pipeline/playbook.h"

#include "data/model/digest.h"
#include "learner/skills/notation.h"

namespace filmroom::pipeline {

learner::Knowledge GivenKnowledge(const Resources& resources) {
  learner::Knowledge knowledge;
  learner::AddKnowledgeFile(resources("knowledge/football.concepts"), knowledge);
  learner::AddKnowledgeFile(resources("knowledge/football.skills"), knowledge);
  return knowledge;
}

Playbook::Playbook(const library::Library& library)
    : library_(library), text_(library.LoadSkills()) {
  learner::AddKnowledge(text(), library.folder() / "skills.h5", knowledge_);
}

std::string Playbook::Basis(const sim_bridge::RushPlay& mapped) const {
  std::string basis = text() + ToText(mapped);
  for (const sim_bridge::RushPlayer& player : mapped.players) basis += player.filmed_player + "\n";
  return Digest(basis);
}

void Playbook::StoreRollouts(const Play& play, const sim_bridge::RushPlay& mapped,
                             std::span<const Rollout> rollouts) const {
  library_.StoreRollouts(play.id, Basis(mapped), rollouts);
}

std::vector<Rollout> Playbook::RolloutsOf(const Play& play) const {
  const std::optional<sim_bridge::RushPlay> mapped = sim_bridge::MapToRush(play);
  return mapped ? library_.LoadRollouts(play.id, Basis(*mapped)) : std::vector<Rollout>();
}

}  // namespace filmroom::pipeline
