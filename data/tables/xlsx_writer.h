#pragma once

#include <span>
#include <string>
#include <vector>

namespace filmroom::tables {

// A workbook of one worksheet. Plain numbers become numbers, and all else is text, so that Excel
// makes neither a formula nor a date of it.
std::string XlsxBytes(std::span<const std::vector<std::string>> rows);

}  // namespace filmroom::tables
