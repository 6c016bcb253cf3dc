#include "tracking/smoothing/kalman_filter.h"

#include <algorithm>
#include <cmath>

namespace filmroom::tracking {
namespace {

Eigen::Matrix2d AsMatrix(const Covariance2d& c) {
  return Eigen::Matrix2d{{c.xx, c.xy}, {c.xy, c.yy}};
}

}  // namespace

KalmanFilter::KalmanFilter(Vec2 position, const Covariance2d& position_error, Vec2 velocity)
    : state_(position.x, position.y, velocity.x, velocity.y),
      covariance_(Square(0.5 + Norm(velocity) / 4) * Eigen::Matrix4d::Identity()) {
  covariance_.topLeftCorner<2, 2>() = AsMatrix(position_error);
}

void KalmanFilter::Predict(double step_s, double wander_yd_per_s, double decay_per_s) {
  Eigen::Matrix4d transition = Eigen::Matrix4d::Identity();
  transition.diagonal().tail<2>().setConstant(std::exp(-decay_per_s * step_s));
  transition.diagonal<2>().setConstant(step_s);
  state_ = transition * state_;
  covariance_.diagonal().tail<2>().array() += Square(wander_yd_per_s) * step_s;
  covariance_ = transition * covariance_ * transition.transpose();
}

double KalmanFilter::Update(int first, const Gaussian2d& measured) {
  const Vec2 innovation = measured.mean - Vec2{state_[first], state_[first + 1]};
  const Covariance2d predicted = {covariance_(first, first), covariance_(first, first + 1),
                                  covariance_(first + 1, first + 1)};
  const Covariance2d noise = measured.Covariance();
  // A measurement that is far off is taken to have been a noisy one.
  const double inflation =
      std::max((4 + (predicted + noise).SquaredMahalanobis(innovation)) / 6, 1.0);
  const Eigen::Matrix<double, 4, 2> gain =
      covariance_.middleCols<2>(first) * AsMatrix((predicted + inflation * noise).Inverse());
  state_ += gain * Eigen::Vector2d(innovation.x, innovation.y);
  covariance_ -= gain * covariance_.middleRows<2>(first);
  return (predicted + noise).StudentDensity(innovation);
}

}  // namespace filmroom::tracking
