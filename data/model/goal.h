#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace filmroom {

// What a player sets out to do: a concept's name with arguments, the first of them his role.
struct Goal {
  std::string name;
  std::vector<std::string> arguments;

  friend bool operator==(const Goal&, const Goal&) = default;
};

// As in `(route-run LWR N 12 E)`; empty for a goal with no name.
std::string ToText(const Goal& goal);
Goal GoalFromText(std::string_view text);

}  // namespace filmroom
