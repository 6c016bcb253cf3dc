#pragma once

#include <filesystem>
#include <string_view>

namespace filmroom::library {

// Writes under a temporary name, syncs, and renames, so that a reader sees the old file or the new
// one and never a part. Throws InputError on failure, and then leaves the old file.
void WriteAtomically(const std::filesystem::path& path, std::string_view content);

}  // namespace filmroom::library
