#pragma once

// Reading and writing whole files, with errors that name the file.

#include <filesystem>
#include <string>
#include <string_view>

namespace filmroom {

// Reads a file without its byte-order mark. Throws InputError if the file is unreadable or over the
// limit.
std::string ReadTextFile(const std::filesystem::path& path, size_t max_bytes);

// The first bytes of a file. Empty if it cannot be read.
std::string ReadOpening(const std::filesystem::path& path, size_t max_bytes);

// Writes an AtomicFile. Throws InputError on failure, and then leaves the old file.
void WriteFile(const std::filesystem::path& path, std::string_view content);

// Throws InputError if the folder is absent and cannot be made.
void MakeFolder(const std::filesystem::path& path);

// A name that is safe for a file and in a URL, and different for each text.
std::string FileNameFor(std::string_view text);

// A path and the folder that it is in, each absolute and spelled in one way.
std::filesystem::path InFull(const std::filesystem::path& path);
std::filesystem::path FolderOf(const std::filesystem::path& path);

}  // namespace filmroom
