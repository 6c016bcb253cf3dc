#pragma once

// What a player can see of a play when he makes a choice. Motion is measured by backward
// differences of positions, so nothing of the future shows, and film and a game look alike.

#include <string>
#include <string_view>
#include <vector>

#include "data/model/percept.h"

namespace filmroom::sim_bridge {

struct RolePath {
  std::string role;
  std::vector<Vec2> path;  // one position a tick, from the snap

  // Before the snap he is where he started, and after the last tick where he ended.
  Vec2 At(int tick) const;
};

// The paths of a play so far.
struct PlayPaths {
  std::vector<RolePath> offense;
  std::vector<RolePath> defense;

  // Adds the next tick. Players are known by their roles, and one who is missing stays put.
  void Add(const PerceptualState& state);
};

struct Body {
  std::string_view role;
  Vec2 start;
  Vec2 position;
  Vec2 velocity;
  Vec2 acceleration;

  Vec2 After(double seconds) const { return position + seconds * velocity; }
};

// Every player at one tick. It refers to the roles in the paths.
struct Moment {
  Moment(const PlayPaths& paths, int at_tick);

  // An offensive player; null if there is none.
  const Body* Find(std::string_view role) const;
  // The defender with the lowest cost. There must be a defender.
  const Body& BestDefender(const auto& cost) const {
    return *std::ranges::min_element(defense, {}, cost);
  }

  int tick;
  std::vector<Body> offense;
  std::vector<Body> defense;
};

// This knows the roles both of film and of Rush.
bool IsBackOrReceiver(std::string_view role);

}  // namespace filmroom::sim_bridge
