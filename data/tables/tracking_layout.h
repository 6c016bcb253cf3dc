#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace filmroom::tables {

enum class Column {
  kGame,
  kPlay,
  kPlayer,
  kName,
  kFrame,
  kTime,
  kTeam,
  kX,
  kY,
  kEvent,
  kPosition,
  kRole,
  kJersey,
  kObserved
};

// The separator, header row and column positions of a tracking table.
class TrackingLayout {
 public:
  // Finds the header among the first rows of `opening`, under any usual separator.
  // Throws InputError, naming the columns that are missing, if there is none.
  static TrackingLayout Find(std::string_view opening, const std::string& file);

  // Says why a text that belongs with tracking tables is not read: it is a list of games or
  // players, or another of our own exports. Empty for any other text.
  static std::string SideTableKind(std::string_view opening);

  char separator() const { return separator_; }
  size_t header_row() const { return header_row_; }
  bool Has(Column column) const { return places_[static_cast<size_t>(column)].has_value(); }

  // Empty if the table has no such column, or the row is short.
  std::string_view Cell(std::span<const std::string> cells, Column column) const;

  // Whether the row is the header again, as where files have been joined.
  bool IsHeader(std::span<const std::string> cells) const;

 private:
  TrackingLayout() = default;
  TrackingLayout(char separator, size_t row, std::span<const std::string> header);

  // The needed columns that are absent, in words.
  std::string Missing() const;

  char separator_ = ',';
  size_t header_row_ = 0;
  std::array<std::optional<size_t>, static_cast<size_t>(Column::kObserved) + 1> places_;
};

}  // namespace filmroom::tables
