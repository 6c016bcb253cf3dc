#pragma once

// Hudl's breakdown sheets, as CSV or XLSX.

#include <filesystem>
#include <optional>

#include "data/model/breakdown.h"

namespace filmroom::tables {

inline constexpr size_t kMaxSheetRows = 10'000;
inline constexpr size_t kMaxListedPlays = 100'000;  // in a list of the plays of many games

// Empty if the file is neither a workbook nor a text with a breakdown's header. Of the Big Data
// Bowl's list of plays, it keeps the ids, the down, the distance and the quarter.
// Throws InputError if it is a workbook with no breakdown, is damaged, or is over a limit.
std::optional<Sheet> ReadSheet(const std::filesystem::path& path);

// Writes CSV or XLSX, by the path's extension. Throws InputError if it cannot.
void WriteSheet(const std::filesystem::path& path, const Sheet& sheet);

}  // namespace filmroom::tables
