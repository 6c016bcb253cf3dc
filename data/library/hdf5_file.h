#pragma once

#include <filesystem>

#include "data/base/error.h"
#include "data/library/archive.h"

namespace filmroom::library {

inline constexpr int kFormatVersion = 2;

// An archive as an HDF5 file: a group for each table, a dataset for each column, and the attribute
// `format_version`. These are the program's only HDF5 calls, and one thread at a time makes them.

enum class Compression { kDeflate, kNone };

// The file appears whole or not at all, even if the process or the machine dies.
// Throws InputError if it cannot be written.
void WriteArchive(const std::filesystem::path& path, const Archive& archive,
                  Compression compression = Compression::kDeflate);

// Throws InputError if the file is missing, damaged, or of a later format.
Archive ReadArchive(const std::filesystem::path& path);

InputError DamagedFile(const std::filesystem::path& path, const DamagedArchive& damage);

// Reads a file and decodes it. Throws InputError, naming the file, if either fails.
auto ReadAndDecode(const std::filesystem::path& path, const auto& decode) {
  try {
    return decode(ReadArchive(path));
  } catch (const DamagedArchive& damage) {
    throw DamagedFile(path, damage);
  }
}

// The library's files in a folder, in order of name. None if there is no such folder.
std::vector<std::filesystem::path> ArchivesIn(const std::filesystem::path& folder);

}  // namespace filmroom::library
