#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim_bridge/rush/offense.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// The published formations. Their content, like that of their plays, is our own.
inline constexpr std::array<std::string_view, 4> kDefensiveFormations = {"23", "31", "2222",
                                                                         "2231"};
inline constexpr int kPlaysAFormation = 8;

struct Duty {
  enum class Kind { kRush, kMan, kZone };

  Kind kind = Kind::kRush;
  int man = 0;  // an index into the offense
  Vec2 zone;    // its centre
};

// One defensive play, lined up against one offense.
struct Defense {
  std::string formation;
  std::string play;
  std::vector<Starter> starters;
  std::vector<Duty> duties;  // one for each starter
};

Defense CallDefense(int formation, int play, const std::vector<Starter>& offense);

// `seen` is the state a few ticks ago: a defender reacts late.
Effort Defend(const Duty& duty, const Player& defender, const State& seen, const State& now);

}  // namespace filmroom::rush
