#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "data/model/field.h"
#include "data/model/table_roster.h"
#include "data/tables/row_store.h"
#include "data/tables/table_play.h"
#include "data/tables/table_units.h"
#include "data/tables/tracking_layout.h"

namespace filmroom::tables {

struct TrackingReaderOptions {
  StatedUnits units;
  size_t max_rows_in_memory = 2'000'000;  // about 100 MB
  // This is called with the share of the file that has been read.
  std::function<void(double)> on_progress = [](double /*share*/) {};
};

// Whether the file is text, or gzipped text, and so is not film. Throws InputError for a table in a
// binary format.
bool LooksLikeTable(const std::filesystem::path& path);

// Reads a table of player positions, of any size and with its rows in any order.
class TrackingReader {
 public:
  static constexpr size_t kMaxPlays = 500'000;
  static constexpr size_t kMaxRowsInPlay = 500'000;
  static constexpr size_t kMaxNames = 2'000'000;
  static constexpr size_t kMaxIdBytes = 60;

  // Reads the whole file. Throws InputError for a value that cannot be understood, with its row,
  // and for units that do not fit.
  TrackingReader(const std::filesystem::path& path, const Field& field,
                 const TrackingReaderOptions& options = {});

  size_t play_count() const { return plays_.size(); }
  const TableUnits& units() const { return units_; }
  // Those for whom the table has a jersey or a name.
  const std::vector<TablePlayer>& players() const { return players_; }

  // The plays in the order of their ids; empty after the last.
  std::optional<TablePlay> Next();

 private:
  using Cells = std::span<const std::string>;

  void InferUnitsFromSample(const StatedUnits& stated);
  void ReadRow(size_t row, Cells cells);
  void ListPlayer(size_t row, Cells cells, uint32_t player);
  double Measure(size_t row, Cells cells, Column column, std::string_view name) const;
  std::string Id(size_t row, Cells cells, Column column, std::string_view name) const;
  size_t PlayNumber(size_t row, Cells cells);
  uint32_t Intern(size_t row, const std::string& text);
  [[noreturn]] void Fail(size_t row, const std::string& cause) const;

  std::string file_;
  Field field_;
  std::optional<TrackingLayout> layout_;
  RowStore rows_;
  std::map<size_t, PlayRows> sampled_;  // taken from `rows_` to work out the units
  TableUnits units_;
  std::map<std::string, size_t> plays_;
  std::map<std::string, size_t>::const_iterator next_;
  std::unordered_map<std::string, uint32_t> text_numbers_;
  std::vector<std::string> texts_;
  std::vector<TablePlayer> players_;
  std::unordered_set<uint64_t> listed_;  // the interned game and id of each
};

}  // namespace filmroom::tables
