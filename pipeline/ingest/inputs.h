#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace filmroom::pipeline {

struct Input {
  std::filesystem::path path;
  double bytes = 0;
  std::string fault;  // why it cannot be read, if that is known already
};

// Replaces each folder with the files below it, in order of name, apart from hidden files and
// libraries. A file that is named twice is taken once.
std::vector<Input> ListInputs(std::span<const std::filesystem::path> paths);

// Twelve hexadecimal digits of the file's SHA-256, which name its plays wherever it is moved.
std::string Fingerprint(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
