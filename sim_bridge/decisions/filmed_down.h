#pragma once

// The part of a charted play that choices and designs are learned from. It is small enough that a
// whole library's can be held in memory.

#include <optional>
#include <string>
#include <vector>

#include "data/model/play.h"
#include "sim_bridge/playbook/moment.h"

namespace filmroom::sim_bridge {

// What the quarterback did with the ball.
enum class Exchange { kGive, kKeep, kThrow, kThrowAway, kScramble, kSack };

struct FilmedDown {
  std::string id;
  std::string team;
  std::string call;                         // the staff's name for it, if any
  std::vector<PlayerChart> players;         // the offense, in the order of `paths.offense`
  std::vector<std::vector<int>> leg_ticks;  // when each began each leg of his route or track
  std::vector<Vec2> snap_velocities;
  PlayPaths paths;
  std::vector<BallPercept> ball;  // one a tick

  Exchange exchange = Exchange::kSack;
  size_t quarterback = 0;
  size_t ball_player = 0;  // who ran with the ball or was thrown it; else the quarterback
  // The first tick without the ball, or that at which a scramble began. Else it is the play's last.
  int release_tick = 0;
  bool lost_yards = false;

  bool is_run() const { return exchange == Exchange::kGive || exchange == Exchange::kKeep; }
  // The ball never left the quarterback, and he went down behind the line.
  bool is_broken() const { return ball_player == quarterback && lost_yards; }
};

// The first tick from `from_tick` on at which a player has reached the line, or else his last.
int CrossingTick(const RolePath& player, int from_tick);

// A confirmed play may stay in review for want of a yard line, which no choice depends on.
inline bool AwaitsReview(const Play& play) {
  return play.review.status != Status::kOk && !play.tags.reviewed;
}

// Empty for a play that teaches no decision: one in review, a fumble or a penalty, or one that was
// not charted in full.
std::optional<FilmedDown> FilmedDownOf(const Play& play);

// The down flipped left for right. The players keep their roles.
FilmedDown Mirrored(FilmedDown down);

// The down with its offense in a new order and with the `model`'s roles: player `order[i]` takes
// the place of the model's player i.
FilmedDown InRolesOf(const FilmedDown& model, const FilmedDown& down,
                     const std::vector<int>& order);

// The offense as a charted play, which can be mapped to Rush.
ChartedPlay AsCharted(const FilmedDown& down);

}  // namespace filmroom::sim_bridge
