#include "tracking/players/particle_filter.h"

#include <tbb/parallel_for.h>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

using Values = ParticleCloud::Values;

// The chance that the detector misses a player on open turf, and one behind or beside another.
constexpr double kMissInTheOpen = 0.02;
constexpr double kMissInACrowd = 0.5;
// False sightings to the square yard, among those of even odds.
constexpr double kClutter = 0.012;
constexpr double kTeammatesApartYd = 0.55;
constexpr int kAssociationRounds = 20;

// A sighting this many squared deviations from a cloud is not worth weighing against it.
constexpr double kOutOfReach = 40;

// The chance that a player at each particle would have gone undetected.
Values MissChances(const ParticleCloud& cloud, const Snapshot& snapshot) {
  const Projection projection(snapshot.camera);
  const Vec2 mean = cloud.Mean();
  const double deviation_yd = cloud.Deviation();
  Values cover = Values::Zero();
  for (const Sighting& sighting : snapshot.sightings) {
    const Measured& other = sighting.position;
    const double reach_yd = 3 * deviation_yd + 5 * other.deviation_along;
    if (sighting.score <= 0.2 || Distance(other.value, mean) >= reach_yd) continue;
    const Measured shadow{other.value, other.along, 4 * other.deviation_along, 0.7};
    cover += 0.5 / (1 + Surprises(shadow, cloud.x(), cloud.y()) / 2).square();
  }
  Values chances;
  for (int i = 0; i < ParticleCloud::kParticles; ++i) {
    const auto pixel = projection.InPicture(cloud.At(i), kBoxCentreYd);
    if (!pixel) {
      chances[i] = 1;
      continue;
    }
    // Warmth in the heatmap without a peak is a player merged with his neighbours.
    const double warmth = snapshot.heatmap(static_cast<int>(pixel->y) / DetectorOutput::kStridePx,
                                           static_cast<int>(pixel->x) / DetectorOutput::kStridePx) /
                          50.0;
    chances[i] =
        kMissInTheOpen + (kMissInACrowd - kMissInTheOpen) * std::min(cover[i] + warmth, 1.0);
  }
  return chances;
}

// Low where a particle stands on a team-mate who is well placed.
Values Exclusion(const Filter& filter, std::span<const Filter> filters) {
  Values room = Values::Ones();
  const Vec2 own = filter.cloud.Mean();
  for (const Filter& other : filters) {
    if (&other == &filter || other.team != filter.team || !other.seen()) continue;
    const Vec2 taken = other.cloud.Mean();
    if (Distance(taken, own) > 3) continue;
    const Values apart =
        (filter.cloud.x() - taken.x).square() + (filter.cloud.y() - taken.y).square();
    room *= 1 - 0.7 * (-apart / Square(kTeammatesApartYd)).cast<float>().exp().cast<double>();
  }
  return room;
}

// How much likelier a sighting is to be this team's player than clutter, a unit of density.
double Credit(const Sighting& sighting, int team) {
  const double odds = Square(sighting.score / kConfidentScore) / (1.05 - sighting.score);
  return odds * 2 * sighting.ChanceOfTeam(team) / kClutter;
}

// For each player and sighting, the chance that no other player claims the sighting, by belief
// propagation (Williams and Lau, 2014). `odds` are of each pairing against a miss.
Eigen::ArrayXXd Availability(const Eigen::ArrayXXd& odds) {
  Eigen::ArrayXXd available = Eigen::ArrayXXd::Ones(odds.rows(), odds.cols());
  for (int round = 0; round < kAssociationRounds; ++round) {
    const Eigen::ArrayXXd wanted = odds * available;
    const Eigen::ArrayXXd claims = odds / (1 + ((-wanted).colwise() + wanted.rowwise().sum()));
    available = 1 / (1 + ((-claims).rowwise() + claims.colwise().sum()));
  }
  return available;
}

}  // namespace

void UpdateFilters(std::span<Filter> filters, const Snapshot& snapshot) {
  const int sightings = Count(snapshot.sightings);
  // For each filter, its particles' likelihoods under a miss and under each sighting within reach.
  struct Explanation {
    int sighting;
    Values likelihoods;
  };
  std::vector<std::vector<Explanation>> explanations(filters.size());
  Eigen::ArrayXXd odds = Eigen::ArrayXXd::Zero(Count(filters), sightings);
  tbb::parallel_for(0, Count(filters), [&](int i) {
    const Filter& filter = filters[i];
    const Values room = Exclusion(filter, filters);
    const Vec2 mean = filter.cloud.Mean();
    const double deviation_yd = filter.cloud.Deviation();
    std::vector<Explanation>& own = explanations[i];
    own.push_back({-1, room * MissChances(filter.cloud, snapshot)});
    const double missed = own.front().likelihoods.sum();
    for (int j = 0; j < sightings; ++j) {
      const Sighting& sighting = snapshot.sightings[j];
      if (sighting.position.Surprise(mean, deviation_yd) > kOutOfReach) continue;
      own.push_back({j, room * Credit(sighting, filter.team) * filter.cloud.Likelihood(sighting)});
      odds(i, j) = own.back().likelihoods.sum() / missed;
    }
  });
  const Eigen::ArrayXXd available = Availability(odds);

  for (int i = 0; i < Count(filters); ++i) {
    Values weights = Values::Zero();
    double most = -1;
    for (const auto& [sighting, likelihoods] : explanations[i]) {
      const double share = sighting < 0 ? 1 : available(i, sighting);
      weights += share * likelihoods;
      if (const double mass = share * likelihoods.sum(); mass > most)
        std::tie(most, filters[i].sighting) = std::tuple(mass, sighting);
    }
    filters[i].cloud.Resample(weights);
  }
}

}  // namespace filmroom::tracking
