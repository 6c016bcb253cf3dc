#pragma once

// Scripted teachers, each of whom plays one call by a rule that is in no knowledge file.

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>

#include "data/base/enum_names.h"

namespace filmroom {

enum class Lesson {
  kOptionRoute,  // the slot breaks away from his man's leverage
  kZoneRead,     // the quarterback keeps the ball if the end crashes
  kHotThrow,     // he throws to the slot at once if a linebacker blitzes
  kSitDown,      // the slot sits down if his man drops, and otherwise runs across
  kRunPass,      // the quarterback throws behind a linebacker who comes up, and otherwise gives
  kCornerRead,   // he throws the flat if the corner drops, and otherwise over him
  kCutback,      // the back cuts back if the middle linebacker flows fast
  kTakeOff,      // the quarterback runs if the middle linebacker leaves, and otherwise throws
};
constexpr auto NamesOf(Lesson /*tag*/) {
  return std::to_array<std::string_view>({"option_route", "zone_read", "hot_throw", "sit_down",
                                          "run_pass", "corner_read", "cutback", "take_off"});
}

struct Teacher {
  Lesson lesson = Lesson::kOptionRoute;
  bool opposite = false;  // whether he does the other thing every time
  uint32_t seed = 1;
  bool tracks_ball = true;
};

// A tracking table of his downs, with no events. About a third are run to the other side.
std::string TableOfDowns(const Teacher& teacher, int downs);

// Runs the export's design of those downs, in a bare host and against new defenses. Returns the
// share of downs in which it chooses as the teacher would.
double ShareChosenAsTaught(const Teacher& teacher, const std::filesystem::path& playbook,
                           int downs);

}  // namespace filmroom
