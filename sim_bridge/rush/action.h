#pragma once

// What Rush can be told: an action for each tick, or an instruction for the whole play.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/activity.h"
#include "data/model/goal.h"
#include "data/model/names.h"

namespace filmroom::rush {

// Published: a field of 100 by 63 yards, and eight a side.
inline constexpr double kFieldWidthYd = 63;
inline constexpr int kPlayersASide = 8;
inline constexpr std::array<std::string_view, 10> kRoles = {"QB", "RB",  "FB",  "LG",  "C",
                                                            "RG", "LWR", "RWR", "LTE", "RTE"};

inline bool IsLineman(std::string_view role) { return role == "LG" || role == "C" || role == "RG"; }

// A player at the snap, in the offense's frame.
struct Starter {
  std::string role;
  Vec2 position;
  Vec2 velocity;  // of a man in motion

  friend bool operator==(const Starter&, const Starter&) = default;
};

enum class Verb {
  kStand,
  kStride,
  kDodge,
  kTakeBall,
  kRunWithBall,
  kDropBack,
  kHoldPocket,
  kEscapePocket,
  kLookAt,
  kThrowTo,
  kThrowAway,
  kPassToOpenReceiver,
  kHandTo,
  kPitchTo,
  kFakeTo,
  kPassBlock,
  kChipBlock,
  kRunBlock,
  kBlockFor,
};
constexpr auto NamesOf(Verb /*tag*/) {
  return std::to_array<std::string_view>(
      {"stand", "stride", "dodge", "takeBall", "runWithBall", "dropBack", "holdPocket",
       "escapePocket", "lookAt", "throwTo", "throwAway", "passToOpenReceiver", "handTo", "pitchTo",
       "fakeTo", "passBlock", "chipBlock", "runBlock", "blockFor"});
}

// What a player does for one tick.
struct Action {
  Verb verb = Verb::kStand;
  Heading heading = Heading::kStop;
  std::string partner;  // a role
  // The speed to work up to along the heading. Without it, his fastest.
  std::optional<double> pace_yd_per_s;
  // Where he wants to go, in place of where the verb would take him.
  std::optional<Vec2> velocity;

  friend bool operator==(const Action&, const Action&) = default;
};

// Go through some points, and then keep on with one action.
struct Instruction {
  std::vector<Vec2> via;  // from his own place at the snap
  Action then;

  friend bool operator==(const Instruction&, const Instruction&) = default;
};

// From words such as `(stride NE)`. Empty if Rush has no such action, or the argument does not
// suit.
std::optional<Action> ActionOf(const Goal& words);
Goal WordsOf(const Action& action);

}  // namespace filmroom::rush
