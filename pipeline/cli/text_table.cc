#include "pipeline/cli/text_table.h"

#include <algorithm>
#include <span>

namespace filmroom::cli {
namespace {

// Counts the code points of UTF-8 text.
size_t Width(const std::string& text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

void PrintTable(const std::vector<TableRow>& rows, Console& console) {
  std::vector<size_t> widths(rows.front().size());
  for (const TableRow& row : std::span(rows).subspan(1)) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty()) widths[i] = std::max({widths[i], Width(row[i]), Width(rows.front()[i])});
    }
  }
  for (const TableRow& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      if (widths[i] > 0) line.append(row[i]).append(widths[i] + 2 - Width(row[i]), ' ');
    }
    if (!line.empty()) console.Summary(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

}  // namespace filmroom::cli
