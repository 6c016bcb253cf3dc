#include "pipeline/graph/learned_skills.h"

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/expression.h"
#include "learner/skills/notation.h"
#include "pipeline/job/fingerprint.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_file.h"

namespace filmroom::pipeline {

using sim_bridge::RushPlay;

std::string KnowledgeFolder(Side side) {
  return side == Side::kDefense ? "knowledge/defense" : "knowledge";
}

learner::Knowledge GivenKnowledge(const Resources& resources, Side side) {
  const std::string folder = KnowledgeFolder(side);
  learner::Knowledge knowledge;
  const auto add = [&](const std::filesystem::path& path) {
    learner::AddKnowledgeFile(path, knowledge);
    sim_bridge::CheckKnowledge(knowledge, path, side);
  };
  add(resources(folder + "/football.concepts"));
  // The first skill that applies is used, so the user's come before the shipped ones.
  for (const char* extension : {".concepts", ".skills"}) {
    for (const std::filesystem::path& path : resources.Own(folder, extension)) {
      if (path.stem() != "football") add(path);
    }
  }
  add(resources(folder + "/football.skills"));
  return knowledge;
}

rush::Rules RushRules(const Resources& resources) {
  return rush::ReadRules(resources("rush/traits.rush"), resources("rush/defenses.rush"));
}

std::string RushRulesName(const Resources& resources) {
  const auto digest = [](const Resources& from) {
    return Digest(Fingerprint(from("rush/traits.rush")) + Fingerprint(from("rush/defenses.rush")));
  };
  return digest(resources) == digest(Resources()) ? "shipped"
                                                  : "own-" + digest(resources).substr(0, 8);
}

LearnedSkills::LearnedSkills(const library::Library& library, Side side)
    : library_(library), text_(library.LoadSkills(side)), teachers_(library.LoadTeachers(side)) {
  learner::AddKnowledge(text_.value_or(""), library.SkillsFile(side), knowledge_);
  teachers_.resize(knowledge_.skills.size());
}

LearnedSkills LearnedSkills::Learned(const library::Library& library, Side side) {
  LearnedSkills playbook(library, side);
  if (!playbook.text_)
    throw InputError(library.folder(), std::string("it has no ") +
                                           (side == Side::kDefense ? "defensive " : "") +
                                           "skills yet; run 'filmroom learn' on it first");
  return playbook;
}

std::string LearnedSkills::AnnotatedText() const {
  std::string text = ToText(learner::Knowledge{knowledge_.concepts});
  for (size_t i = 0; i < teachers_.size(); ++i) {
    if (!teachers_[i].empty()) text += "; taught by play " + EscapedWord(teachers_[i]) + "\n";
    text += ToText(knowledge_.skills[i]) + "\n\n";
  }
  return text;
}

std::string LearnedSkills::Basis(const RushPlay& filmed) const {
  return Digest(text_.value_or("") + ToText(filmed));
}

void LearnedSkills::StoreRollouts(const RushPlay& filmed, std::span<const Rollout> rollouts) const {
  library_.StoreRollouts(filmed.name, Basis(filmed), rollouts);
}

std::vector<Rollout> LearnedSkills::RolloutsOf(const Play& play) const {
  const std::optional<RushPlay> filmed = sim_bridge::MapToRush(play);
  return filmed ? RolloutsOf(*filmed) : std::vector<Rollout>();
}

std::vector<Rollout> LearnedSkills::RolloutsOf(const RushPlay& filmed) const {
  return library_.LoadRollouts(filmed.name, Basis(filmed));
}

// A tuning is slow to make and stays sound as more skills are learned, so its basis is the play
// alone.
void LearnedSkills::StoreTuning(const RushPlay& filmed, const RushPlay& tuned) const {
  library_.StoreTuning(filmed.name, Digest(ToText(filmed)), ToText(tuned));
}

RushPlay LearnedSkills::Tuned(const RushPlay& filmed) const {
  const std::optional<std::string> text = library_.LoadTuning(filmed.name, Digest(ToText(filmed)));
  return text ? sim_bridge::ParsePlays(*text, "the tuning of " + filmed.name).front() : filmed;
}

}  // namespace filmroom::pipeline
