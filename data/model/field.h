#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace filmroom {

// A field under one code of rules. x runs from the back of the left end zone, y from the near
// sideline. All lengths are yards.
struct Field {
  std::string_view code;
  double goal_to_goal = 0;
  double width = 0;
  double end_zone = 0;
  double hash_ticks_from_sideline = 0;  // to the ticks' centers
  double numerals_from_sideline = 0;    // to the numerals' centers
  int players_a_side = 0;
  int downs = 0;
  double try_kick_yd = 0;  // from the goal line

  double left_goal() const { return end_zone; }
  double right_goal() const { return end_zone + goal_to_goal; }
  double length() const { return goal_to_goal + 2 * end_zone; }

  // The y of each row of one-yard ticks, from near to far.
  std::array<double, 4> tick_rows() const;

  friend bool operator==(const Field&, const Field&) = default;
};

// An adult player, upright and in his helmet.
inline constexpr double kAdultHeightYd = 2;
inline constexpr double kTickLengthYd = 2.0 / 3;
inline constexpr int kYardsBetweenLines = 5;

std::span<const Field> KnownFields();
// Those that a picture can tell apart. Away from midfield, 100 by 40 yards looks like 80 by 40.
std::span<const Field> GuessableFields();
std::optional<Field> FindField(std::string_view code);
inline constexpr std::array<int, 4> kSupportedPlayersASide = {8, 9, 11, 12};

// Empty unless the text is one of those.
std::optional<int> PlayersASideIn(std::string_view text);

// With no number, the field keeps the usual one of its code.
inline Field WithPlayers(Field field, std::optional<int> players_a_side) {
  field.players_a_side = players_a_side.value_or(field.players_a_side);
  return field;
}

// The NFL's, for a code that is not known.
inline Field FieldOf(std::string_view code) {
  return FindField(code).value_or(KnownFields().front());
}

}  // namespace filmroom
