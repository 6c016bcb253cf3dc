#pragma once

#include <array>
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
  // The rest are of the defense.
  kFront,
  kBox,
  kShell,
  kCorners,
  kBlitz,
  kCoverage,
  kTechnique,
  kJob,
};
constexpr auto NamesOf(CorrectionKind /*tag*/) {
  return std::to_array<std::string_view>({"swap",      "role",  "route",     "carrier",   "outcome",
                                          "snap",      "line",  "direction", "mark",      "jersey",
                                          "formation", "call",  "down",      "distance",  "points",
                                          "confirm",   "gain",  "front",     "box",       "shell",
                                          "corners",   "blitz", "coverage",  "technique", "job"});
}

inline bool IsOfDefense(CorrectionKind fix) { return fix >= CorrectionKind::kFront; }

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
