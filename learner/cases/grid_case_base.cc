#include "learner/cases/grid_case_base.h"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <tuple>

#include "learner/cases/local_regression.h"

namespace filmroom::cases {
namespace {

struct Symmetry {
  double x_sign = 1;
  double y_sign = 1;
  bool transposes = false;

  Vec2 Apply(Vec2 v) const {
    return transposes ? Vec2{x_sign * v.y, y_sign * v.x} : Vec2{x_sign * v.x, y_sign * v.y};
  }
  Symmetry Inverse() const { return transposes ? Symmetry{y_sign, x_sign, true} : *this; }
};

// The first two symmetries leave y unchanged.
constexpr std::array<Symmetry, 8> kSymmetries = {{{1, 1, false},
                                                  {-1, 1, false},
                                                  {1, -1, false},
                                                  {-1, -1, false},
                                                  {1, 1, true},
                                                  {-1, 1, true},
                                                  {1, -1, true},
                                                  {-1, -1, true}}};

int GridCode(const Situation& situation, const Symmetry& symmetry, double cell_size) {
  const auto cell_along = [&](double at) {
    return at < -cell_size / 2 ? 0 : at > cell_size / 2 ? 2 : 1;
  };
  int code = 0;
  for (const Vec2 position : situation.positions)
    code = 9 * code + 3 * cell_along(symmetry.Apply(position).y) +
           cell_along(symmetry.Apply(position).x);
  return code;
}

std::vector<float> Features(const Situation& situation, const Symmetry& symmetry,
                            std::span<const double> weights) {
  if (situation.positions.size() + situation.vectors.size() + situation.scalars.size() !=
      weights.size())
    throw std::invalid_argument("a situation needs one feature for each weight");
  std::vector<float> features;
  auto weight = weights.begin();
  for (const std::vector<Vec2>* vectors : {&situation.positions, &situation.vectors}) {
    for (const Vec2 vector : *vectors) {
      const Vec2 transformed = *weight++ * symmetry.Apply(vector);
      features.insert(features.end(),
                      {static_cast<float>(transformed.x), static_cast<float>(transformed.y)});
    }
  }
  for (const double number : situation.scalars)
    features.push_back(static_cast<float>(*weight++ * number));
  return features;
}

struct Neighbor {
  const Demonstration* demonstration = nullptr;
  size_t case_index = 0;
  Symmetry query_from_case;
  float squared_distance = 0;
};

// Keeps the nearest case of each of the k best demonstrations.
class NeighborList {
 public:
  explicit NeighborList(const GridOptions& options)
      : max_size_(options.neighbors),
        squared_close_enough_(static_cast<float>(Square(options.close_enough))) {}

  // Returns the squared distance beyond which no case can enter the list.
  float Insert(const Neighbor& candidate) {
    const auto same = std::ranges::find(list_, candidate.demonstration, &Neighbor::demonstration);
    if (same != list_.end()) {
      if (candidate.squared_distance >= same->squared_distance) return bound_;
      list_.erase(same);
    }
    const auto rank = [&](const Neighbor& neighbor) {
      const bool far = neighbor.squared_distance >= squared_close_enough_;
      return std::tuple(far, far ? 0 : -neighbor.demonstration->priority, neighbor.squared_distance,
                        neighbor.demonstration);
    };
    list_.insert(std::ranges::upper_bound(list_, rank(candidate), {}, rank), candidate);
    if (list_.size() < max_size_) return bound_;
    list_.resize(max_size_);
    return bound_ = std::max(squared_close_enough_, list_.back().squared_distance);
  }

  const std::vector<Neighbor>& list() const { return list_; }

