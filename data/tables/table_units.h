#pragma once

// What a tracking table's numbers mean. Players' speeds and the field's extent show when they are
// not yards from a corner at ten frames a second.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/field.h"
#include "data/tables/row_store.h"

namespace filmroom::tables {

enum class LengthUnit { kUnknown, kYard, kMeter, kFoot };
constexpr auto NamesOf(LengthUnit /*tag*/) {
  return std::to_array<std::string_view>({"", "yd", "m", "ft"});
}

// Where x and y are zero: at an end zone's back corner, at its front corner, or at midfield.
enum class TableOrigin { kUnknown, kCorner, kGoalLine, kCenter };
constexpr auto NamesOf(TableOrigin /*tag*/) {
  return std::to_array<std::string_view>({"", "corner", "goal-line", "center"});
}

// What the user has said of a table. The rest is worked out.
struct StatedUnits {
  LengthUnit length = LengthUnit::kUnknown;
  TableOrigin origin = TableOrigin::kUnknown;
  double frames_per_s = 0;

  friend bool operator==(const StatedUnits&, const StatedUnits&) = default;
};

struct TableUnits {
  LengthUnit length = LengthUnit::kYard;
  TableOrigin origin = TableOrigin::kCorner;
  double frame_s = 0.1;
  double clock_unit_s = 1;  // for a table with no frames
};

using PlayRows = std::vector<TrackingRow>;

// Works out the units from a sample of the table's plays. Throws InputError, which names the option
// to give, if the usual ones do not fit and no others are certain.
TableUnits InferUnits(std::span<const PlayRows> plays, const StatedUnits& stated,
                      const Field& field, const std::string& file);

// Converts a play's positions to yards from a corner, and sets its clocks to seconds from its
// start.
PlayRows InYardsAndSeconds(PlayRows rows, const TableUnits& units, const Field& field);

// Says what was converted although the user did not ask. Empty if nothing was.
std::string ConversionText(const TableUnits& units, const StatedUnits& stated);

}  // namespace filmroom::tables
