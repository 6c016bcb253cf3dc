#pragma once

// Names an input by its content, and by the options with which it is read.

#include <filesystem>
#include <string>

#include "data/library/library.h"
#include "pipeline/graph/input.h"

namespace filmroom::pipeline {

// Sets an input's fingerprint and reading, and adds any points that a person has clicked on its
// film. `known_fingerprint` spares reading a file that has not changed. `options` is a text of all
// else that its plays follow from.
void Identify(Input& input, const std::string& known_fingerprint, const std::string& options,
              const library::Library& library);

// The id of the row that an input leaves when it has no content to be named by.
std::string UnreadId(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
