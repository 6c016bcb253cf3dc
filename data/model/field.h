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
  double hash_ticks_from_sideline = 0;  // to the ticks' centres
  double numerals_from_sideline = 0;    // to the numerals' centres
  int players_a_side = 0;

  double left_goal() const { return end_zone; }
  double right_goal() const { return end_zone + goal_to_goal; }
  double length() const { return goal_to_goal + 2 * end_zone; }

  // The y of each row of one-yard ticks, from near to far.
  std::array<double, 4> tick_rows() const;
};

inline constexpr double kTickLengthYd = 2.0 / 3;
inline constexpr int kYardsBetweenLines = 5;

std::span<const Field> KnownFields();
std::optional<Field> FindField(std::string_view code);
// The NFL's, for a code that is not known.
inline Field FieldOf(std::string_view code) {
  return FindField(code).value_or(KnownFields().front());
}

}  // namespace filmroom
