#include "data/model/field.h"
#include <string>

namespace filmroom {
namespace {

constexpr double kAmericanWidth = 160.0 / 3;

// From the 2020-21 rule books. On American fields a tick's center lies a foot nearer the sideline
// than the hash distance; on Canadian ones it lies just inside.
constexpr std::array<Field, 7> kFields = {{
    {"nfl", 100, kAmericanWidth, 10, 69.75 / 3, 13, 11, 4, 15},
    {"ncaa", 100, kAmericanWidth, 10, 59.0 / 3, 8, 11, 4, 3},
    {"nfhs", 100, kAmericanWidth, 10, 157.0 / 9, 8, 11, 4, 3},
    {"nfhs8", 80, 40, 10, 44.0 / 3, 6, 8, 4, 3},
    {"cfl", 110, 65, 20, 24.4, 11, 12, 3, 5},
    {"cfl2022", 110, 65, 20, 28.3, 11, 12, 3, 25},
    {"nfhs100x40", 100, 40, 10, 44.0 / 3, 6, 8, 4, 3},
}};

// Sideline ticks start four inches inside the line.
constexpr double kSidelineTicksYd = 1.0 / 9 + kTickLengthYd / 2;

}  // namespace

std::array<double, 4> Field::tick_rows() const {
  return {kSidelineTicksYd, hash_ticks_from_sideline, width - hash_ticks_from_sideline,
          width - kSidelineTicksYd};
}

std::span<const Field> KnownFields() { return kFields; }

std::span<const Field> GuessableFields() { return KnownFields().first(kFields.size() - 1); }

std::optional<int> PlayersASideIn(std::string_view text) {
  for (const int players : kSupportedPlayersASide) {
    if (text == std::to_string(players)) return players;
  }
  return std::nullopt;
}

std::optional<Field> FindField(std::string_view code) {
  for (const Field& field : kFields) {
    if (field.code == code) return field;
  }
  return std::nullopt;
}

}  // namespace filmroom
