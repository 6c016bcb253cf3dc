#pragma once

// A Kalman filter with a nearly constant velocity, made robust by Student's t innovations. It gives
// the likelihood of a run of observations, by which rival identities are compared.

#include <Eigen/Core>

#include "data/base/gaussian2d.h"

namespace filmroom::tracking {

class KalmanFilter {
 public:
  KalmanFilter(Vec2 position, const Covariance2d& position_error, Vec2 velocity);

  // In a second, the velocity wanders by `wander_yd_per_s` and shrinks by the factor
  // e^-`decay_per_s`.
  void Predict(double step_s, double wander_yd_per_s, double decay_per_s);

  // Each returns the density of the measurement before the update.
  double UpdatePosition(const Gaussian2d& measured) { return Update(0, measured); }
  double UpdateVelocity(const Gaussian2d& measured) { return Update(2, measured); }

  Vec2 position() const { return {state_[0], state_[1]}; }

 private:
  double Update(int first, const Gaussian2d& measured);

  Eigen::Vector4d state_;  // the position, then the velocity
  Eigen::Matrix4d covariance_;
};

}  // namespace filmroom::tracking
