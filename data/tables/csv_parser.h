#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace filmroom::tables {

// Splits text, fed in pieces of any size, into rows of cells, as in RFC 4180. A cell whose quotes
// break those rules is taken as it was typed, so a stray quote never swallows other cells.
class CsvParser {
 public:
  static constexpr size_t kMaxRowBytes = 1 << 20;

  // `row` counts from 1, as a spreadsheet shows it. Cells are trimmed. An empty line is passed
  // over, but a row of empty cells is not.
  using RowHandler = std::function<void(size_t row, std::span<const std::string> cells)>;

  // `file` is for messages. Feed and Finish throw InputError for a row over the limit.
  CsvParser(std::string file, char separator, RowHandler handler);

  void Feed(std::string_view text);
  void Finish();

 private:
  void ParseRows();
  // These return the number of bytes that they took, or nothing if that depends on text to come.
  std::optional<size_t> ParseRow(std::string_view text);
  std::optional<size_t> ParseCell(std::string_view text, std::string& cell) const;
  // Zero if the cell's first quote is a stray one.
  std::optional<size_t> QuotedLength(std::string_view text) const;
  bool HoldsRows(std::string_view quoted, std::string_view text) const;
  bool EndsCell(char c) const { return c == separator_ || c == '\r' || c == '\n'; }

  std::string file_;
  char separator_;
  RowHandler handler_;
  std::string unparsed_;
  bool finished_ = false;
  std::vector<std::string> cells_;  // kept from row to row, to reuse their memory
  size_t cell_count_ = 0;
  size_t last_width_ = 0;  // of the row before
  size_t row_ = 0;
};

}  // namespace filmroom::tables
