#include "data/tables/sheet_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "data/model/error.h"
#include "data/model/text.h"
#include "data/tables/cells.h"
#include "data/tables/csv_parser.h"
#include "data/tables/csv_writer.h"
#include "data/tables/text_source.h"
#include "data/tables/xlsx.h"

namespace filmroom::tables {
namespace {

using Cells = std::span<const std::string>;

std::string ColumnKey(std::string_view name) {
  static const std::map<std::string, std::string> kSpellings = {
      {"playno", "play"},   {"playnum", "play"},    {"playnumber", "play"}, {"down", "dn"},
      {"distance", "dist"}, {"yardline", "yardln"}, {"gainloss", "gnls"},   {"quarter", "qtr"}};
  const std::string letters = Letters(name);
  return kSpellings.contains(letters) ? kSpellings.at(letters) : letters;
}

// A tracking table may have a down and a quarter too, so it takes a column that only a breakdown
// has.
bool IsHeader(Cells cells) {
  const auto has = [&](std::string_view key) {
    return std::ranges::count(cells, key, ColumnKey) > 0;
  };
  const auto known = std::ranges::count_if(
      kHudlColumns, [&](std::string_view name) { return has(ColumnKey(name)); });
  return known >= 2 && !(has("x") && has("y")) &&
         (has("odk") || has("offform") || has("offplay") ||
          std::ranges::count(cells, "DN", Uppercase) > 0);
}

// Rows above the header, such as a title, are passed over, and so is the header again.
class Builder {
 public:
  explicit Builder(const std::filesystem::path& path) : sheet_{path} {}

  void Take(Cells cells) {
    while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
    if (cells.size() > kMostSheetColumns || sheet_.rows.size() == kMostSheetRows) {
      if (sheet_.header.empty()) return;
      throw InputError(sheet_.path, fmt::format("it is over the limit of {} rows or {} columns",
                                                kMostSheetRows, kMostSheetColumns));
    }
    RowOfCells row(cells.size());
    std::ranges::transform(cells, row.begin(), AsUtf8);
    if (sheet_.header.empty() && IsHeader(row)) sheet_.header = row;
    if (!sheet_.header.empty() && row != sheet_.header) sheet_.rows.push_back(std::move(row));
  }

  std::optional<Sheet> Finish() {
    if (sheet_.header.empty()) return std::nullopt;
    for (const std::string_view name : kHudlColumns) {
      if (std::ranges::count(sheet_.header, ColumnKey(name), ColumnKey) > 1 && name != "PLAY #")
        throw InputError(sheet_.path, fmt::format("it has two columns for {}; rename one", name));
    }
    for (const RowOfCells& row : sheet_.rows)
      sheet_.header.resize(std::max(sheet_.header.size(), row.size()));
    for (RowOfCells& row : sheet_.rows) row.resize(sheet_.header.size());
    return std::move(sheet_);
  }

 private:
  Sheet sheet_;
};

std::optional<Sheet> ParseCsv(const std::filesystem::path& path, char separator,
                              std::string_view text) {
  Builder builder(path);
  CsvParser parser(path, separator, [&](size_t /*row*/, Cells cells) {
    RowOfCells row(cells.begin(), cells.end());
    for (std::string& cell : row) {
      // This apostrophe only keeps a spreadsheet from taking the text for a formula.
      if (cell.starts_with('\'') && cell.find_first_of("=+-@'", 1) == 1) cell.erase(0, 1);
    }
    builder.Take(row);
  });
  parser.Feed(text);
  parser.Finish();
  return builder.Finish();
}

}  // namespace

std::optional<Sheet> ReadSheet(const std::filesystem::path& path) {
  if (IsZip(path)) {
    std::optional<Sheet> sheet;
    ReadXlsx(path, [&](std::span<const RowOfCells> rows) {
      Builder builder(path);
      for (const RowOfCells& row : rows) builder.Take(row);
      return (sheet = builder.Finish()).has_value();
    });
    if (!sheet)
      throw InputError(path, "no worksheet has a breakdown's header, such as PLAY #, ODK, DN");
    return sheet;
  }
  const std::string opening = TextSource(path).Next().substr(0, 1 << 14);
  if (opening.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(path, "this is an old or locked Office file; save it as XLSX or CSV");
  for (const char separator : {',', ';', '\t', '|'}) {
    if (ParseCsv(path, separator, opening))
      return ParseCsv(path, separator, TextSource(path).Rest(kMostSheetMb));
  }
  return std::nullopt;
}

void WriteSheet(const std::filesystem::path& path, const Sheet& sheet) {
  std::vector<RowOfCells> rows = sheet.rows;
  rows.insert(rows.begin(), sheet.header);
  if (path.extension() == ".xlsx") return WriteXlsx(path, rows);
  std::string text;
  for (const RowOfCells& row : rows) {
    for (const std::string& cell : row) text += (IsPlainNumber(cell) ? cell : TextCell(cell)) + ",";
    text.back() = '\n';
  }
  WriteFile(path, text);
}

std::optional<size_t> FindColumn(const Sheet& sheet, std::string_view hudl_name) {
  // `PLAY #` and a staff's own `PLAY` have the same letters, so the exact name comes first.
  auto found = std::ranges::find(sheet.header, hudl_name, Uppercase);
  if (found == sheet.header.end())
    found = std::ranges::find(sheet.header, ColumnKey(hudl_name), ColumnKey);
  return found == sheet.header.end() ? std::nullopt
                                     : std::optional<size_t>(found - sheet.header.begin());
}

std::optional<int> WholeNumberIn(std::string_view cell) {
  constexpr std::string_view kMinusSign = "\u2212";
  std::string plain(cell);
  if (cell.starts_with('(') && cell.ends_with(')')) plain = "-" + plain.substr(1, plain.size() - 2);
  if (cell.ends_with('-')) plain = "-" + plain.substr(0, plain.size() - 1);
  if (cell.starts_with(kMinusSign)) plain.replace(0, kMinusSign.size(), "-");
  const std::optional<double> number = NumberIn(plain);
  if (!number || *number != std::round(*number) || std::abs(*number) > 1e6) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace filmroom::tables
