#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "data/base/atomic_file.h"
#include "data/base/enum_names.h"
#include "data/base/output_guard.h"
#include "data/model/goal.h"
#include "data/tables/review_text.h"

namespace filmroom::tables {

// A text as a cell: valid UTF-8, quoted if need be, and never a formula to a spreadsheet.
std::string TextCell(std::string_view text);

// Writes a table a cell at a time. Of the first row it writes the names, and of the rest the
// values. Every member throws InputError if the file cannot be written.
class CsvWriter {
 public:
  // The `guard` is asked at the end of the first row, and must live until then.
  CsvWriter(const std::filesystem::path& path, const OutputGuard& guard);

  void operator()(std::string_view name, std::string_view text) { Add(name, TextCell(text)); }
  void operator()(std::string_view name, const std::string& text) { Add(name, TextCell(text)); }
  void operator()(std::string_view name, const Goal& goal) { (*this)(name, ToText(goal)); }
  void operator()(std::string_view name, std::span<const ReviewFlag> flags) {
    (*this)(name, NoteOf(flags));
  }
  void operator()(std::string_view name, double number);
  void operator()(std::string_view name, int number) { Add(name, std::to_string(number)); }
  void operator()(std::string_view name, NamedEnum auto value) { Add(name, Name(value)); }
  template <typename T>
  void operator()(std::string_view name, const std::optional<T>& value) {
    value ? (*this)(name, *value) : Add(name, "");
  }

  void EndRow();
  // Adds whole rows, as another writer wrote them.
  void AddRows(std::string_view rows);

  const std::filesystem::path& path() const { return path_; }
  // The bytes written so far.
  size_t size() const { return size_; }

  // Until this, any earlier file stays as it was.
  void Close() { file_.Commit(); }

 private:
  void Add(std::string_view name, std::string_view cell);

  std::filesystem::path path_;
  const OutputGuard& guard_;
  AtomicFile file_;
  std::string row_;
  size_t size_ = 0;
  bool has_header_ = false;
};

}  // namespace filmroom::tables
