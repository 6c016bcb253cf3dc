#pragma once

#include <random>

namespace filmroom {

// Draws from a uniform distribution.
inline double Between(double low, double high, std::mt19937& rng) {
  return std::uniform_real_distribution(low, high)(rng);
}

// Draws from a normal distribution about zero.
inline double Noise(double deviation, std::mt19937& rng) {
  return deviation * std::normal_distribution()(rng);
}

}  // namespace filmroom
