#pragma once

// What a staff knows of its plays that film does not show.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/correction.h"

namespace filmroom {

// A breakdown sheet as it was typed.
struct Sheet {
  std::string path;  // in full
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;  // each as wide as the header
  std::vector<std::string> unread_tabs;        // of its workbook, that have a breakdown too

  friend bool operator==(const Sheet&, const Sheet&) = default;
};

enum class PlayMark { kNone, kFumble, kPenalty, kNoPlay, kKick };
constexpr auto NamesOf(PlayMark /*tag*/) {
  return std::to_array<std::string_view>({"", "fumble", "penalty", "no-play", "kick"});
}

// What a snap did for its series.
enum class PlayResult {
  kNone,
  kFirstDown,
  kPenalty,
  kTouchdown,
  kFieldGoal,
  kMissedFieldGoal,
  kPunt,
  kDowns,
  kInterception,
  kFumble,
  kSafety,
};
constexpr auto NamesOf(PlayResult /*tag*/) {
  return std::to_array<std::string_view>({"", "first_down", "penalty", "touchdown", "field_goal",
                                          "missed_field_goal", "punt", "downs", "interception",
                                          "fumble", "safety"});
}
constexpr bool EndsSeries(PlayResult result) { return result >= PlayResult::kTouchdown; }

// Where a fact comes from. Each overrules those before it.
enum class Source { kNone, kClip, kGame, kSheet, kCoach };
constexpr auto NamesOf(Source /*tag*/) {
  return std::to_array<std::string_view>({"", "clip", "game", "sheet", "coach"});
}

// What a play's game, sheet and corrections say of it. It is worked out when plays are listed.
struct Tags {
  std::string game;
  std::optional<int> number;
  std::string team;  // the offense
  std::string opponent;
  std::string odk;  // after any flip
  std::optional<int> down;
  std::optional<int> distance;
  std::string quarter;
  std::string staff_formation;
  std::string staff_play;
  std::string carried;    // which of those two names came from a play that looks the same
  bool reviewed = false;  // whether a person has confirmed it
  PlayMark mark = PlayMark::kNone;
  std::optional<int> series;  // among its team's in the game, from 1
  PlayResult result = PlayResult::kNone;
  Source down_source = Source::kNone;
  Source outcome_source = Source::kNone;
  Source gain_source = Source::kNone;
  // The staff's own words, from a correction or a sheet. The chart has filmroom's.
  std::string staff_backfield;
  std::string staff_motion;   // "none" if there was none
  std::string staff_carrier;  // usually a jersey number
  std::string staff_front;
  std::string staff_coverage;
  std::string staff_blitz;  // "none" if there was none
  TypedFacts typed;         // by the coach
  bool row_only = false;    // whether it is a sheet's row with no film, and so has no tracks

  friend bool operator==(const Tags&, const Tags&) = default;
};

}  // namespace filmroom
