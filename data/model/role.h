#pragma once

#include <string_view>

namespace filmroom {

// Whether a role is one of the five offensive linemen's.
inline bool IsOffensiveLineRole(std::string_view role) {
  return role == "LT" || role == "LG" || role == "C" || role == "RG" || role == "RT";
}

}  // namespace filmroom
