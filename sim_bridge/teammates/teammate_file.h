#pragma once

// Reads and writes teammates as text, in the format of docs/teammates.md.

#include <string>
#include <string_view>

#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {

inline constexpr size_t kMaxTeammateBytes = size_t{256} << 20;

// ParseTeammate reads this text back as the same teammate.
std::string ToText(const Teammate& teammate);

// Throws InputError, with the file and the line, for anything that ToText would not write.
Teammate ParseTeammate(std::string_view text, const std::string& file);

}  // namespace filmroom::sim_bridge
