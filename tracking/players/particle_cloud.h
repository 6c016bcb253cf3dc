#pragma once

#include <Eigen/Core>
#include <opencv2/core.hpp>

#include "data/model/vec2.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// Measured::Surprise, for an array of places.
template <typename Values>
Values Surprises(const Measured& measured, const Values& x, const Values& y) {
  const Vec2 along = measured.along / measured.deviation_along;
  const Vec2 across = Perpendicular(measured.along) / measured.deviation_across;
  const Values dx = x - measured.value.x;
  const Values dy = y - measured.value.y;
  return (dx * along.x + dy * along.y).square() + (dx * across.x + dy * across.y).square();
}

// One player's particles, in field coordinates. Weights are equal between calls.
class ParticleCloud {
 public:
  static constexpr int kParticles = 400;
  using Values = Eigen::Array<double, kParticles, 1>;

  ParticleCloud(Vec2 position, Vec2 velocity, double deviation_yd, unsigned seed);

  // Moves every particle on by `step_s`, within a runner's limits of speed and acceleration.
  // A player who has gone unseen is taken to be slowing down.
  void Predict(double step_s, bool seen);

  // For each particle, the density of the sighting if it is of this player, in 1 / square yards,
  // times how much better his velocity explains its movement than anyone's would.
  Values Likelihood(const Sighting& sighting) const;

  // Draws a new cloud in proportion to the weights.
  void Resample(const Values& weights);

  const Values& x() const { return x_; }
  const Values& y() const { return y_; }
  Vec2 At(int particle) const { return {x_[particle], y_[particle]}; }
  Vec2 Mean() const { return {x_.mean(), y_.mean()}; }
  double Deviation() const;

 private:
  Values Noise(double deviation);

  Values x_;
  Values y_;
  Values velocity_x_;
  Values velocity_y_;
  cv::RNG dice_;  // its ziggurat is several times as fast as std::normal_distribution
};

}  // namespace filmroom::tracking
