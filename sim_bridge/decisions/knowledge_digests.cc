#include "sim_bridge/decisions/knowledge_digests.h"

#include "data/base/digest.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/team.h"

namespace filmroom::sim_bridge {
namespace {

// The only team for which the definition can hold. Empty if it can for any.
std::string TeamOf(const learner::Concept& definition) {
  for (const learner::PerceptPattern& pattern : definition.percepts) {
    for (const auto& [attribute, term] : pattern.attributes) {
      if (pattern.type.text() == "call" && attribute.text() == "team" && term.variable() == nullptr)
        return learner::ToText(term.value);
    }
  }
  return "";
}

}  // namespace

std::map<std::string, std::string> DigestsByTeam(const learner::Knowledge& knowledge) {
  const learner::Symbol of_design = VariantsHead("", "").predicate;
  std::string skills;
  for (const learner::Skill& skill : knowledge.skills) {
    if (skill.head.predicate != of_design) skills += ToText(skill);
  }
  std::map<std::string, std::string> digests = {{"", Digest(skills)}};
  for (const learner::Concept& definition : knowledge.concepts)
    digests.emplace(TeamOf(definition), digests.at(""));
  for (const learner::Concept& definition : knowledge.concepts) {
    if (definition.head.predicate.text().starts_with("sc" + of_design.text() + "-")) continue;
    const std::string own = TeamOf(definition);
    const std::string text = Digest(ToText(definition));
    for (auto& [team, digest] : digests) {
      if (own.empty() || own == team) digest = Digest(digest.append(text));
    }
  }
  return digests;
}

}  // namespace filmroom::sim_bridge
