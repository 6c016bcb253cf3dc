#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "data/base/enum_names.h"
#include "data/base/vec2.h"

namespace filmroom {

// What a person can say of a play. docs/corrections.md gives the values that each takes.
enum class CorrectionKind {
  kSwap,
  kRole,
  kRoute,
  kCarrier,
  kOutcome,
  kSnap,
  kLine,
  kDirection,
  kMark,
  kJersey,
  kFormation,
  kCall,
  kDown,
  kDistance,
  kPoints,
  kConfirm,
  kGain,
  // These are of the defense.
  kFront,
  kBox,
  kShell,
  kCorners,
  kBlitz,
  kCoverage,
  kTechnique,
  kJob,
  // Facts that are typed, and stand whatever the tracks show.
  kType,
  kTouchdown,
  kKick,
  kHash,
  kQuarter,
  kPersonnel,
  kBackfield,
  kReceivers,
  kStrength,
  kMotion,
  kPlayAction,
  kSide,
  kGap,
  kPassZone,
  kCarrierJersey,
  kFrontCall,
  kCoverageCall,
  kBlitzCall,
  kOffense,
  // Edits of the tracks.
  kNotAPlayer,
  kAddPlayer,
  kMovePlayer,
  kBall,
  kEnd,
};
constexpr auto NamesOf(CorrectionKind /*tag*/) {
  // clang-format off
  return std::to_array<std::string_view>({
      "swap", "role", "route", "carrier", "outcome", "snap", "line", "direction", "mark", "jersey",
      "formation", "call", "down", "distance", "points", "confirm", "gain", "front", "box", "shell",
      "corners", "blitz", "coverage", "technique", "job", "type", "touchdown", "kick", "hash",
      "quarter", "personnel", "backfield", "receivers", "strength", "motion", "play-action", "side",
      "gap", "pass-zone", "carrier-jersey", "front-call", "coverage-call", "blitz-call", "offense",
      "not-a-player", "add-player", "move-player", "ball", "end",
  });
  // clang-format on
}

inline bool IsOfDefense(CorrectionKind fix) {
  return fix >= CorrectionKind::kFront && fix <= CorrectionKind::kJob;
}

// Facts of a whole play as a coach or a sheet gives them, each in the form that its correction
// takes.
using TypedFacts = std::map<CorrectionKind, std::string>;

// A player, in terms that still find him after his film has been read again under other ids.
struct Mention {
  std::string player;
  double time_s = 0;
  Vec2 from_middle;  // of all the players, at that time

  friend bool operator==(const Mention&, const Mention&) = default;
};

struct Correction {
  int edit = 0;  // corrections that were made together share a number, and are undone together
  CorrectionKind fix = CorrectionKind::kConfirm;
  Mention player;
  Mention other;
  double time_s = 0;
  std::string value;

  friend bool operator==(const Correction&, const Correction&) = default;
};

}  // namespace filmroom
