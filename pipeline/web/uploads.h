#pragma once

// Uploaded files, kept as LIB/film/GAME/NAME. A hidden marker file beside an upload says that it
// has yet to be read, so that reading resumes after a restart.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "data/library/library.h"
#include "data/model/field.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {

inline constexpr uint64_t kMaxUploadBytes = uint64_t{64} << 30;

// Throws HttpError unless both are plain names, with no folder in them.
std::filesystem::path UploadPath(const library::Library& library, const std::string& game,
                                 const std::string& name);

// Streams a file to disk, where it appears whole or not at all, and returns it as a sheet if it is
// one. Throws HttpError if other content is there and is not to be replaced. Throws InputError if
// it cannot be written, is a bad sheet, or cannot be read and would replace a file.
std::optional<Sheet> StoreUpload(const std::filesystem::path& path,
                                 const std::function<void(const ByteSink&)>& stream, bool replace);

// Deletes what a killed server had received of its uploads.
void RemoveHalfUploads(const library::Library& library);

// What an upload is to be read with.
struct UploadSettings {
  std::optional<Field> field;
  std::optional<int> players_a_side;

  std::string ToText() const;
};

void MarkPending(const std::filesystem::path& file, const UploadSettings& settings);
void UnmarkPending(const std::filesystem::path& file);
UploadSettings SettingsOfPending(const std::filesystem::path& file);
std::vector<std::filesystem::path> PendingFilm(const library::Library& library);

// Returns the files, which share a folder, and the other clips there of the same plays.
std::vector<std::filesystem::path> WithOtherAngles(std::span<const std::filesystem::path> files);

}  // namespace filmroom::web
