#pragma once

#include <Eigen/Core>
#include <opencv2/core.hpp>

#include "data/base/vec2.h"
#include "tracking/association/field_detection.h"
#include "tracking/filter/tracker_options.h"

namespace filmroom::tracking {

// Gaussian2d::SquaredMahalanobis, for an array of places.
template <typename Values>
Values SquaredMahalanobis(const Gaussian2d& gaussian, const Values& x, const Values& y) {
  const Vec2 along = gaussian.along / gaussian.deviation_along;
  const Vec2 across = Perpendicular(gaussian.along) / gaussian.deviation_across;
  const Values dx = x - gaussian.mean.x;
  const Values dy = y - gaussian.mean.y;
  return (dx * along.x + dy * along.y).square() + (dx * across.x + dy * across.y).square();
}

// One player's particles, in field coordinates. Weights are equal between calls.
class ParticleCloud {
 public:
  static constexpr int kParticles = 400;
  using Values = Eigen::Array<double, kParticles, 1>;

  ParticleCloud(Vec2 position, Vec2 velocity, double deviation_yd, uint64_t seed);

  // Moves every particle on by `step_s`, within a runner's limits of speed and acceleration.
  // A player who has gone unseen is taken to be slowing down.
  void Predict(double step_s, bool seen, const MotionModel& model);

  // For each particle, the density of the detection if it is of this player, in 1 / square yards,
  // times how much better his velocity explains its movement than anyone's would.
  Values Likelihood(const FieldDetection& detection) const;

  // Draws a new cloud in proportion to the weights, by systematic resampling.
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
  cv::RNG rng_;  // its ziggurat is several times as fast as std::normal_distribution
};

}  // namespace filmroom::tracking
