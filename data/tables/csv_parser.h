#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace filmroom::tables {

// Splits text, fed in pieces of any size, into rows of cells.
class CsvParser {
 public:
  static constexpr size_t kMostRowBytes = 1 << 20;

  // `row` counts from 1, as a spreadsheet shows it. Cells are trimmed. Empty rows are passed over.
  using RowHandler = std::function<void(size_t row, std::span<const std::string> cells)>;

  // `file` is for messages. Feed throws InputError for a row over the limit.
  CsvParser(std::string file, char separator, RowHandler handler);
  ~CsvParser();

  void Feed(std::string_view text);
  void Finish();

 private:
  static void OnCell(void* text, size_t size, void* self);
  static void OnRowEnd(int terminator, void* self);

  std::string file_;
  RowHandler handler_;
  std::unique_ptr<csv_parser> parser_;
  std::vector<std::string> cells_;  // kept from row to row, to reuse their memory
  size_t cell_count_ = 0;
  size_t row_ = 0;
  size_t bytes_in_row_ = 0;
  int last_terminator_ = 0;
  std::exception_ptr failure_;  // an exception must not pass through libcsv's C frames
};

}  // namespace filmroom::tables
