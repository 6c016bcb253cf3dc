#pragma once

// Reads and writes plays as text, in the format of docs/playbook.md.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

inline constexpr int kPlayFormatVersion = 1;

// ParsePlays reads this text back as the same play.
std::string ToText(const RushPlay& play);

// Both functions throw InputError, with the file and line, for a play that Rush could not run.
// Goals are checked against the knowledge, if it is given.
std::vector<RushPlay> ParsePlays(std::string_view text, const std::string& file,
                                 const learner::Knowledge* knowledge = nullptr);
std::vector<RushPlay> ReadPlayFile(const std::filesystem::path& path,
                                   const learner::Knowledge* knowledge = nullptr);

}  // namespace filmroom::sim_bridge
