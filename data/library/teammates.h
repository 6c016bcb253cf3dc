#pragma once

// Case-based teammates, each as the text of its file, with a card that says what it is.

#include <filesystem>
#include <string>
#include <vector>

#include "data/library/library.h"

namespace filmroom::library {

struct TeammateCard {
  std::string name;
  std::string engine;
  std::vector<std::string> roles;
  size_t cases = 0;
};

std::filesystem::path TeammateFile(const Library& library, const std::string& name);
bool HasTeammate(const Library& library, const std::string& name);

// Replaces any of the same name.
void StoreTeammate(const Library& library, const TeammateCard& card, const std::string& text);

// These throw InputError if there is none of that name.
std::string LoadTeammateText(const Library& library, const std::string& name);
void RemoveTeammate(const Library& library, const std::string& name);

// Adds a message to `faults` for each file that cannot be read.
std::vector<TeammateCard> ListTeammates(const Library& library, std::vector<std::string>& faults);

}  // namespace filmroom::library
