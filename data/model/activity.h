#pragma once

#include <array>
#include <string>
#include <string_view>

#include "data/base/enum_names.h"
#include "data/base/vec2.h"

namespace filmroom {

// Rush's eight directions, and standing still. N is downfield and E the offense's right.
enum class Heading { kStop, kN, kNE, kE, kSE, kS, kSW, kW, kNW };
constexpr auto NamesOf(Heading /*tag*/) {
  return std::to_array<std::string_view>({"STOP", "N", "NE", "E", "SE", "S", "SW", "W", "NW"});
}

// A unit vector in the offense's frame: x is lateral and y downfield. Zero for kStop.
Vec2 Along(Heading heading);

// The nearest of the eight directions; kStop for the zero vector.
Heading HeadingOf(Vec2 displacement);

// The heading so many eighths of a turn to the right. kStop stays.
Heading Turned(Heading heading, int eighths);

// With left and right exchanged.
Heading Mirrored(Heading heading);

enum class ActivityKind {
  kStance,
  kRun,  // going somewhere, for a purpose that the next activity shows
  kDropBack,
  kRead,
  kHandOff,
  kPitch,
  kThrow,
  kCarry,
  kRoute,
  kPassBlock,
  kRunBlock,
  kPull,
  kCover,
  kRush,
  kPursue,
  kWatch,
  kFake,  // of a handoff
  kLead,  // blocking for the partner
};
constexpr auto NamesOf(ActivityKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"stance", "run", "drop_back", "read", "hand_off", "pitch", "throw", "carry", "route",
       "pass_block", "run_block", "pull", "cover", "rush", "pursue", "watch", "fake", "lead"});
}

struct Activity {
  ActivityKind kind = ActivityKind::kStance;
  Heading heading = Heading::kStop;
  // The role of the player whom it is directed at, or the name of a defender's zone.
  std::string partner;

  friend bool operator==(const Activity&, const Activity&) = default;
};

// An activity from just after `start_s` up to and including `end_s`.
struct ActivityInterval {
  double start_s = 0;
  double end_s = 0;
  Activity activity;

  friend bool operator==(const ActivityInterval&, const ActivityInterval&) = default;
};

}  // namespace filmroom
