#include "learner/cases/grid_cases.h"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <tuple>

namespace filmroom::cases {
namespace {

struct Symmetry {
  double x_sign = 1;
  double y_sign = 1;
  bool transposes = false;

  Vec2 Apply(Vec2 v) const {
    return transposes ? Vec2{x_sign * v.y, y_sign * v.x} : Vec2{x_sign * v.x, y_sign * v.y};
  }
  Vec2 Undo(Vec2 v) const { return transposes ? Vec2{y_sign * v.y, x_sign * v.x} : Apply(v); }
};

// The first two keep y.
constexpr std::array<Symmetry, 8> kSymmetries = {{{1, 1, false},
                                                  {-1, 1, false},
                                                  {1, -1, false},
                                                  {-1, -1, false},
                                                  {1, 1, true},
                                                  {-1, 1, true},
                                                  {1, -1, true},
                                                  {-1, -1, true}}};

int GridCode(const Situation& situation, const Symmetry& symmetry, double cell_size) {
  const auto third = [&](double at) {
    return at < -cell_size / 2 ? 0 : at > cell_size / 2 ? 2 : 1;
  };
  int code = 0;
  for (const Vec2 place : situation.places)
    code = 9 * code + 3 * third(symmetry.Apply(place).y) + third(symmetry.Apply(place).x);
  return code;
}

std::vector<float> Features(const Situation& situation, const Symmetry& symmetry,
                            std::span<const double> weights) {
  if (situation.places.size() + situation.vectors.size() + situation.numbers.size() !=
      weights.size())
    throw std::invalid_argument("a situation needs one feature for each weight");
  std::vector<float> features;
  auto weight = weights.begin();
  for (const std::vector<Vec2>* vectors : {&situation.places, &situation.vectors}) {
    for (const Vec2 vector : *vectors) {
      const Vec2 turned = *weight++ * symmetry.Apply(vector);
      features.insert(features.end(), {static_cast<float>(turned.x), static_cast<float>(turned.y)});
    }
  }
  for (const double number : situation.numbers)
    features.push_back(static_cast<float>(*weight++ * number));
  return features;
}

struct Neighbour {
  const Demonstration* demonstration = nullptr;
  size_t moment = 0;
  Symmetry symmetry;
  float squared_distance = 0;
};

// The best case of each of the best few demonstrations.
class Shortlist {
 public:
  explicit Shortlist(const GridOptions& options)
      : most_(options.neighbours), close_(static_cast<float>(Square(options.close_enough))) {}

  // Returns the squared distance from which no case can get on the list.
  float Offer(const Neighbour& offered) {
    const auto same = std::ranges::find(list_, offered.demonstration, &Neighbour::demonstration);
    if (same == list_.end()) {
      list_.push_back(offered);
    } else if (offered.squared_distance < same->squared_distance) {
      *same = offered;
    } else {
      return bound_;
    }
    std::ranges::sort(list_, {}, [&](const Neighbour& neighbour) {
      const bool far = neighbour.squared_distance >= close_;
      return std::tuple(far, far ? 0 : -neighbour.demonstration->priority,
                        neighbour.squared_distance, neighbour.demonstration);
    });
    if (list_.size() < most_) return bound_;
    list_.resize(most_);
    return bound_ = std::max(close_, list_.back().squared_distance);
  }

  const std::vector<Neighbour>& list() const { return list_; }

 private:
  size_t most_;
  float close_;
  float bound_ = std::numeric_limits<float>::infinity();
  std::vector<Neighbour> list_;
};

Solution LookAhead(std::span<const Neighbour> neighbours, const GridOptions& options) {
  Solution solution{.demonstration = neighbours.front().demonstration->name};
  for (int ahead = 0; ahead < options.look_ahead; ++ahead) {
    Step step;
    double total = 0;
    for (const auto& [demonstration, moment, symmetry, squared_distance] : neighbours) {
      if (moment + ahead >= demonstration->moments.size()) continue;
      const Step& shown = demonstration->moments[moment + ahead].step;
      // Cases that are close enough count alike, and others much less.
      const double say =
          1 / Square(std::max(squared_distance / (Square(options.close_enough) + 1e-6), 1.0));
      if (total == 0) step.action = shown.action;
      step.move += say * symmetry.Undo(shown.move);
      total += say;
    }
    if (total == 0) break;
    step.move = step.move / total;
    solution.destination += step.move;
    solution.steps.push_back(std::move(step));
  }
  return solution;
}

}  // namespace

GridCases::GridCases(GridOptions options) : options_(std::move(options)) {}

void GridCases::Add(Demonstration demonstration) {
  const auto index = static_cast<uint32_t>(demonstrations_.size());
  const std::vector<Moment>& moments =
      demonstrations_.emplace_back(std::move(demonstration)).moments;
  for (uint32_t i = 0; i < moments.size(); ++i) {
    const std::vector<float> features = Features(moments[i].situation, {}, options_.weights);
    by_code_
        .try_emplace(GridCode(moments[i].situation, {}, options_.cell_size),
                     std::vector<float>(features.size(), 1))
        .first->second.Add(features, cases_.size());
    cases_.push_back({index, i});
  }
}

int GridCases::SetPriority(const std::string& name, double priority) {
  int count = 0;
  for (Demonstration& demonstration : demonstrations_) {
    if (demonstration.name != name) continue;
    demonstration.priority = priority;
    ++count;
  }
  return count;
}

std::optional<Solution> GridCases::Solve(const Situation& situation, size_t most_visits) const {
  Shortlist shortlist(options_);
  const auto search = [&](bool any_code) {
    std::vector<BoxTree::Probe> probes;
    std::vector<Symmetry> symmetry_of_probe;
    for (const Symmetry& symmetry : std::span(kSymmetries).first(options_.all_symmetries ? 8 : 2)) {
      const std::vector<float> features = Features(situation, symmetry, options_.weights);
      const auto [first, last] =
          any_code ? std::pair(by_code_.begin(), by_code_.end())
                   : by_code_.equal_range(GridCode(situation, symmetry, options_.cell_size));
      for (auto tree = first; tree != last; ++tree) {
        probes.push_back({&tree->second, features, std::vector<float>(features.size(), 1)});
        symmetry_of_probe.push_back(symmetry);
      }
    }
    const auto offer = [&](size_t index, uint32_t id, float squared_distance) {
      return shortlist.Offer({&demonstrations_[cases_[id].demonstration], cases_[id].moment,
                              symmetry_of_probe[index], squared_distance});
    };
    BoxTree::Search(probes, offer, most_visits);
  };
  search(false);
  const bool grid_matched = std::ranges::any_of(shortlist.list(), [&](const Neighbour& neighbour) {
    return neighbour.squared_distance < Square(options_.too_far);
  });
  if (!grid_matched) search(true);
  if (shortlist.list().empty()) return std::nullopt;
  Solution solution = LookAhead(shortlist.list(), options_);
  solution.grid_matched = grid_matched;
  return solution;
}

}  // namespace filmroom::cases
