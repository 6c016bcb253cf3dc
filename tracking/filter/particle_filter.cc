#include "tracking/filter/particle_filter.h"

#include <tbb/parallel_for.h>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

using Values = ParticleCloud::Values;

constexpr int kAssociationRounds = 20;

// A detection this many squared deviations from a cloud is not worth weighing against it.
constexpr double kGate = 40;

// The chance that a player at each particle would have gone undetected.
Values MissChances(const ParticleCloud& cloud, const FrameDetections& frame,
                   const MeasurementModel& model) {
  const Projection projection(frame.camera);
  const Vec2 mean = cloud.Mean();
  const double deviation_yd = cloud.Deviation();
  Values occlusion = Values::Zero();
  for (const FieldDetection& detection : frame.detections) {
    const Gaussian2d& other = detection.position;
    const double reach_yd = 3 * deviation_yd + 5 * other.deviation_along;
    if (detection.score <= 0.2 || Distance(other.mean, mean) >= reach_yd) continue;
    const Gaussian2d shadow{other.mean, other.along, 4 * other.deviation_along, 0.7};
    occlusion += 0.5 / (1 + SquaredMahalanobis(shadow, cloud.x(), cloud.y()) / 2).square();
  }
  Values chances;
  for (int i = 0; i < ParticleCloud::kParticles; ++i) {
    const auto pixel = projection.InPicture(cloud.At(i), kBoxCenterYd);
    if (!pixel) {
      chances[i] = 1;
      continue;
    }
    // Overlapping players share one peak, so a high heatmap score with no detection still counts as
    // evidence.
    const double heat = frame.heatmap(static_cast<int>(pixel->y) / DetectorOutput::kStridePx,
                                      static_cast<int>(pixel->x) / DetectorOutput::kStridePx) /
                        50.0;
    chances[i] = model.miss_in_the_open + (model.miss_in_a_crowd - model.miss_in_the_open) *
                                              std::min(occlusion[i] + heat, 1.0);
  }
  return chances;
}

// A weight for each particle, which is low where it stands on a teammate who has just been seen.
Values Exclusion(const PlayerFilter& filter, std::span<const PlayerFilter> filters,
                 const MeasurementModel& model) {
  Values exclusion = Values::Ones();
  const Vec2 own = filter.cloud.Mean();
  for (const PlayerFilter& other : filters) {
    if (&other == &filter || other.team != filter.team || !other.seen()) continue;
    const Vec2 taken = other.cloud.Mean();
    if (Distance(taken, own) > 3) continue;
    const Values apart =
        (filter.cloud.x() - taken.x).square() + (filter.cloud.y() - taken.y).square();
    exclusion *=
        1 - 0.7 * (-apart / Square(model.teammates_apart_yd)).cast<float>().exp().cast<double>();
  }
  return exclusion;
}

// For each player and detection, the chance that no other player claims the detection, by belief
// propagation (Williams and Lau, 2014). `odds` are of each pairing against a miss.
Eigen::ArrayXXd BeliefPropagation(const Eigen::ArrayXXd& odds) {
  Eigen::ArrayXXd available = Eigen::ArrayXXd::Ones(odds.rows(), odds.cols());
  for (int round = 0; round < kAssociationRounds; ++round) {
    const Eigen::ArrayXXd wanted = odds * available;
    const Eigen::ArrayXXd claims = odds / (1 + ((-wanted).colwise() + wanted.rowwise().sum()));
    available = 1 / (1 + ((-claims).rowwise() + claims.colwise().sum()));
  }
  return available;
}

}  // namespace

void UpdateFilters(std::span<PlayerFilter> filters, const FrameDetections& frame,
                   const MeasurementModel& model) {
  const int detections = Count(frame.detections);
  // For each filter, its particles' likelihoods under a miss and under each detection within reach.
  struct Association {
    int detection;
    Values likelihoods;
  };
  std::vector<std::vector<Association>> associations(filters.size());
  Eigen::ArrayXXd odds = Eigen::ArrayXXd::Zero(Count(filters), detections);
  tbb::parallel_for(0, Count(filters), [&](int i) {
    const PlayerFilter& filter = filters[i];
    const Values exclusion = Exclusion(filter, filters, model);
    const Vec2 mean = filter.cloud.Mean();
    const double deviation_yd = filter.cloud.Deviation();
    std::vector<Association>& own = associations[i];
    if (filter.assigned >= 0) {
      own.push_back({filter.assigned, filter.cloud.Likelihood(frame.detections[filter.assigned])});
      return;
    }
    own.push_back({-1, exclusion * MissChances(filter.cloud, frame, model)});
    const double missed = own.front().likelihoods.sum();
    for (int j = 0; j < detections; ++j) {
      const FieldDetection& detection = frame.detections[j];
      if (detection.position.SquaredMahalanobis(mean, deviation_yd) > kGate ||
          std::ranges::count(filters, j, &PlayerFilter::assigned) > 0)
        continue;
      own.push_back({j, exclusion * detection.OddsOfPlayer(filter.team) / model.clutter_per_yd2 *
                            filter.cloud.Likelihood(detection)});
      odds(i, j) = own.back().likelihoods.sum() / missed;
    }
  });
  const Eigen::ArrayXXd available = BeliefPropagation(odds);

  for (int i = 0; i < Count(filters); ++i) {
    Values weights = Values::Zero();
    double max_mass = -1;
    for (const auto& [detection, likelihoods] : associations[i]) {
      const double share = detection < 0 ? 1 : available(i, detection);
      weights += share * likelihoods;
      if (const double mass = share * likelihoods.sum(); mass > max_mass)
        std::tie(max_mass, filters[i].detection) = std::tuple(mass, detection);
    }
    filters[i].cloud.Resample(weights);
  }
}

}  // namespace filmroom::tracking
