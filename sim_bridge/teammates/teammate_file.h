#pragma once

// Teammates as text, in the format of docs/teammates.md.

#include <string>
#include <string_view>

#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {

inline constexpr size_t kMostTeammateBytes = size_t{256} << 20;

// Reads back as the same teammate.
std::string ToText(const Teammate& teammate);

// Throws InputError, with the file and the line, for anything that ToText would not write.
Teammate ParseTeammate(std::string_view text, const std::string& file);

}  // namespace filmroom::sim_bridge
