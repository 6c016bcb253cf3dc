#include "data/tables/csv_parser.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>

#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::tables {

CsvParser::CsvParser(std::string file, char separator, RowHandler handler)
    : file_(std::move(file)),
      handler_(std::move(handler)),
      parser_(std::make_unique<csv_parser>()) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), separator);
  csv_set_space_func(parser_.get(), [](unsigned char c) { return c == ' ' ? 1 : 0; });
}

CsvParser::~CsvParser() { csv_free(parser_.get()); }

void CsvParser::Feed(std::string_view text) {
  constexpr size_t kStep = 1 << 14;  // how often the row's size is checked
  for (size_t at = 0; at < text.size(); at += kStep) {
    const std::string_view piece = text.substr(at, kStep);
    csv_parse(parser_.get(), piece.data(), piece.size(), OnCell, OnRowEnd, this);
    if (failure_) std::rethrow_exception(failure_);
    bytes_in_row_ += piece.size();
    if (bytes_in_row_ > kMostRowBytes) {
      throw InputError(
          file_,
          fmt::format("row {} is longer than the limit of 1 MB; is a quote left open?", row_ + 1));
    }
  }
}

void CsvParser::Finish() {
  csv_fini(parser_.get(), OnCell, OnRowEnd, this);
  if (failure_) std::rethrow_exception(failure_);
}

void CsvParser::OnCell(void* text, size_t size, void* self) {
  auto& parser = *static_cast<CsvParser*>(self);
  if (parser.cell_count_ == parser.cells_.size()) parser.cells_.emplace_back();
  parser.cells_[parser.cell_count_++] = Trimmed({static_cast<const char*>(text), size});
}

void CsvParser::OnRowEnd(int terminator, void* self) {
  auto& parser = *static_cast<CsvParser*>(self);
  const auto cells = std::span<const std::string>(parser.cells_).first(parser.cell_count_);
  const bool second_half_of_crlf =
      cells.empty() && terminator == '\n' && parser.last_terminator_ == '\r';
  parser.last_terminator_ = terminator;
  parser.cell_count_ = 0;
  parser.bytes_in_row_ = 0;
  if (!second_half_of_crlf) ++parser.row_;
  if (parser.failure_ || std::ranges::all_of(cells, &std::string::empty)) return;
  try {
    parser.handler_(parser.row_, cells);
  } catch (...) {
    parser.failure_ = std::current_exception();
  }
}

}  // namespace filmroom::tables
