#include "learner/cases/sight_cases.h"

#include <algorithm>
#include <cmath>

namespace filmroom::cases {
namespace {

// An object is a point: two numbers for its direction and one for its nearness. They are scaled so
// that the squared distance between two objects, which is their unlikeness, is at most 1.
constexpr size_t kAxes = 3;
constexpr double kDirectionScale = 0.35;
constexpr double kNearnessScale = 0.7;

// A sight's objects that count, by type and then by distance.
struct Layout {
  std::vector<int> counts;
  std::vector<float> points;
};

Layout LayOut(Sight sight, std::span<const ObjectType> types) {
  std::ranges::stable_sort(sight, {},
                           [](const Object& o) { return std::pair(o.type, o.distance); });
  Layout layout{std::vector<int>(types.size())};
  for (const auto& [type, distance, direction] : sight) {
    if (layout.counts.at(type) == types[type].most) continue;
    ++layout.counts[type];
    for (const double axis :
         {kDirectionScale * std::cos(direction), kDirectionScale * std::sin(direction),
          kNearnessScale * distance / (distance + types[type].half_distance)})
      layout.points.push_back(static_cast<float>(axis));
  }
  return layout;
}

// Measures the unlikeness of a sight to any other that has these counts.
BoxTree::Probe ProbeFor(const Layout& sight, std::span<const int> counts,
                        const SightOptions& options) {
  BoxTree::Probe probe;
  double matched = 0;
  double unmatched = 0;
  size_t first = 0;
  for (size_t type = 0; type < counts.size(); ++type) {
    const double weight = options.types[type].weight;
    const int pairs = std::min(counts[type], sight.counts[type]);
    matched += pairs * weight;
    unmatched += std::abs(counts[type] - sight.counts[type]) * weight;
    for (size_t i = 0; i < kAxes * counts[type]; ++i) {
      const bool paired = i < kAxes * pairs;
      probe.point.push_back(paired ? sight.points[first + i] : 0);
      probe.weights.push_back(paired ? static_cast<float>(weight) : 0);
    }
    first += kAxes * sight.counts[type];
  }
  const double total = matched + (options.unmatched_penalty > 0 ? unmatched : 0);
  if (total == 0) {
    probe.offset = unmatched > 0 ? 1 : 0;
    return probe;
  }
  probe.offset = static_cast<float>(options.unmatched_penalty * unmatched / total);
  for (float& weight : probe.weights) weight /= static_cast<float>(total);
  return probe;
}

}  // namespace

Object ObjectAt(int type, Vec2 offset, Vec2 facing) {
  return {type, Norm(offset), std::atan2(Cross(offset, facing), Dot(offset, facing))};
}

double Similarity(const Sight& a, const Sight& b, const SightOptions& options) {
  const Layout other = LayOut(b, options.types);
  const BoxTree::Probe probe = ProbeFor(LayOut(a, options.types), other.counts, options);
  double unlikeness = probe.offset;
  for (size_t d = 0; d < other.points.size(); ++d)
    unlikeness += probe.weights[d] * Square(probe.point[d] - other.points[d]);
  return 1 - unlikeness;
}

SightCases::SightCases(SightOptions options) : options_(std::move(options)) {}

bool SightCases::Observe(Case observed) {
  if (cases_.size() >= options_.most_cases) return false;
  if (options_.storing == Storing::kUnsolved) {
    const std::optional<Match> match = Retrieve(observed.sight);
    if (match && match->found->action == observed.action) return false;
  }
  Add(std::move(observed));
  return true;
}

void SightCases::Add(Case known) {
  const Layout layout = LayOut(known.sight, options_.types);
  auto tree = by_counts_.find(layout.counts);
  if (tree == by_counts_.end())
    tree =
        by_counts_.emplace(layout.counts, ProbeFor(layout, layout.counts, options_).weights).first;
  tree->second.Add(layout.points, cases_.size());
  cases_.push_back(std::move(known));
}

std::optional<SightCases::Match> SightCases::Retrieve(const Sight& sight,
                                                      size_t most_visits) const {
  const Layout layout = LayOut(sight, options_.types);
  std::vector<BoxTree::Probe> probes;
  for (const auto& [counts, tree] : by_counts_)
    probes.emplace_back(ProbeFor(layout, counts, options_)).tree = &tree;
  Match best;
  const auto keep = [&](size_t /*probe*/, uint32_t id, float unlikeness) {
    best = {&cases_[id], 1.0 - unlikeness};
    return unlikeness;
  };
  BoxTree::Search(probes, keep, most_visits);
  if (best.found == nullptr || best.similarity < options_.least_similarity) return std::nullopt;
  return best;
}

}  // namespace filmroom::cases
