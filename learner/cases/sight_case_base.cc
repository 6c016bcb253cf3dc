#include "learner/cases/sight_case_base.h"

#include <algorithm>
#include <cmath>

namespace filmroom::cases {
namespace {

// An object is encoded as three numbers: two for its direction and one for its distance. They are
// scaled so that the squared distance between two objects, which is their dissimilarity, is at most
// 1.
constexpr size_t kAxes = 3;
constexpr double kDirectionScale = 0.35;
constexpr double kDistanceScale = 0.7;

// The objects of an input that are compared, sorted by type and then by distance.
struct EncodedInput {
  std::vector<int> counts;
  std::vector<float> points;
};

EncodedInput Encode(SensoryInput input, std::span<const ObjectType> types) {
  std::ranges::stable_sort(input, {},
                           [](const Object& o) { return std::pair(o.type, o.distance); });
  EncodedInput encoded{std::vector<int>(types.size())};
  for (const auto& [type, distance, direction] : input) {
    if (encoded.counts.at(type) == types[type].max_count) continue;
    ++encoded.counts[type];
    for (const double axis :
         {kDirectionScale * std::cos(direction), kDirectionScale * std::sin(direction),
          kDistanceScale * distance / (distance + types[type].half_distance)})
      encoded.points.push_back(static_cast<float>(axis));
  }
  return encoded;
}

// Builds the query whose distance is the dissimilarity between `input` and any case that has these
// counts of each type.
KdTree::Query QueryFor(const EncodedInput& input, std::span<const int> counts,
                       const SightOptions& options) {
  KdTree::Query query;
  double matched = 0;
  double unmatched = 0;
  size_t first = 0;
  for (size_t type = 0; type < counts.size(); ++type) {
    const double weight = options.types[type].weight;
    const int pairs = std::min(counts[type], input.counts[type]);
    matched += pairs * weight;
    unmatched += std::abs(counts[type] - input.counts[type]) * weight;
    for (size_t i = 0; i < kAxes * counts[type]; ++i) {
      const bool paired = i < kAxes * pairs;
      query.point.push_back(paired ? input.points[first + i] : 0);
      query.weights.push_back(paired ? static_cast<float>(weight) : 0);
    }
    first += kAxes * input.counts[type];
  }
  const double total = matched + (options.unmatched_penalty > 0 ? unmatched : 0);
  if (total == 0) {
    query.offset = unmatched > 0 ? 1 : 0;
    return query;
  }
  query.offset = static_cast<float>(options.unmatched_penalty * unmatched / total);
  for (float& weight : query.weights) weight /= static_cast<float>(total);
  return query;
}

}  // namespace

Object ObjectAt(int type, Vec2 offset, Vec2 facing) {
  return {type, Norm(offset), std::atan2(Cross(offset, facing), Dot(offset, facing))};
}

double Similarity(const SensoryInput& a, const SensoryInput& b, const SightOptions& options) {
  const EncodedInput other = Encode(b, options.types);
  const KdTree::Query query = QueryFor(Encode(a, options.types), other.counts, options);
  double dissimilarity = query.offset;
  for (size_t d = 0; d < other.points.size(); ++d)
    dissimilarity += query.weights[d] * Square(query.point[d] - other.points[d]);
  return 1 - dissimilarity;
}

SightCaseBase::SightCaseBase(SightOptions options) : options_(std::move(options)) {}

bool SightCaseBase::Observe(SightCase observed) {
  if (cases_.size() >= options_.max_cases) return false;
  if (options_.storing == Storing::kUnsolved) {
    const std::optional<Match> match = Retrieve(observed.input);
    if (match && match->found->action == observed.action) return false;
  }
  Add(std::move(observed));
  return true;
}

void SightCaseBase::Add(SightCase known) {
  const EncodedInput encoded = Encode(known.input, options_.types);
  auto tree = by_counts_.find(encoded.counts);
  if (tree == by_counts_.end())
    tree = by_counts_.emplace(encoded.counts, QueryFor(encoded, encoded.counts, options_).weights)
               .first;
  tree->second.Add(encoded.points, cases_.size());
  cases_.push_back(std::move(known));
}

std::optional<SightCaseBase::Match> SightCaseBase::Retrieve(const SensoryInput& input,
                                                            size_t max_visits) const {
  const EncodedInput encoded = Encode(input, options_.types);
  std::vector<KdTree::Query> queries;
  for (const auto& [counts, tree] : by_counts_)
    queries.emplace_back(QueryFor(encoded, counts, options_)).tree = &tree;
  Match best;
  const auto keep = [&](size_t /*query*/, uint32_t id, float dissimilarity) {
    best = {&cases_[id], 1.0 - dissimilarity};
    return dissimilarity;
  };
  KdTree::Search(queries, keep, max_visits);
  if (best.found == nullptr || best.similarity < options_.min_similarity) return std::nullopt;
  return best;
}

}  // namespace filmroom::cases
