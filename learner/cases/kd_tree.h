#pragma once

// A k-d tree with best-bin-first search for approximate nearest neighbors.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace filmroom::cases {

// Unlike the usual k-d tree libraries, this tree takes points one at a time, and lets each query
// have its own weights for the dimensions.
class KdTree {
 public:
  // A point's distance is `offset` plus the weighted sum of its squared differences from `point`.
  struct Query {
    const KdTree* tree = nullptr;
    std::vector<float> point;
    std::vector<float> weights;
    float offset = 0;
  };

  // A visitor receives a query's index, a point's id and its distance. It returns the distance
  // beyond which the search may skip points.
  using Visitor = std::function<float(size_t query, uint32_t id, float distance)>;

  // A search stops after this many points, which bounds its time however large the trees are.
  static constexpr size_t kMaxVisits = 8000;

  // `weights` has a typical query's weight for each dimension, which guides the splits.
  explicit KdTree(std::vector<float> weights);

  void Add(std::span<const float> point, uint32_t id);

  // Visits the bounding boxes of all the queries' trees, nearest first. The result is exact unless
  // the search reaches `max_visits`.
  static void Search(std::span<const Query> queries, const Visitor& visitor,
                     size_t max_visits = kMaxVisits);

 private:
  struct Node {
    std::vector<float> low;
    std::vector<float> high;
    std::vector<float> points;  // a leaf's coordinates, point after point
    std::vector<uint32_t> ids;
    size_t children = 0;  // the index of the first of two children; 0 for a leaf
    size_t dimension = 0;
    float threshold = 0;

    void GrowBounds(std::span<const float> point);
    void Append(std::span<const float> point, uint32_t id);
    float DistanceTo(const Query& query) const;
  };

  void Split(size_t leaf);
  void Rebalance();

  std::vector<float> weights_;
  std::vector<Node> nodes_;
  size_t size_ = 0;
};

}  // namespace filmroom::cases
