#pragma once

// Uploaded files, kept as LIB/film/GAME/NAME. A hidden note beside one says that it waits to be
// read, so that it is taken up again after a restart.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "data/library/library.h"
#include "data/model/field.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {

inline constexpr uint64_t kMostUploadBytes = uint64_t{64} << 30;

// Throws Refused unless both are plain names, with no folder in them.
std::filesystem::path ShelfPath(const library::Library& library, const std::string& game,
                                const std::string& name);

// Streams a file to disk, where it appears whole or not at all. Throws Refused if other content is
// there and is not to be replaced, and InputError if it cannot be written.
void Shelve(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& stream,
            bool replace);

void StartWaiting(const std::filesystem::path& file, const std::optional<Field>& field);
void StopWaiting(const std::filesystem::path& file);
std::optional<Field> FieldOfWaiting(const std::filesystem::path& file);
std::vector<std::filesystem::path> WaitingFilm(const library::Library& library);

// Files of one folder, and the other clips there of the same plays.
std::vector<std::filesystem::path> WithOtherAngles(std::span<const std::filesystem::path> files);

}  // namespace filmroom::web
