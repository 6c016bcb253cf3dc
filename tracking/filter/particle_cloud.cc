#include "tracking/filter/particle_cloud.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace filmroom::tracking {
namespace {

constexpr uint64_t kSeedSpread = 0x9E3779B97F4A7C15;  // near seeds would start with like numbers

// The deviation, in x and in y, of the velocities of all the players in a play.
constexpr double kAnyonesSpeedYdPerS = 2.5;
// Optical flow follows somebody else this often.
constexpr double kFlowOutlierChance = 0.2;

// The density is Student's t with four degrees of freedom, because a box that takes in part of a
// neighbor is far off.
template <typename Values>
Values StudentDensity(const Gaussian2d& gaussian, const Values& x, const Values& y) {
  const double area = 2 * std::numbers::pi * gaussian.deviation_along * gaussian.deviation_across;
  return (area * (1 + SquaredMahalanobis(gaussian, x, y) / 4).cube()).inverse();
}

void ClampNorm(ParticleCloud::Values& x, ParticleCloud::Values& y, double max_norm) {
  const ParticleCloud::Values scale = max_norm / (x.square() + y.square()).sqrt().max(max_norm);
  x *= scale;
  y *= scale;
}

}  // namespace

ParticleCloud::ParticleCloud(Vec2 position, Vec2 velocity, double deviation_yd, uint64_t seed)
    : rng_((seed + 1) * kSeedSpread) {
  x_ = position.x + Noise(deviation_yd);
  y_ = position.y + Noise(deviation_yd);
  velocity_x_ = velocity.x + Noise(0.3 + Norm(velocity) / 4);
  velocity_y_ = velocity.y + Noise(0.3 + Norm(velocity) / 4);
}

ParticleCloud::Values ParticleCloud::Noise(double deviation) {
  Values values;
  rng_.fill(cv::Mat1d(1, kParticles, values.data()), cv::RNG::NORMAL, 0, deviation);
  return values;
}

void ParticleCloud::Predict(double step_s, bool seen, const MotionModel& model) {
  Values acceleration_x = Noise(model.acceleration_yd_per_s2);
  Values acceleration_y = Noise(model.acceleration_yd_per_s2);
  ClampNorm(acceleration_x, acceleration_y, model.max_acceleration_yd_per_s2);
  const double kept = seen ? 1 : std::exp(-model.unseen_decay_per_s * std::abs(step_s));
  velocity_x_ = kept * velocity_x_ + step_s * acceleration_x;
  velocity_y_ = kept * velocity_y_ + step_s * acceleration_y;
  ClampNorm(velocity_x_, velocity_y_, model.max_speed_yd_per_s);
  x_ += step_s * velocity_x_ + Noise(model.sway_yd);
  y_ += step_s * velocity_y_ + Noise(model.sway_yd);
}

ParticleCloud::Values ParticleCloud::Likelihood(const FieldDetection& detection) const {
  Values density = StudentDensity(detection.position, x_, y_);
  if (!detection.movement) return density;
  const Gaussian2d& velocity = detection.movement->velocity;
  Gaussian2d anyones = velocity;
  anyones.deviation_along = std::hypot(velocity.deviation_along, kAnyonesSpeedYdPerS);
  anyones.deviation_across = std::hypot(velocity.deviation_across, kAnyonesSpeedYdPerS);
  using One = Eigen::Array<double, 1, 1>;
  const double by_chance = StudentDensity(anyones, One(0.0), One(0.0))[0];
  return density * (kFlowOutlierChance + (1 - kFlowOutlierChance) / by_chance *
                                             StudentDensity(velocity, velocity_x_, velocity_y_));
}

void ParticleCloud::Resample(const Values& weights) {
  const double step = weights.sum() / kParticles;
  if (!(step > 0)) return;
  Eigen::Array<int, kParticles, 1> parents;
  double mark = rng_.uniform(0.0, step);
  double reached = weights[0];
  int parent = 0;
  for (int& chosen : parents) {
    while (reached < mark && parent + 1 < kParticles) reached += weights[++parent];
    chosen = parent;
    mark += step;
  }
  for (Values* values : {&x_, &y_, &velocity_x_, &velocity_y_}) *values = (*values)(parents).eval();
}

double ParticleCloud::Deviation() const {
  return std::sqrt(((x_ - x_.mean()).square() + (y_ - y_.mean()).square()).mean() / 2);
}

}  // namespace filmroom::tracking
