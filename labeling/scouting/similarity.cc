#include "labeling/scouting/similarity.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// Plays can look the same only if their keys are equal. Mirroring a play does not change its keys.
std::string FormationKey(const Chart& chart) {
  std::string receivers = chart.formation.receivers;
  std::ranges::sort(receivers);
  return receivers + std::string(Name(chart.formation.backfield));
}

std::string PlayKey(const Chart& chart) {
  return FormationKey(chart) + std::string(Name(chart.call.type)) + chart.call.scheme;
}

void PutMedoidFirst(std::span<const PlayView> plays, PlayIndices& group) {
  // The cost is quadratic, so a large group is sampled.
  constexpr size_t kMaxCompared = 12;
  // The cap keeps one badly tracked play from choosing the medoid.
  constexpr double kMaxDistanceYd = 10;
  const PlayIndices sample = EvenSample(group, kMaxCompared);
  std::vector<double> totals_yd;
  for (const size_t one : sample) {
    double& total_yd = totals_yd.emplace_back();
    for (const size_t other : sample)
      total_yd +=
          std::min(ComparePlays(plays[one].summary, plays[other].summary).mean_yd, kMaxDistanceYd);
  }
  const size_t medoid = sample[std::ranges::min_element(totals_yd) - totals_yd.begin()];
  std::swap(group.front(), *std::ranges::find(group, medoid));
}

}  // namespace

std::vector<SimilarPlay> FindSimilarPlays(std::span<const PlayView> plays, size_t query,
                                          std::span<const size_t> candidates, size_t count) {
  std::vector<SimilarPlay> found;
  for (const size_t i : candidates) {
    const PlayDistance distance = ComparePlays(plays[query].summary, plays[i].summary);
    if (i != query && !std::isinf(distance.mean_yd)) found.push_back({i, distance});
  }
  std::ranges::stable_sort(found, {},
                           [](const SimilarPlay& play) { return play.distance.mean_yd; });
  found.resize(std::min(count, found.size()));
  return found;
}

std::vector<PlayIndices> GroupByConcept(std::span<const PlayView> plays,
                                        std::span<const size_t> indices) {
  // This is looser than the limit for naming, because receivers adjust their routes to the
  // coverage.
  constexpr double kSameConceptYd = 3.4;
  // A concept that first appears after this many others is too rare to be among the most run.
  constexpr size_t kMaxConceptsPerKey = 40;
  std::map<std::string, std::vector<PlayIndices>> groups_by_key;
  for (const size_t i : indices) {
    const Chart& chart = plays[i].play.chart;
    const bool run = chart.call.type == PlayType::kRun;
    std::vector<PlayIndices>& groups = groups_by_key[plays[i].play.tags.team + PlayKey(chart) +
                                                     (run ? chart.call.to_strength : "")];
    // A run's concept is its scheme and its side, wherever the receivers go.
    const auto group = std::ranges::find_if(groups, [&](const PlayIndices& known) {
      return run || ComparePlays(plays[i].summary, plays[known.front()].summary,
                                 {.max_yd = kSameConceptYd})
                            .mean_yd < kSameConceptYd;
    });
    if (group != groups.end()) {
      group->push_back(i);
    } else if (groups.size() < kMaxConceptsPerKey) {
      groups.push_back({i});
    }
  }
  std::vector<PlayIndices> all;
  for (auto& [key, groups] : groups_by_key) std::ranges::move(groups, std::back_inserter(all));
  for (PlayIndices& group : all) PutMedoidFirst(plays, group);
  std::ranges::stable_sort(all, std::greater(), [](const auto& group) { return group.size(); });
  return all;
}

}  // namespace filmroom::labeling
