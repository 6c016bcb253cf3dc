#pragma once

// A play as a coach draws it. Places are in the offense's frame: x is yards to its right of the
// ball, and y yards past the line.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/vec2.h"
#include "data/model/role.h"

namespace filmroom {

// What a man's line means. The last three are for defenders.
enum class DrawnJob { kNone, kRoute, kBlock, kPassBlock, kPull, kScreenBlock, kRush, kMan, kZone };
constexpr auto NamesOf(DrawnJob /*tag*/) {
  return std::to_array<std::string_view>(
      {"", "route", "block", "pass_block", "pull", "screen_block", "rush", "man", "zone"});
}

inline bool IsBlock(DrawnJob job) {
  return job >= DrawnJob::kBlock && job <= DrawnJob::kScreenBlock;
}

// How the ball gets from the quarterback to another man.
enum class Delivery { kNone, kHandoff, kPitch, kPass, kScreen };
constexpr auto NamesOf(Delivery /*tag*/) {
  return std::to_array<std::string_view>({"", "handoff", "pitch", "pass", "screen"});
}

struct DrawnPlayer {
  // It is unique on his side. Only QB and the linemen's LT, LG, C, RG and RT have a meaning.
  std::string role;
  std::string letter;
  Vec2 place;  // where he lines up
  std::string jersey;
  std::vector<Vec2> motion;  // the corners of his path from there, before the snap
  DrawnJob job = DrawnJob::kNone;
  std::vector<Vec2> path;  // the corners of his path after the snap; none if he has no job
  // The role of the opponent whom he blocks or covers. That man's place replaces the last corner.
  std::string target;
  bool unseen = false;  // whether the film did not show him at the snap

  bool is_lineman() const { return IsOffensiveLineRole(role); }
  bool is_eligible() const { return role != "QB" && !is_lineman(); }
  Vec2 at_snap() const { return motion.empty() ? place : motion.back(); }

  friend bool operator==(const DrawnPlayer&, const DrawnPlayer&) = default;
};

struct Drawing {
  std::string field;          // its code
  double ball_from_left = 0;  // yards from the sideline on the offense's left
  std::vector<DrawnPlayer> offense;
  std::vector<DrawnPlayer> defense;  // as many as the offense, or none
  std::string ball_to;               // a role; QB if he keeps it, and empty if it is not said
  Delivery delivery = Delivery::kNone;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

inline constexpr size_t kMaxDrawnCorners = 12;

// Null if nobody has the role.
const DrawnPlayer* FindDrawn(std::span<const DrawnPlayer> side, std::string_view role);

// A man's path from where he is at the snap, to his target among the opponents if he has one.
std::vector<Vec2> DrawnCourse(const DrawnPlayer& player, std::span<const DrawnPlayer> opponents);

struct DrawnExchange {
  Vec2 from;  // where the quarterback gives up the ball
  Vec2 to;    // where it is taken
};

// Empty unless the ball goes to another man than the quarterback.
std::optional<DrawnExchange> ExchangeIn(const Drawing& drawing);

// Exchanges left and right. Roles and letters stay with their men.
void Flip(Drawing& drawing);

// Says what keeps a drawing from being stored or shown. Empty if nothing does.
std::string FaultInDrawing(const Drawing& drawing);

}  // namespace filmroom
