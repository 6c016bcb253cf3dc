#pragma once

// Reads Rush's data files: the players' traits and the defenses.

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Rush has four published defensive formations, with eight plays each.
inline constexpr int kDefensiveFormations = 4;
inline constexpr int kPlaysPerFormation = 8;

struct Duty {
  enum class Kind { kRush, kMan, kPress, kZone };

  Kind kind = Kind::kRush;
  Vec2 zone;    // the zone's center, or else where he has lined up
  int man = 0;  // an index into the offense, once the defense has lined up
};

struct DefensivePlay {
  std::string name;
  std::vector<Duty> duties;  // one for each starter
};

struct DefensiveFormation {
  std::string name;
  std::vector<Starter> starters;
  std::vector<DefensivePlay> plays;
};

using TraitsByRole = std::map<std::string, Traits, std::less<>>;

struct Rules {
  TraitsByRole traits;
  std::vector<DefensiveFormation> formations;
};

// Both throw InputError, with the file and line, for anything that docs/rush.md does not describe.
TraitsByRole ParseTraits(std::string_view text, const std::string& path);
Rules ReadRules(const std::filesystem::path& traits, const std::filesystem::path& defenses);

}  // namespace filmroom::rush
