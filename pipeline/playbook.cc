#include "pipeline/playbook.h"

#include "data/model/digest.h"
#include "data/model/error.h"
#include "data/model/expression.h"
#include "learner/skills/notation.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_file.h"

namespace filmroom::pipeline {

using sim_bridge::RushPlay;

learner::Knowledge GivenKnowledge(const Resources& resources) {
  learner::Knowledge knowledge;
  const auto add = [&](const std::filesystem::path& path) {
    learner::AddKnowledgeFile(path, knowledge);
    sim_bridge::CheckKnowledge(knowledge, path);
  };
  add(resources("knowledge/football.concepts"));
  // The first skill that applies is used, so the user's come before the shipped ones.
  for (const char* extension : {".concepts", ".skills"}) {
    for (const std::filesystem::path& path : resources.Own("knowledge", extension)) {
      if (path.stem() != "football") add(path);
    }
  }
  add(resources("knowledge/football.skills"));
  return knowledge;
}

rush::Rules RushRules(const Resources& resources) {
  return rush::ReadRules(resources("rush/traits.rush"), resources("rush/defenses.rush"));
}

Playbook::Playbook(const library::Library& library)
    : library_(library), text_(library.LoadSkills()), teachers_(library.LoadTeachers()) {
  learner::AddKnowledge(text_.value_or(""), library.folder() / "skills.h5", knowledge_);
  teachers_.resize(knowledge_.skills.size());
}

Playbook Playbook::Learned(const library::Library& library) {
  Playbook playbook(library);
  if (!playbook.text_)
    throw InputError(library.folder(), "it has no skills yet; run 'filmroom learn' on it first");
  return playbook;
}

std::string Playbook::AnnotatedText() const {
  std::string text = ToText(learner::Knowledge{knowledge_.concepts});
  for (size_t i = 0; i < teachers_.size(); ++i) {
    if (!teachers_[i].empty()) text += "; taught by play " + EscapedWord(teachers_[i]) + "\n";
    text += ToText(knowledge_.skills[i]) + "\n\n";
  }
  return text;
}

std::string Playbook::Basis(const RushPlay& filmed) const {
  return Digest(text_.value_or("") + ToText(filmed));
}

void Playbook::StoreRollouts(const RushPlay& filmed, std::span<const Rollout> rollouts) const {
  library_.StoreRollouts(filmed.name, Basis(filmed), rollouts);
}

std::vector<Rollout> Playbook::RolloutsOf(const Play& play) const {
  const std::optional<RushPlay> filmed = sim_bridge::MapToRush(play);
  return filmed ? library_.LoadRollouts(play.id, Basis(*filmed)) : std::vector<Rollout>();
}

// A tuning is slow to make and stays sound as more skills are learned, so its basis is the play
// alone.
void Playbook::StoreTuning(const RushPlay& filmed, const RushPlay& tuned) const {
  library_.StoreTuning(filmed.name, Digest(ToText(filmed)), ToText(tuned));
}

RushPlay Playbook::Tuned(const RushPlay& filmed) const {
  const std::optional<std::string> text = library_.LoadTuning(filmed.name, Digest(ToText(filmed)));
  return text ? sim_bridge::ParsePlays(*text, "the tuning of " + filmed.name).front() : filmed;
}

}  // namespace filmroom::pipeline
