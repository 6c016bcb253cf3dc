#pragma once

#include <filesystem>

namespace filmroom::web {

// Writes the files under a folder as a ZIP archive. Throws InputError if that fails.
void ZipFolder(const std::filesystem::path& folder, const std::filesystem::path& path);

}  // namespace filmroom::web
