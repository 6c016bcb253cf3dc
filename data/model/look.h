#pragma once

#include <array>
#include <string>
#include <vector>

namespace filmroom {

inline constexpr int kKitMeasures = 14;

// One player's colours on film: those of the helmet, jersey, trousers and socks, each in Lab, and
// then how much the jersey and the trousers vary in lightness.
struct Kit {
  int team = 0;
  std::array<double, kKitMeasures> colours{};

  friend bool operator==(const Kit&, const Kit&) = default;
};

// How a clip looks when it is read alone, by which the clips of one game are known. Empty for a
// tracking table.
struct Look {
  std::string field;             // its code, unless that is a guess
  std::array<double, 3> turf{};  // Lab
  std::vector<Kit> kits;
  // The clip alone left no doubt of its camera, yard line and teams, so it can help the others.
  bool is_clear = false;
  // Names the help with which it was last read. Empty if it had none.
  std::string help;

  friend bool operator==(const Look&, const Look&) = default;
};

}  // namespace filmroom
