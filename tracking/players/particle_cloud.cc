#include "tracking/players/particle_cloud.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace filmroom::tracking {
namespace {

constexpr uint64_t kSeedSpread = 0x9E3779B97F4A7C15;  // near seeds would start with like numbers

constexpr double kTopSpeedYdPerS = 11;
constexpr double kUsualAccelerationYdPerS2 = 5.5;
constexpr double kTopAccelerationYdPerS2 = 14;
// A box's centre wanders about the player as he leans and strides.
constexpr double kSwayYd = 0.06;
constexpr double kUnseenSlowingPerS = 0.9;

// The deviation, in x and in y, of the velocities of all the players in a play.
constexpr double kAnyonesSpeedYdPerS = 2.5;
// Optical flow follows somebody else this often.
constexpr double kFlowMistakes = 0.2;

// Student's t with four degrees of freedom: a box that takes in part of a neighbour is far off.
template <typename Values>
Values Density(const Measured& measured, const Values& x, const Values& y) {
  const double area = 2 * std::numbers::pi * measured.deviation_along * measured.deviation_across;
  return (area * (1 + Surprises(measured, x, y) / 4).cube()).inverse();
}

void Limit(ParticleCloud::Values& x, ParticleCloud::Values& y, double most) {
  const ParticleCloud::Values scale = most / (x.square() + y.square()).sqrt().max(most);
  x *= scale;
  y *= scale;
}

}  // namespace

ParticleCloud::ParticleCloud(Vec2 position, Vec2 velocity, double deviation_yd, unsigned seed)
    : dice_((seed + 1) * kSeedSpread) {
  x_ = position.x + Noise(deviation_yd);
  y_ = position.y + Noise(deviation_yd);
  velocity_x_ = velocity.x + Noise(0.3 + Norm(velocity) / 4);
  velocity_y_ = velocity.y + Noise(0.3 + Norm(velocity) / 4);
}

ParticleCloud::Values ParticleCloud::Noise(double deviation) {
  Values values;
  dice_.fill(cv::Mat1d(1, kParticles, values.data()), cv::RNG::NORMAL, 0, deviation);
  return values;
}

void ParticleCloud::Predict(double step_s, bool seen) {
  Values acceleration_x = Noise(kUsualAccelerationYdPerS2);
  Values acceleration_y = Noise(kUsualAccelerationYdPerS2);
  Limit(acceleration_x, acceleration_y, kTopAccelerationYdPerS2);
  const double kept = seen ? 1 : std::exp(-kUnseenSlowingPerS * std::abs(step_s));
  velocity_x_ = kept * velocity_x_ + step_s * acceleration_x;
  velocity_y_ = kept * velocity_y_ + step_s * acceleration_y;
  Limit(velocity_x_, velocity_y_, kTopSpeedYdPerS);
  x_ += step_s * velocity_x_ + Noise(kSwayYd);
  y_ += step_s * velocity_y_ + Noise(kSwayYd);
}

ParticleCloud::Values ParticleCloud::Likelihood(const Sighting& sighting) const {
  Values density = Density(sighting.position, x_, y_);
  if (!sighting.movement) return density;
  const Measured& velocity = sighting.movement->velocity;
  Measured anyones = velocity;
  anyones.deviation_along = std::hypot(velocity.deviation_along, kAnyonesSpeedYdPerS);
  anyones.deviation_across = std::hypot(velocity.deviation_across, kAnyonesSpeedYdPerS);
  using One = Eigen::Array<double, 1, 1>;
  const double by_chance = Density(anyones, One(0.0), One(0.0))[0];
  return density * (kFlowMistakes +
                    (1 - kFlowMistakes) / by_chance * Density(velocity, velocity_x_, velocity_y_));
}

// Systematic resampling, which adds the least noise.
void ParticleCloud::Resample(const Values& weights) {
  const double step = weights.sum() / kParticles;
  if (!(step > 0)) return;
  Eigen::Array<int, kParticles, 1> parents;
  double mark = dice_.uniform(0.0, step);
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
