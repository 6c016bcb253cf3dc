#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "data/model/goal.h"
#include "data/model/names.h"

namespace filmroom::tables {

// A text as a cell: valid UTF-8, quoted if need be, and never a formula to a spreadsheet.
std::string TextCell(std::string_view text);

// Writes a table a cell at a time. Of the first row it writes the names, and of the rest the
// values.
class CsvWriter {
 public:
  explicit CsvWriter(const std::filesystem::path& path);

  void operator()(std::string_view name, std::string_view text) { Add(name, TextCell(text)); }
  void operator()(std::string_view name, const std::string& text) { Add(name, TextCell(text)); }
  void operator()(std::string_view name, const Goal& goal) { (*this)(name, ToText(goal)); }
  void operator()(std::string_view name, double number);
  void operator()(std::string_view name, int number) { Add(name, std::to_string(number)); }
  void operator()(std::string_view name, NamedEnum auto value) { Add(name, Name(value)); }
  template <typename T>
  void operator()(std::string_view name, const std::optional<T>& value) {
    value ? (*this)(name, *value) : Add(name, "");
  }

  void EndRow();

  // Throws InputError if anything could not be written.
  void Close();

 private:
  void Add(std::string_view name, std::string_view cell);

  std::filesystem::path path_;
  std::ofstream file_;
  std::string row_;
  bool has_header_ = false;
};

}  // namespace filmroom::tables
