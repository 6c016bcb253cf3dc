#pragma once

#include <filesystem>

#include "data/library/archive.h"
#include "data/model/error.h"

namespace filmroom::library {

inline constexpr int kFormatVersion = 1;

// An archive as an HDF5 file: a group for each table, a dataset for each column, and the attribute
// `format_version`. These are the program's only HDF5 calls, and one thread at a time makes them.

// The file appears whole or not at all, even if the process or the machine dies.
// Throws InputError if it cannot be written.
void WriteArchive(const std::filesystem::path& path, const Archive& archive);

// Throws InputError if the file is missing, damaged, or of a later format.
Archive ReadArchive(const std::filesystem::path& path);

InputError DamagedFile(const std::filesystem::path& path, const DamagedArchive& damage);

}  // namespace filmroom::library
