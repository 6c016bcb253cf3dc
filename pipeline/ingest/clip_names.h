#pragma once

// What the names in a folder of film mean.

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace filmroom::pipeline {

// The play's number: the last number in the name, as in `Wide - Clip 014.mp4`.
std::optional<int> ClipNumber(const std::filesystem::path& path);

struct Angle {
  std::string play;  // the rest of the path, the same for each angle of one play
  bool wide = false;
};

// Empty unless the name has a number and a word such as Wide, Sideline, Tight or End Zone.
std::optional<Angle> AngleOf(const std::filesystem::path& path);

// Whether a folder's entry is a lock, a thumbnail, a camera's note or the like.
// `neighbours` are all of that folder's entries.
bool IsStray(const std::filesystem::path& path, std::span<const std::filesystem::path> neighbours);

}  // namespace filmroom::pipeline
