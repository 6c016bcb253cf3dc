#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "data/model/field.h"
#include "data/tables/row_store.h"
#include "data/tables/table_play.h"
#include "data/tables/tracking_layout.h"

namespace filmroom::tables {

struct TrackingReaderOptions {
  size_t most_rows_in_memory = 2'000'000;  // about 100 MB
  // Told the share of the file that has been read.
  std::function<void(double)> on_progress = [](double /*share*/) {};
};

// Whether the file is text, or gzipped text, and so no film.
bool LooksLikeTable(const std::filesystem::path& path);

// Reads a table of player positions, of any size and with its rows in any order.
class TrackingReader {
 public:
  static constexpr size_t kMostPlays = 500'000;
  static constexpr size_t kMostRowsInPlay = 500'000;
  static constexpr size_t kMostNames = 2'000'000;
  static constexpr size_t kMostIdBytes = 60;

  // Reads the whole file. Throws InputError, with the row, for a value that cannot be understood.
  TrackingReader(const std::filesystem::path& path, const Field& field,
                 const TrackingReaderOptions& options = {});

  size_t play_count() const { return plays_.size(); }

  // The plays in the order of their ids; empty after the last.
  std::optional<TablePlay> Next();

 private:
  using Cells = std::span<const std::string>;

  void ReadRow(size_t row, Cells cells);
  double Measure(size_t row, Cells cells, Column column, std::string_view name) const;
  std::string Id(size_t row, Cells cells, Column column, std::string_view name) const;
  size_t PlayNumber(size_t row, Cells cells);
  uint32_t Intern(size_t row, const std::string& text);
  [[noreturn]] void Fail(size_t row, const std::string& cause) const;

  std::string file_;
  Field field_;
  std::optional<TrackingLayout> layout_;
  RowStore rows_;
  std::map<std::string, size_t> plays_;
  std::map<std::string, size_t>::const_iterator next_;
  std::unordered_map<std::string, uint32_t> text_numbers_;
  std::vector<std::string> texts_;
};

}  // namespace filmroom::tables
