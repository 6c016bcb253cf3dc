#pragma once

// The two ways to control a Rush player (Li et al. 2009, section 2): an action for each tick, or an
// instruction for the whole play.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/enum_names.h"
#include "data/model/activity.h"
#include "data/model/defender_place.h"
#include "data/model/defense.h"
#include "data/model/goal.h"
#include "data/model/percept.h"

namespace filmroom::rush {

// Rush's published field is 100 by 63 yards, with eight players on each side.
inline constexpr double kFieldWidthYd = 63;
inline constexpr int kPlayersPerSide = 8;
inline constexpr std::array<std::string_view, 10> kRoles = {"QB", "RB",  "FB",  "LG",  "C",
                                                            "RG", "LWR", "RWR", "LTE", "RTE"};

inline constexpr std::array<std::string_view, 11> kDefensiveRoles = {
    "DL1", "DL2", "DL3", "LB1", "LB2", "LB3", "CB1", "CB2", "CB3", "S1", "S2"};

inline bool IsLineman(std::string_view role) { return role == "LG" || role == "C" || role == "RG"; }

inline bool IsEligible(std::string_view role) { return role != "QB" && !IsLineman(role); }

// Exchanges LG with RG, LWR with RWR, and LTE with RTE. Any other word stays.
std::string MirroredRole(const std::string& role);

// A player at the snap, in the offense's frame.
struct Starter {
  std::string role;
  Vec2 position;
  Vec2 velocity;  // zero unless he is in motion

  friend bool operator==(const Starter&, const Starter&) = default;
};

enum class Verb {
  kStand,
  kStride,
  kDodge,
  kHitHole,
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
  // The rest are for defenders alone.
  kRushLane,
  kCoverMan,
  kDropTo,
  kFitRun,
  kSpy,
  kPursue,
};
constexpr auto NamesOf(Verb /*tag*/) {
  return std::to_array<std::string_view>({"stand",
                                          "stride",
                                          "dodge",
                                          "hitHole",
                                          "takeBall",
                                          "runWithBall",
                                          "dropBack",
                                          "holdPocket",
                                          "escapePocket",
                                          "lookAt",
                                          "throwTo",
                                          "throwAway",
                                          "passToOpenReceiver",
                                          "handTo",
                                          "pitchTo",
                                          "fakeTo",
                                          "passBlock",
                                          "chipBlock",
                                          "runBlock",
                                          "blockFor",
                                          "rushLane",
                                          "coverMan",
                                          "dropTo",
                                          "fitRun",
                                          "spy",
                                          "pursue"});
}

inline bool IsForDefenders(Verb verb) { return verb >= Verb::kRushLane; }

// What a player does for one tick.
struct Action {
  Verb verb = Verb::kStand;
  Heading heading = Heading::kStop;
  std::string partner;  // a role
  // The speed to work up to along the heading. Without it, his fastest.
  std::optional<double> pace_yd_per_s;
  // If set, this velocity replaces the one that the verb would give.
  std::optional<Vec2> velocity;
  // A defender's lane or landmark. In man coverage, y is how far off he lined up.
  Vec2 spot;
  Leverage leverage = Leverage::kInside;
  Job zone = Job::kUnknown;

  friend bool operator==(const Action&, const Action&) = default;
};

// The player runs through the waypoints, and then repeats one action.
struct Instruction {
  std::vector<Vec2> via;  // relative to his position at the snap
  Action then;

  friend bool operator==(const Instruction&, const Instruction&) = default;
};

// The role of the player whom an action is directed at, or the name of a defender's zone.
std::string PartnerOrZone(const Action& action);

enum class ArgumentKind { kDirection, kRole, kLeverage, kZone, kWidth, kDepth };
std::vector<ArgumentKind> ArgumentsOf(Verb verb);

// Parses words such as `(stride NE)`. Empty if the side has no such action, or an argument is
// invalid.
std::optional<Action> ActionOf(const Goal& words, Side side = Side::kOffense);
Goal WordsOf(const Action& action);

}  // namespace filmroom::rush
