#include "tracking/players/particle_filter.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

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
  std::vector<const Measured*> near;
  for (const Sighting& sighting : snapshot.sightings) {
    const double reach_yd = 3 * deviation_yd + 5 * sighting.position.deviation_along;
    if (sighting.score > 0.2 && Distance(sighting.position.value, mean) < reach_yd) {
      near.push_back(&sighting.position);
    }
  }
  Values chances;
  for (int i = 0; i < ParticleCloud::kParticles; ++i) {
    const auto pixel = projection.InPicture(cloud.At(i), kBoxCentreYd);
    if (!pixel) {
      chances[i] = 1;
      continue;
    }
    // Warmth in the heatmap without a peak is a player merged with his neighbours.
    double cover = snapshot.heatmap(static_cast<int>(pixel->y) / DetectorOutput::kStridePx,
                                    static_cast<int>(pixel->x) / DetectorOutput::kStridePx) /
                   50.0;
    for (const Measured* other : near) {
      const Vec2 offset = cloud.At(i) - other->value;
      const double apart = Square(Cross(offset, other->along) / 0.7) +
                           Square(Dot(offset, other->along) / (4 * other->deviation_along));
      cover += 0.5 / Square(1 + apart / 2);
    }
    chances[i] = std::lerp(kMissInTheOpen, kMissInACrowd, std::min(cover, 1.0));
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
    for (int i = 0; i < ParticleCloud::kParticles; ++i) {
      const Vec2 offset = (filter.cloud.At(i) - taken) / kTeammatesApartYd;
      room[i] *= 1 - 0.7 * std::exp(-Dot(offset, offset));
    }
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
  // For each filter, a column of particle likelihoods for each sighting, and a last for a miss.
  std::vector<Eigen::MatrixXd> likelihoods;
  Eigen::ArrayXXd odds = Eigen::ArrayXXd::Zero(Count(filters), sightings);
  for (int i = 0; i < Count(filters); ++i) {
    const Filter& filter = filters[i];
    const Values room = Exclusion(filter, filters);
    const Vec2 mean = filter.cloud.Mean();
    const double deviation_yd = filter.cloud.Deviation();
    Eigen::MatrixXd& columns =
        likelihoods.emplace_back(Eigen::MatrixXd::Zero(ParticleCloud::kParticles, sightings + 1));
    columns.col(sightings) = room * MissChances(filter.cloud, snapshot);
    for (int j = 0; j < sightings; ++j) {
      const Sighting& sighting = snapshot.sightings[j];
      if (sighting.position.Surprise(mean, deviation_yd) > kOutOfReach) continue;
      columns.col(j) = room * Credit(sighting, filter.team) * filter.cloud.Likelihood(sighting);
      odds(i, j) = columns.col(j).sum() / columns.col(sightings).sum();
    }
  }
  const Eigen::ArrayXXd available = Availability(odds);

  for (int i = 0; i < Count(filters); ++i) {
    Eigen::VectorXd mixture = Eigen::VectorXd::Ones(sightings + 1);
    mixture.head(sightings) = available.row(i);
    int likeliest = 0;
    likelihoods[i].colwise().sum().transpose().cwiseProduct(mixture).maxCoeff(&likeliest);
    filters[i].cloud.Resample(likelihoods[i] * mixture);
    filters[i].sighting = likeliest < sightings ? likeliest : -1;
  }
}

}  // namespace filmroom::tracking
