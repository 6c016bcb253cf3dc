#pragma once

#include <array>
#include <string>
#include <string_view>

#include "data/base/enum_names.h"

namespace filmroom {

enum class EventKind {
  kSnap,
  kHandoff,
  kPitch,
  kThrow,
  kCatch,
  kIncompletion,
  kInterception,
  kScramble,
  kSack,
  kTackle,
  kOutOfBounds,
  kTouchdown,
  kFumble,
  kKick,
  kPlayAction,
};
constexpr auto NamesOf(EventKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"snap", "handoff", "pitch", "throw", "catch", "incompletion", "interception", "scramble",
       "sack", "tackle", "out_of_bounds", "touchdown", "fumble", "kick", "play_action"});
}

// Something that happened to the ball.
struct Event {
  double time_s = 0;
  EventKind kind = EventKind::kSnap;
  std::string player;  // who has the ball afterwards, or was thrown it; empty if unknown

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace filmroom
