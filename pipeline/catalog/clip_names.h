#pragma once

// What the names in a folder of film mean.

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include <vector>
#include "data/model/play.h"

namespace filmroom::pipeline {

// The play's number: the last number in the name, as in `Wide - Clip 014.mp4`, that is not an
// angle's, a chapter's or a picture size.
std::optional<int> ClipNumber(const std::filesystem::path& path);

// A film with this many plays is a game of its own, and not a clip of its folder's.
inline constexpr int kMinPlaysInWholeGame = 3;

// The number that a table gives a play, or the one in its clip's name.
std::optional<int> NumberByName(const Play& play);

// The folder of the game that a file belongs to: its own, or the one that holds its angle's folder
// or its camera's card.
std::filesystem::path GameFolderOf(const std::filesystem::path& file);

struct Angle {
  std::string play;  // the rest of the path, the same for each angle of one play
  bool wide = false;
};

// Empty unless the name has a number, and it or its folder has a word such as Wide, Sideline, Tight
// or End Zone. Of numbered angles, the first is taken for the wide one.
std::optional<Angle> AngleOf(const std::filesystem::path& path);

// The files in which the camera went on with a play's film.
std::vector<std::filesystem::path> LaterPartsOf(const Origin& origin);

// Whether a folder's entry is a lock, a thumbnail, a camera's note or the like.
// `neighbors` are all of that folder's entries.
bool IsSideFile(const std::filesystem::path& path,
                std::span<const std::filesystem::path> neighbors);

}  // namespace filmroom::pipeline
