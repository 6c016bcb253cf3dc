#include "data/tables/csv_writer.h"

#include <fmt/core.h>

#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::tables {

std::string TextCell(std::string_view text) {
  std::string cell = AsUtf8(text);
  if (cell.find_first_of("=+-@\t\r'") == 0) cell.insert(cell.begin(), '\'');
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

CsvWriter::CsvWriter(const std::filesystem::path& path)
    : path_(path), file_(path, std::ios::binary) {}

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
  row_.back() = '\n';
  file_ << row_;
  row_.clear();
  has_header_ = true;
}

void CsvWriter::Close() {
  file_.close();
  if (!file_)
    throw InputError(path_, "cannot be written; check the folder's permissions and free space");
}

}  // namespace filmroom::tables