 private:
  size_t max_size_;
  float squared_close_enough_;
  float bound_ = std::numeric_limits<float>::infinity();
  std::vector<Neighbor> list_;
};

// Describes each neighbor by how its features differ from the situation's.
std::vector<LocalSample> SamplesAround(const Situation& situation,
                                       std::span<const Neighbor> neighbors,
                                       const GridOptions& options) {
  const std::vector<float> query = Features(situation, {}, options.weights);
  std::vector<LocalSample> samples;
  for (const auto& [demonstration, case_index, query_from_case, squared_distance] : neighbors) {
    const std::vector<float> features =
        Features(demonstration->cases[case_index].situation, query_from_case, options.weights);
    // Cases within `close_enough` have equal weight. Beyond it, weight falls with the square of
    // distance.
    LocalSample sample{
        .offset = std::vector<double>(query.size()),
        .weight = 1 / std::max(squared_distance / (Square(options.close_enough) + 1e-6), 1.0)};
    std::ranges::transform(features, query, sample.offset.begin(), std::minus());
    samples.push_back(std::move(sample));
  }
  return samples;
}

Solution LookAhead(const Situation& situation, std::span<const Neighbor> neighbors,
                   const GridOptions& options) {
  const std::vector<LocalSample> samples = SamplesAround(situation, neighbors, options);
  const std::vector<double> kernel = EquivalentKernel(samples, options.ridge);
  Solution solution{.demonstration = neighbors.front().demonstration->name};
  for (int ahead = 0; ahead < options.look_ahead; ++ahead) {
    Step step;
    Vec2 weighted_moves;
    double total_weight = 0;
    double ended_kernel = 0;
    for (size_t i = 0; i < neighbors.size(); ++i) {
      const std::vector<GridCase>& cases = neighbors[i].demonstration->cases;
      if (neighbors[i].case_index + ahead >= cases.size()) {
        ended_kernel += kernel[i];
        continue;
      }
      const Step& demonstrated = cases[neighbors[i].case_index + ahead].step;
      const Vec2 move = neighbors[i].query_from_case.Apply(demonstrated.move);
      if (total_weight == 0) step.action = demonstrated.action;
      step.move += kernel[i] * move;
      weighted_moves += samples[i].weight * move;
      total_weight += samples[i].weight;
    }
    if (total_weight == 0) break;
    // A neighbor whose demonstration has ended is taken to make the others' mean move.
    step.move += ended_kernel * (weighted_moves / total_weight);
    solution.destination += step.move;
    solution.steps.push_back(std::move(step));
  }
  return solution;
}

}  // namespace

GridCaseBase::GridCaseBase(GridOptions options) : options_(std::move(options)) {}

void GridCaseBase::Add(Demonstration demonstration) {
  const auto index = static_cast<uint32_t>(demonstrations_.size());
  const std::vector<GridCase>& cases = demonstrations_.emplace_back(std::move(demonstration)).cases;
  for (uint32_t i = 0; i < cases.size(); ++i) {
    const std::vector<float> features = Features(cases[i].situation, {}, options_.weights);
    by_code_
        .try_emplace(GridCode(cases[i].situation, {}, options_.cell_size),
                     std::vector<float>(features.size(), 1))
        .first->second.Add(features, cases_.size());
    cases_.push_back({index, i});
  }
}

int GridCaseBase::SetPriority(const std::string& name, double priority) {
  int count = 0;
  for (Demonstration& demonstration : demonstrations_) {
    if (demonstration.name != name) continue;
    demonstration.priority = priority;
    ++count;
  }
  return count;
}

std::optional<Solution> GridCaseBase::Solve(const Situation& situation, size_t max_visits) const {
  NeighborList neighbors(options_);
  const auto search = [&](bool any_code) {
    std::vector<KdTree::Query> queries;
    std::vector<Symmetry> symmetry_of_query;
    for (const Symmetry& symmetry : std::span(kSymmetries).first(options_.all_symmetries ? 8 : 2)) {
      const std::vector<float> features = Features(situation, symmetry, options_.weights);
      const auto [first, last] =
          any_code ? std::pair(by_code_.begin(), by_code_.end())
                   : by_code_.equal_range(GridCode(situation, symmetry, options_.cell_size));
      for (auto tree = first; tree != last; ++tree) {
        queries.push_back({&tree->second, features, std::vector<float>(features.size(), 1)});
        symmetry_of_query.push_back(symmetry);
      }
    }
    const auto insert = [&](size_t index, uint32_t id, float squared_distance) {
      return neighbors.Insert({&demonstrations_[cases_[id].demonstration], cases_[id].case_index,
                               symmetry_of_query[index].Inverse(), squared_distance});
    };
    KdTree::Search(queries, insert, max_visits);
  };
  search(false);
  const bool grid_matched = std::ranges::any_of(neighbors.list(), [&](const Neighbor& neighbor) {
    return neighbor.squared_distance < Square(options_.fallback_distance);
  });
  if (!grid_matched) search(true);
  if (neighbors.list().empty()) return std::nullopt;
  Solution solution = LookAhead(situation, neighbors.list(), options_);
  solution.grid_matched = grid_matched;
  return solution;
}

}  // namespace filmroom::cases
