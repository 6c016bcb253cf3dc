#pragma once

#include <map>
#include <string>

#include "learner/skills/knowledge.h"

namespace filmroom::sim_bridge {

// Digests of the knowledge that a team's filmed plays are run by. That leaves out the designs'
// rules and other teams' rules, so that a change to those outdates no rollout. There is one for
// each team that has rules of its own, under the text of its SymbolForName, and one under "" for
// the rest.
std::map<std::string, std::string> DigestsByTeam(const learner::Knowledge& knowledge);

}  // namespace filmroom::sim_bridge
