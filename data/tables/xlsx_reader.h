#pragma once

// Reads the part of Office Open XML that a breakdown sheet needs: the values of cells.

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace filmroom::tables {

inline constexpr size_t kMaxSheetMb = 32;  // of text, or of one part of a workbook unpacked
inline constexpr size_t kMaxSheetColumns = 256;

using RowOfCells = std::vector<std::string>;

bool IsZip(const std::filesystem::path& path);

using WorksheetHandler =
    std::function<void(const std::string& name, std::span<const RowOfCells> rows)>;

// Hands over each visible worksheet, with its blank rows. A formula gives its last value, and a
// date gives text. Throws InputError if the file is no workbook, or is over a limit.
void ReadXlsx(const std::filesystem::path& path, const WorksheetHandler& handler);

}  // namespace filmroom::tables
