#include "data/tables/sheet_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/tables/csv_parser.h"
#include "data/tables/csv_writer.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "data/tables/text_source.h"
#include "data/tables/xlsx_reader.h"
#include "data/tables/xlsx_writer.h"

namespace filmroom::tables {
namespace {

// Rows above the header, such as a title, are passed over, and so are repeats of the header.
class Builder {
 public:
  explicit Builder(const std::filesystem::path& path) : sheet_{path} {}

  void AddRow(std::span<const std::string> cells) {
    while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
    if (sheet_.header.empty() && (cells.size() > kMaxSheetColumns || !IsSheetHeader(cells))) return;
    if (cells.empty()) {
      // With no PLAY #, a row's place is its number, so a play that was left blank must count.
      blank_rows_ += has_numbers_ ? 0 : 1;
      return;
    }
    RowOfCells row(cells.size());
    std::ranges::transform(cells, row.begin(), AsUtf8);
    if (sheet_.header.empty()) SetHeader(row);
    if (row == sheet_.header) return;
    const size_t max_rows = listed_columns_.empty() ? kMaxSheetRows : kMaxListedPlays;
    if (row.size() > kMaxSheetColumns || sheet_.rows.size() + blank_rows_ >= max_rows) {
      throw InputError(sheet_.path, fmt::format("it is over the limit of {} rows or {} columns",
                                                max_rows, kMaxSheetColumns));
    }
    sheet_.rows.resize(sheet_.rows.size() + std::exchange(blank_rows_, 0));
    sheet_.rows.push_back(KeptCells(std::move(row)));
  }

  std::optional<Sheet> Finish() {
    if (sheet_.header.empty()) return std::nullopt;
    if (const std::optional<std::string_view> name = RepeatedColumn(sheet_))
      throw InputError(sheet_.path, fmt::format("it has two columns for {}; rename one", *name));
    sheet_.header = KeptCells(sheet_.header);
    for (const RowOfCells& row : sheet_.rows)
      sheet_.header.resize(std::max(sheet_.header.size(), row.size()));
    for (RowOfCells& row : sheet_.rows) row.resize(sheet_.header.size());
    for (const std::string_view name : kHudlColumns) {
      const std::optional<size_t> column = FindColumn(sheet_, name);
      if (!column) continue;
      for (RowOfCells& row : sheet_.rows) row[*column] = WithoutDate(row[*column]);
    }
    return std::move(sheet_);
  }

 private:
  void SetHeader(const RowOfCells& header) {
    sheet_.header = header;
    has_numbers_ = FindColumn(sheet_, "PLAY #").has_value();
    if (!ListsManyGames(sheet_)) return;
    for (const std::string_view name :
         std::to_array<std::string_view>({kGameIdColumn, "PLAY #", "DN", "DIST", "QTR"})) {
      if (const std::optional<size_t> column = FindColumn(sheet_, name))
        listed_columns_.push_back(*column);
    }
  }

  RowOfCells KeptCells(RowOfCells row) const {
    if (listed_columns_.empty()) return row;
    RowOfCells kept;
    for (const size_t column : listed_columns_)
      kept.push_back(column < row.size() ? row[column] : "");
    return kept;
  }

  Sheet sheet_;
  bool has_numbers_ = false;
  size_t blank_rows_ = 0;               // since the last row with anything in it
  std::vector<size_t> listed_columns_;  // that are kept of a list of the plays of many games
};

std::optional<Sheet> ParseCsv(const std::filesystem::path& path, char separator,
                              std::string_view text) {
  Builder builder(path);
  CsvParser parser(path, separator, [&](size_t /*row*/, std::span<const std::string> cells) {
    RowOfCells row(cells.begin(), cells.end());
    for (std::string& cell : row) {
      // This apostrophe only keeps a spreadsheet from taking the text for a formula.
      if (cell.starts_with('\'') && cell.find_first_of("=+-@'", 1) == 1) cell.erase(0, 1);
    }
    builder.AddRow(row);
  });
  parser.Feed(text);
  parser.Finish();
  return builder.Finish();
}

Sheet ReadWorkbook(const std::filesystem::path& path) {
  std::optional<Sheet> sheet;
  ReadXlsx(path, [&](const std::string& name, std::span<const RowOfCells> rows) {
    if (sheet) {
      if (std::ranges::any_of(rows, IsSheetHeader)) sheet->unread_tabs.push_back(name);
      return;
    }
    Builder builder(path);
    for (const RowOfCells& row : rows) builder.AddRow(row);
    sheet = builder.Finish();
  });
  if (!sheet)
    throw InputError(path,
                     "no visible worksheet has a breakdown's header, such as PLAY #, ODK, DN");
  return *std::move(sheet);
}

std::string CsvText(std::span<const RowOfCells> rows) {
  std::string text;
  for (const RowOfCells& row : rows) {
    // Neither a signed number nor a dash is a formula.
    for (const std::string& cell : row)
      text += (ParseNumber(cell) || cell == "-" ? cell : TextCell(cell)) + ",";
    text.back() = '\n';
  }
  // Without a byte-order mark, Excel takes the text for Windows-1252.
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  return (ascii ? "" : "\xEF\xBB\xBF") + text;
}

}  // namespace

std::optional<Sheet> ReadSheet(const std::filesystem::path& path) {
  if (IsZip(path)) return ReadWorkbook(path);
  const std::string opening = TextSource(path).Next().substr(0, 1 << 14);
  if (opening.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(path, "this is an old or locked Office file; save it as XLSX or CSV");
  for (const char separator : {',', ';', '\t', '|'}) {
    if (ParseCsv(path, separator, opening))
      return ParseCsv(path, separator, TextSource(path).Rest(kMaxSheetMb));
  }
  return std::nullopt;
}

void WriteSheet(const std::filesystem::path& path, const Sheet& sheet) {
  std::vector<RowOfCells> rows = sheet.rows;
  rows.insert(rows.begin(), sheet.header);
  WriteFile(path, path.extension() == ".xlsx" ? XlsxBytes(rows) : CsvText(rows));
}

}  // namespace filmroom::tables
