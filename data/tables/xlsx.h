#pragma once

// The little of Excel's format that a breakdown sheet needs: the values of cells.

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace filmroom::tables {

inline constexpr size_t kMostSheetMb = 32;  // of text, or of one part of a workbook unpacked
inline constexpr size_t kMostSheetColumns = 256;

using RowOfCells = std::vector<std::string>;

bool IsZip(const std::filesystem::path& path);

// Gives each worksheet's rows that are not empty to `take`, until that returns true. A formula
// gives its last value. Throws InputError if the file is no workbook, or is over a limit.
void ReadXlsx(const std::filesystem::path& path,
              const std::function<bool(std::span<const RowOfCells>)>& take);

// Plain numbers become numbers, and all else is text, never a formula. Throws InputError if it
// cannot.
void WriteXlsx(const std::filesystem::path& path, std::span<const RowOfCells> rows);

// Whether a spreadsheet would give the cell back unchanged if it took it for a number.
bool IsPlainNumber(const std::string& cell);

}  // namespace filmroom::tables
