#pragma once

// Reads and writes defenses as text, in the format of docs/playbook.md.

#include <string>
#include <string_view>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

inline constexpr int kDefenseFormatVersion = 1;

// ParseDefenses reads this text back as the same defense.
std::string ToText(const RushDefense& defense);

// Throws InputError, with the file and line, for a defense that Rush could not run. Goals are
// checked against the knowledge, if it is given.
std::vector<RushDefense> ParseDefenses(std::string_view text, const std::string& file,
                                       const learner::Knowledge* knowledge = nullptr);

}  // namespace filmroom::sim_bridge
