#include "pipeline/cli/text_table.h"

#include <algorithm>
#include <span>

#include "data/base/utf8.h"

namespace filmroom::cli {

void PrintTable(const std::vector<TableRow>& rows, Console& console) {
  std::vector<size_t> widths(rows.front().size());
  for (const TableRow& row : std::span(rows).subspan(1)) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty())
        widths[i] =
            std::max({widths[i], CountCharacters(row[i]), CountCharacters(rows.front()[i])});
    }
  }
  for (const TableRow& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      if (widths[i] > 0) line.append(row[i]).append(widths[i] + 2 - CountCharacters(row[i]), ' ');
    }
    if (!line.empty()) console.Summary(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

}  // namespace filmroom::cli
