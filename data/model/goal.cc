#include "data/model/goal.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace filmroom {

std::string ToText(const Goal& goal) {
  if (goal.name.empty()) return "";
  std::string text = "(" + goal.name;
  for (const std::string& argument : goal.arguments) text += " " + argument;
  return text + ")";
}

Goal GoalFromText(std::string_view text) {
  std::string bare(text);
  std::erase_if(bare, [](char c) { return c == '(' || c == ')'; });
  std::istringstream words(bare);
  Goal goal;
  words >> goal.name;
  goal.arguments.assign(std::istream_iterator<std::string>(words), {});
  return goal;
}

}  // namespace filmroom
