#pragma once

// What follows from the order of a breakdown sheet's rows alone. They are typed, so they are taken
// at their word, and need none of the weighing that film does.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/breakdown.h"
#include "data/model/chart.h"
#include "data/model/field.h"

namespace filmroom::labeling {

struct TypedMove {
  int yard_line = 0;  // Hudl's, which is negative in the offense's own half
  std::optional<int> gain;
};

// Hudl counts yard lines from the nearer goal, so a play that crosses midfield shows how long the
// field is, and a line past the 50 is Canadian. Without either, the field is a high school's.
Field FieldOfMoves(std::span<const TypedMove> moves);

struct TypedSnap {
  std::string team;
  std::string series;  // the staff's own label for it, if any
  std::optional<int> number;
  std::optional<int> down;  // 0 for the first of a series
  Kick kick = Kick::kUnknown;
  bool is_try = false;
  bool fumbled = false;
  std::optional<bool> kick_is_good;
  PlayResult result = PlayResult::kNone;      // as far as its own row shows
  PlayResult series_end = PlayResult::kNone;  // which a staff types on a series' last row
};

struct SnapInSeries {
  std::optional<int> series;  // among its team's, from 1; kickoffs and tries are in none
  PlayResult result = PlayResult::kNone;
};

// Divides a game's snaps, which are in order, into series, and says how each series ended. The
// snaps may be those of one team only.
std::vector<SnapInSeries> DivideIntoSeries(std::span<const TypedSnap> snaps, const Field& field);

}  // namespace filmroom::labeling
