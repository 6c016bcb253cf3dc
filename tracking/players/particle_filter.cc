#include "tracking/players/particle_filter.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "data/model/statistics.h"
#include "tracking/players/particle_cloud.h"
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

struct Filter {
  int start = 0;
  int team = 0;
  ParticleCloud cloud;
  bool seen = true;
};

// The chance that a player at each particle would have gone undetected.
Values MissChances(const ParticleCloud& cloud, const Snapshot& snapshot) {
  const Projection projection(snapshot.camera);
  std::vector<const Sighting*> near;
  for (const Sighting& sighting : snapshot.sightings) {
    const double reach_yd = 3 * cloud.Deviation() + 5 * sighting.deviation_along_yd;
    if (sighting.score > 0.2 && Distance(sighting.position, cloud.Mean()) < reach_yd) {
      near.push_back(&sighting);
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
    for (const Sighting* other : near) {
      const Vec2 offset = cloud.At(i) - other->position;
      const double apart =
          Square(Cross(offset, other->line_of_sight) / 0.7) +
          Square(Dot(offset, other->line_of_sight) / (4 * other->deviation_along_yd));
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
    if (&other == &filter || other.team != filter.team || !other.seen) continue;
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

std::vector<Estimate> Update(std::vector<Filter>& filters, const Snapshot& snapshot) {
  const int sightings = Count(snapshot.sightings);
  // For each filter, a column of particle likelihoods for each sighting, and a last for a miss.
  std::vector<Eigen::MatrixXd> likelihoods;
  Eigen::ArrayXXd odds(Count(filters), sightings);
  for (int i = 0; i < Count(filters); ++i) {
    const Filter& filter = filters[i];
    const Values room = Exclusion(filter, filters);
    Eigen::MatrixXd& columns = likelihoods.emplace_back(ParticleCloud::kParticles, sightings + 1);
    columns.col(sightings) = room * MissChances(filter.cloud, snapshot);
    for (int j = 0; j < sightings; ++j) {
      const Sighting& sighting = snapshot.sightings[j];
      columns.col(j) = room * Credit(sighting, filter.team) * filter.cloud.Density(sighting);
      odds(i, j) = columns.col(j).sum() / columns.col(sightings).sum();
    }
  }
  const Eigen::ArrayXXd available = Availability(odds);

  std::vector<Estimate> estimates;
  for (int i = 0; i < Count(filters); ++i) {
    Eigen::VectorXd mixture = Eigen::VectorXd::Ones(sightings + 1);
    mixture.head(sightings) = available.row(i);
    int likeliest = 0;
    likelihoods[i].colwise().sum().transpose().cwiseProduct(mixture).maxCoeff(&likeliest);
    Filter& filter = filters[i];
    filter.cloud.Resample(likelihoods[i] * mixture);
    filter.seen = likeliest < sightings;
    estimates.push_back(
        {filter.cloud.Mean(), filter.cloud.Deviation(), filter.seen ? likeliest : -1});
  }
  return estimates;
}

// Filters join the sweep as it reaches their starts.
void Sweep(std::span<const Snapshot> snapshots, std::span<const Start> starts, int step,
           std::vector<std::vector<Estimate>>& estimates) {
  std::vector<Filter> filters;
  for (int at = step > 0 ? 0 : Count(snapshots) - 1; at >= 0 && at < Count(snapshots); at += step) {
    for (Filter& filter : filters) {
      filter.cloud.Predict(snapshots[at].time_s - snapshots[at - step].time_s, filter.seen);
    }
    for (int i = 0; i < Count(starts); ++i) {
      const Start& start = starts[i];
      if (start.snapshot != at) continue;
      filters.push_back({i, start.team,
                         ParticleCloud(start.position, start.velocity, start.seen ? 0.2 : 0.3, i),
                         start.seen});
    }
    const std::vector<Estimate> now = Update(filters, snapshots[at]);
    for (size_t i = 0; i < filters.size(); ++i) estimates[filters[i].start][at] = now[i];
  }
}

}  // namespace

std::vector<std::vector<Estimate>> FilterPlayers(std::span<const Snapshot> snapshots,
                                                 std::span<const Start> starts) {
  std::vector estimates(starts.size(), std::vector<Estimate>(snapshots.size()));
  for (const int step : {-1, 1}) Sweep(snapshots, starts, step, estimates);
  return estimates;
}

}  // namespace filmroom::tracking
