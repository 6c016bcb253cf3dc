#pragma once

#include <filesystem>
#include <string>

namespace filmroom::pipeline {

// Twelve hexadecimal digits of the file's SHA-256, which name its plays wherever it is moved.
std::string Fingerprint(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
