#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "data/model/goal.h"

namespace filmroom::report {

// Describes goals in a coach's words, by the lines of knowledge/football.words.
class GoalText {
 public:
  // Throws InputError, with the line, if the file cannot be used.
  explicit GoalText(const std::filesystem::path& path);

  // A goal that has no line is given as it is written.
  std::string Describe(const Goal& goal) const;

 private:
  std::map<std::string, std::string> phrases_;  // by name, a slash, and the number of arguments
};

}  // namespace filmroom::report
