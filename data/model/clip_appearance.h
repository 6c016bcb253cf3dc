#pragma once

#include <array>
#include <string>
#include <vector>

namespace filmroom {

inline constexpr int kUniformFeatures = 14;

// One player's colors on film: those of the helmet, jersey, trousers and socks, each in Lab, and
// then how much the jersey and the trousers vary in lightness.
struct UniformSample {
  int team = 0;
  std::array<double, kUniformFeatures> colors{};

  friend bool operator==(const UniformSample&, const UniformSample&) = default;
};

// How a clip looks when it is read alone. Clips that look alike are taken to be of one game. It is
// empty for a tracking table.
struct ClipAppearance {
  std::string field;             // its code, unless that is a guess
  std::array<double, 3> turf{};  // Lab
  std::vector<UniformSample> uniforms;
  // The clip alone left no doubt of its camera, yard line and teams, so it can help the others.
  bool is_clear = false;
  // Names the game prior with which it was last read. Empty if it had none.
  std::string prior;

  friend bool operator==(const ClipAppearance&, const ClipAppearance&) = default;
};

}  // namespace filmroom
