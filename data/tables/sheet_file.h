#pragma once

// Hudl's breakdown sheets, as CSV or XLSX.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "data/model/breakdown.h"

namespace filmroom::tables {

inline constexpr std::array<std::string_view, 19> kHudlColumns = {
    "PLAY #",    "ODK",       "DN",       "DIST",     "HASH",    "YARD LN",  "PLAY TYPE",
    "RESULT",    "GN/LS",     "OFF FORM", "OFF PLAY", "OFF STR", "PLAY DIR", "GAP",
    "PASS ZONE", "DEF FRONT", "COVERAGE", "BLITZ",    "QTR"};

inline constexpr size_t kMostSheetRows = 10'000;

// Empty if the file is neither a workbook nor a text with a breakdown's header.
// Throws InputError if it is a workbook with no breakdown, is damaged, or is over a limit.
std::optional<Sheet> ReadSheet(const std::filesystem::path& path);

// As CSV or XLSX, by the path's extension. Throws InputError if it cannot.
void WriteSheet(const std::filesystem::path& path, const Sheet& sheet);

// Where the sheet has one of Hudl's columns, however its name is spaced or spelled.
std::optional<size_t> FindColumn(const Sheet& sheet, std::string_view hudl_name);

// A whole number as a spreadsheet may have written it: `-35`, `(35)`, `−35`, `35.0` or `+4`.
std::optional<int> WholeNumberIn(std::string_view cell);

}  // namespace filmroom::tables
