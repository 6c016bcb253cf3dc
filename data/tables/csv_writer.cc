#include "data/tables/csv_writer.h"

#include <fmt/core.h>

#include <utility>
#include "data/base/text.h"

namespace filmroom::tables {

std::string TextCell(std::string_view text) {
  std::string cell = AsUtf8(text);
  if (cell.find_first_of("=+-@\t\r'") == 0) cell.insert(cell.begin(), '\'');
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

CsvWriter::CsvWriter(const std::filesystem::path& path, const OutputGuard& guard)
    : path_(path), guard_(guard), file_(path) {}

void CsvWriter::operator()(std::string_view name, double number) {
  std::string cell = fmt::format("{:.3f}", number);
  cell.erase(cell.find_last_not_of('0') + 1);
  if (cell.ends_with('.')) cell.pop_back();
  Add(name, cell == "-0" ? "0" : cell);
}

void CsvWriter::Add(std::string_view name, std::string_view cell) {
  row_.append(has_header_ ? cell : name).push_back(',');
}

void CsvWriter::EndRow() {
  // Releases add columns at the end, so a table of ours is known by its first ones.
  constexpr size_t kKnownBytes = 40;
  row_.pop_back();
  if (!std::exchange(has_header_, true)) {
    guard_.Check(path_, [&](std::string_view opening) {
      return opening.starts_with(row_.substr(0, kKnownBytes));
    });
  }
  AddRows(row_ += '\n');
  row_.clear();
}

void CsvWriter::AddRows(std::string_view rows) {
  file_.Write(rows);
  size_ += rows.size();
}

}  // namespace filmroom::tables
