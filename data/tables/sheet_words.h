#pragma once

// The words in which a staff types what was run and how it went. Each function gives nothing for a
// cell that it does not understand.

#include <optional>
#include <string>
#include <string_view>

#include "data/model/breakdown.h"
#include "data/model/chart.h"

namespace filmroom::tables {

struct TypedPlayType {
  PlayType type = PlayType::kUnknown;
  Kick kick = Kick::kUnknown;
  bool received = false;  // whether the other team kicks, as in `KO Rec` or `FG Block`
  bool two_point_try = false;
};

// Reads PLAY TYPE: `Run`, `Pass`, `KO Rec`, `Punt`, `XP Block`, `2 Pt.`.
TypedPlayType PlayTypeIn(std::string_view cell);

struct TypedResult {
  Outcome outcome = Outcome::kUnknown;
  bool touchdown = false;  // by the offense
  bool defense_scored = false;
  bool fumble = false;
  bool penalty = false;      // that took the place of the play
  std::optional<bool> good;  // of a kick at goal

  friend bool operator==(const TypedResult&, const TypedResult&) = default;
};

// Reads RESULT: `Rush`, `Complete, TD`, `Sack, Fumble, Def TD`, `Penalty`, `No Good`.
TypedResult ResultIn(std::string_view cell);

// Whether a PLAY TYPE or a RESULT is a timeout or the like.
bool IsStoppage(std::string_view cell);

// Reads SERIES END: `TD`, `PUNT`, `DOWNS`, `INT`, `MISSED FG`.
PlayResult SeriesEndIn(std::string_view cell);

// Reads `L`, `Rt`, `Middle` or `BAL`.
Flank FlankIn(std::string_view cell);

// Reads a gap's letter, as in `B` or `C gap`. Whatever is outside the D gap counts as D.
std::string GapIn(std::string_view cell);

// Reads a pass zone in filmroom's words, such as `short left`, or as `Deep R`.
std::string PassZoneIn(std::string_view cell);
// Reads a zone's number on a hit chart of three rows, with 1 short left and 9 deep right.
std::string NumberedPassZoneIn(std::string_view cell);

// `PAP`, `BOOT` and `PA POCKET` are play action, and `5 STEP` and `DROPBACK` are not.
std::optional<bool> PlayActionIn(std::string_view cell);

// Whether a cell of a column such as MOTION or BLITZ says that there was none.
bool SaysNone(std::string_view cell);

}  // namespace filmroom::tables
