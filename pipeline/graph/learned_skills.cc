#include "pipeline/graph/learned_skills.h"

#include <algorithm>
#include <set>

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/platform.h"
#include "data/library/decisions.h"
#include "learner/skills/notation.h"
#include "pipeline/job/fingerprint.h"
#include "sim_bridge/decisions/knowledge_digests.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/choice_encoder.h"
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

std::vector<learner::Skill> OwnSkills(const Resources& resources) {
  const std::vector<learner::Skill> shipped = GivenKnowledge(Resources()).skills;
  std::vector<learner::Skill> own = GivenKnowledge(resources).skills;
  std::erase_if(own, [&](const auto& skill) { return std::ranges::count(shipped, skill) > 0; });
  return own;
}

std::optional<RushPlay> MapOffense(const Play& play) {
  std::optional<RushPlay> mapped = sim_bridge::MapToRush(play);
  if (mapped) mapped->team = play.tags.team;
  return mapped;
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

LearnedSkills::LearnedSkills(const library::Library& library, Side side) : library_(library) {
  if (std::optional<library::StoredSkills> stored = library.LoadSkills(side)) {
    stored_ = *std::move(stored);
    is_learned_ = true;
  }
  learner::AddKnowledge(stored_.text, library.SkillsFile(side), skills_);
  knowledge_ = learner::WithPriority(stored_.decisions, library.SkillsFile(side), skills_);
  digests_ = sim_bridge::DigestsByTeam(knowledge_);
  stored_.teachers.resize(skills_.skills.size());
}

LearnedSkills LearnedSkills::Learned(const library::Library& library, Side side) {
  LearnedSkills playbook(library, side);
  if (!playbook.is_learned_)
    throw InputError(library.folder(), std::string("it has no ") +
                                           (side == Side::kDefense ? "defensive " : "") +
                                           "skills yet; run 'filmroom learn' on it first");
  return playbook;
}

std::string LearnedSkills::AnnotatedText() const {
  std::string text = ToText(learner::Knowledge{skills_.concepts});
  for (size_t i = 0; i < stored_.teachers.size(); ++i) {
    if (!stored_.teachers[i].empty())
      text += "; taught by play " + EscapedWord(stored_.teachers[i]) + "\n";
    text += ToText(skills_.skills[i]) + "\n\n";
  }
  return text;
}

const std::string& LearnedSkills::DigestFor(const std::string& team) const {
  const auto own = digests_.find(sim_bridge::SymbolForName(team).text());
  return own != digests_.end() ? own->second : digests_.at("");
}

std::string LearnedSkills::Basis(const RushPlay& filmed) const {
  if (stored_.decisions.empty()) return Digest(stored_.text + ToText(filmed));
  return Digest(DigestFor(filmed.team) + filmed.team + ToText(filmed));
}

std::string LearnedSkills::RolloutsBasis(const Play& listed) const {
  const std::string stamp = FileStamp(library_.FileOf(library::kRollouts, listed.id));
  return stamp.empty() ? "" : stamp + DigestFor(listed.tags.team);
}

void LearnedSkills::StoreRollouts(const RushPlay& filmed, std::span<const Rollout> rollouts) const {
  library_.StoreRollouts(filmed.name, Basis(filmed), rollouts);
}

std::vector<Rollout> LearnedSkills::RolloutsOf(const Play& play) const {
  const std::optional<RushPlay> filmed = MapOffense(play);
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

std::vector<RushPlay> LearnedSkills::Designs(const Selection& selection) const {
  std::set<std::string> chosen;
  for (const size_t index : selection.chosen)
    chosen.insert(selection.catalog->entries[index].play.id);
  std::vector<RushPlay> plays;
  for (const Design& design : library::LoadDecisions(library_).designs) {
    if (std::ranges::none_of(design.plays, [&](const auto& id) { return chosen.contains(id); }))
      continue;
    plays.push_back(sim_bridge::ParsePlays(design.text, design.name).front());
    plays.back().team = design.team;
  }
  return plays;
}

RushPlay LearnedSkills::Tuned(const RushPlay& filmed) const {
  const std::optional<std::string> text = library_.LoadTuning(filmed.name, Digest(ToText(filmed)));
  if (!text) return filmed;
  RushPlay tuned = sim_bridge::ParsePlays(*text, "the tuning of " + filmed.name).front();
  tuned.team = filmed.team;
  return tuned;
}

}  // namespace filmroom::pipeline
