#include "data/tables/csv_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "data/base/error.h"
#include "data/base/text.h"

namespace filmroom::tables {

CsvParser::CsvParser(std::string file, char separator, RowHandler handler)
    : file_(std::move(file)), separator_(separator), handler_(std::move(handler)) {}

void CsvParser::Feed(std::string_view text) {
  unparsed_ += text;
  ParseRows();
}

void CsvParser::Finish() {
  finished_ = true;
  ParseRows();
}

void CsvParser::ParseRows() {
  std::string_view text = unparsed_;
  while (!text.empty()) {
    const std::optional<size_t> length = ParseRow(text);
    // A stray quote is known for one only when the limit has been searched for its partner.
    if (length ? *length > kMaxRowBytes : text.size() > 2 * kMaxRowBytes)
      throw InputError(file_, fmt::format("row {} is longer than the limit of 1 MB", row_ + 1));
    if (!length) break;
    text.remove_prefix(*length);
    ++row_;
    if (cell_count_ == 1 && cells_.front().empty()) continue;
    last_width_ = cell_count_;
    handler_(row_, std::span(cells_).first(cell_count_));
  }
  unparsed_.erase(0, unparsed_.size() - text.size());
}

std::optional<size_t> CsvParser::ParseRow(std::string_view text) {
  cell_count_ = 0;
  for (size_t end = 0; end <= kMaxRowBytes; ++end) {
    if (cell_count_ == cells_.size()) cells_.emplace_back();
    const std::optional<size_t> length = ParseCell(text.substr(end), cells_[cell_count_]);
    if (!length) return std::nullopt;
    ++cell_count_;
    end += *length;
    const std::string_view next = text.substr(end, 2);
    if (!finished_ && (next.empty() || next == "\r")) return std::nullopt;
    if (!next.starts_with(separator_)) return std::min(end + (next == "\r\n" ? 2 : 1), text.size());
  }
  return text.size();
}

std::optional<size_t> CsvParser::ParseCell(std::string_view text, std::string& cell) const {
  const size_t start = std::min(text.find_first_not_of(' '), text.size());
  text.remove_prefix(start);
  const std::optional<size_t> quoted = text.starts_with('"') ? QuotedLength(text) : 0;
  if (!quoted) return std::nullopt;
  if (*quoted == 0) {
    const auto ends_cell = [this](char c) { return EndsCell(c); };
    const size_t length = std::ranges::find_if(text, ends_cell) - text.begin();
    cell = Trimmed(text.substr(0, length));
    return start + length;
  }
  const std::string_view inside = Trimmed(text.substr(1, text.rfind('"', *quoted - 1) - 1));
  cell.clear();
  for (size_t i = 0; i < inside.size(); i += inside[i] == '"' ? 2 : 1) cell += inside[i];
  return start + *quoted;
}

std::optional<size_t> CsvParser::QuotedLength(std::string_view text) const {
  const bool sees_enough = finished_ || text.size() > kMaxRowBytes;
  text = text.substr(0, kMaxRowBytes);
  size_t close = text.find('"', 1);
  while (close != std::string_view::npos && text.substr(close, 2) == R"("")")
    close = text.find('"', close + 2);
  if (close == std::string_view::npos) return sees_enough ? std::optional(0) : std::nullopt;
  const size_t end = std::min(text.find_first_not_of(' ', close + 1), text.size());
  if (!sees_enough && text.find_first_of("\r\n", end) == std::string_view::npos)
    return std::nullopt;
  if (end < text.size() && !EndsCell(text[end])) return 0;
  return HoldsRows(text.substr(0, close), text) ? 0 : end;
}

// Two stray quotes on different rows look like one cell of several lines. They are told from it by
// the first two of those lines each being as wide as the row before.
bool CsvParser::HoldsRows(std::string_view quoted, std::string_view text) const {
  const size_t line_end = quoted.find_first_of("\r\n");
  if (line_end == std::string_view::npos || last_width_ < 2) return false;
  const auto width = [&](std::string_view line) -> size_t {
    return 1 + std::ranges::count(line.substr(0, line.find_first_of("\r\n")), separator_);
  };
  return cell_count_ + width(text) == last_width_ &&
         width(text.substr(text.find_first_not_of("\r\n", line_end))) == last_width_;
}

}  // namespace filmroom::tables
