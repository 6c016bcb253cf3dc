#include "labeling/scouting/similarity.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::labeling {
namespace {

// A name that says left or right is wrong for the mirror image.
bool NamesASide(const std::string& name) {
  const std::string lower = Lowercase(name);
  return std::ranges::any_of(Split(lower, ' '), [](std::string_view word) {
    return word == "l" || word == "r" || word == "lt" || word == "rt" || word == "left" ||
           word == "right";
  });
}

// Plays can look the same only if their keys are equal. Mirroring a play does not change its keys.
std::string FormationKey(const Chart& chart) {
  std::string receivers = chart.formation.receivers;
  std::ranges::sort(receivers);
  return receivers + std::string(Name(chart.formation.backfield));
}

std::string PlayKey(const Chart& chart) {
  return FormationKey(chart) + std::string(Name(chart.call.type)) + chart.call.scheme;
}

struct NamingRule {
  std::string Tags::*name;
  std::string (*key)(const Chart&);
  size_t samples;
  double max_yd;
};

// Two snaps of one formation differ by their splits, and two runs of one play a little more.
constexpr NamingRule kFormationNaming = {&Tags::staff_formation, FormationKey, 1, 1.5};
constexpr NamingRule kPlayNaming = {&Tags::staff_play, PlayKey, PathSamples().size(), 1.8};

struct NamedExample {
  const PlaySummary& summary;
  std::string name;
  bool allow_mirror;
};

// Empty if no example is near enough.
std::string NameOfNearest(const PlaySummary& summary, std::span<const NamedExample> examples,
                          const NamingRule& rule) {
  std::string nearest;
  double min_yd = rule.max_yd;
  for (const NamedExample& example : examples) {
    const PlayDistance distance =
        ComparePlays(summary, example.summary, {rule.samples, example.allow_mirror, min_yd});
    if (distance.mean_yd >= min_yd) continue;
    min_yd = distance.mean_yd;
    nearest = example.name;
  }
  return nearest;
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
  // A concept that first shows after so many others is not one of the most run.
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

std::vector<std::string> InferStaffNames(std::span<const PlayView> plays,
                                         std::span<const std::string> offenses, StaffName kind) {
  // More examples of one name add little, and would make the cost quadratic in the plays.
  constexpr int kMaxExamplesPerName = 4;
  const NamingRule& rule = kind == StaffName::kFormation ? kFormationNaming : kPlayNaming;
  std::map<std::string, std::vector<NamedExample>> examples_by_key;
  std::map<std::string, int> counts;
  std::vector<std::pair<size_t, std::string>> unnamed;
  for (size_t i = 0; i < plays.size(); ++i) {
    const Tags& tags = plays[i].play.tags;
    if (plays[i].summary.paths.empty() || !(tags.odk == "O" || tags.odk == "D" || tags.odk.empty()))
      continue;
    const std::string key = offenses[i] + "/" + rule.key(plays[i].play.chart);
    const std::string& name = tags.*rule.name;
    if (name.empty()) {
      unnamed.emplace_back(i, key);
    } else if (++counts[key + name] <= kMaxExamplesPerName) {
      examples_by_key[key].push_back({plays[i].summary, name, !NamesASide(name)});
    }
  }
  std::vector<std::string> names(plays.size());
  for (const auto& [i, key] : unnamed)
    names[i] = NameOfNearest(plays[i].summary, examples_by_key[key], rule);
  return names;
}

}  // namespace filmroom::labeling
