#include "labeling/scouting/play_distance.h"

#include <algorithm>
#include <limits>

#include "data/base/assignment.h"
#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// A player with no partner costs this much, and no pair costs more.
constexpr double kMissingPlayerYd = 8;

double OrientedDistance(std::span<const PathSamples> a, std::span<const PathSamples> b,
                        bool mirrored, size_t samples, double max_yd) {
  constexpr double kInfinite = std::numeric_limits<double>::infinity();
  if (a.empty() || b.empty()) return kInfinite;
  const auto path_distance = [&](const PathSamples& one, const PathSamples& other) {
    double sum = 0;
    for (size_t i = 0; i < samples; ++i)
      sum += Distance(one.at(i), {mirrored ? -other.at(i).x : other.at(i).x, other.at(i).y});
    return std::min(sum / static_cast<double>(samples), kMissingPlayerYd);
  };
  const int players = std::max(Count(a), Count(b));
  // Each player's nearest match gives a lower bound, far more quickly than the assignment.
  double lower_bound = 0;
  for (const PathSamples& one : a) {
    double nearest = kMissingPlayerYd;
    for (const PathSamples& other : b) nearest = std::min(nearest, path_distance(one, other));
    lower_bound += nearest;
    if (lower_bound > max_yd * players) return kInfinite;
  }
  std::vector<std::vector<double>> costs;
  for (const PathSamples& one : a) {
    auto& row = costs.emplace_back();
    for (const PathSamples& other : b) row.push_back(path_distance(one, other));
  }
  double total = kMissingPlayerYd * (players - Count(a));
  const std::vector<int> pairs = Assign(costs, kMissingPlayerYd);
  for (size_t i = 0; i < pairs.size(); ++i)
    total += pairs[i] == kUnassigned ? kMissingPlayerYd : costs[i][pairs[i]];
  return total / players;
}

}  // namespace

double PathsDistance(std::span<const PathSamples> a, std::span<const PathSamples> b, size_t samples,
                     double max_yd) {
  return OrientedDistance(a, b, false, samples, max_yd);
}

PlayDistance ComparePlays(const PlaySummary& a, const PlaySummary& b,
                          const PlayDistanceOptions& options) {
  const double plain_yd =
      OrientedDistance(a.paths, b.paths, false, options.samples, options.max_yd);
  if (!options.allow_mirror) return {plain_yd, false};
  const double mirrored_yd =
      OrientedDistance(a.paths, b.paths, true, options.samples, std::min(options.max_yd, plain_yd));
  return {std::min(plain_yd, mirrored_yd), mirrored_yd < plain_yd};
}

}  // namespace filmroom::labeling
