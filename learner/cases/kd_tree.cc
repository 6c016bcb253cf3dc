#include "learner/cases/kd_tree.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>

namespace filmroom::cases {
namespace {

constexpr size_t kLeafPoints = 48;
constexpr float kInfinity = std::numeric_limits<float>::infinity();

}  // namespace

void KdTree::Node::GrowBounds(std::span<const float> point) {
  low.resize(point.size(), kInfinity);
  high.resize(point.size(), -kInfinity);
  for (size_t d = 0; d < point.size(); ++d) {
    low[d] = std::min(low[d], point[d]);
    high[d] = std::max(high[d], point[d]);
  }
}

void KdTree::Node::Append(std::span<const float> point, uint32_t id) {
  GrowBounds(point);
  points.insert(points.end(), point.begin(), point.end());
  ids.push_back(id);
}

float KdTree::Node::DistanceTo(const Query& query) const {
  float distance = query.offset;
  for (size_t d = 0; d < low.size(); ++d) {
    const float gap = query.point[d] - std::min(std::max(query.point[d], low[d]), high[d]);
    distance += query.weights[d] * gap * gap;
  }
  return distance;
}

KdTree::KdTree(std::vector<float> weights) : weights_(std::move(weights)), nodes_(1) {}

void KdTree::Add(std::span<const float> point, uint32_t id) {
  size_t at = 0;
  while (nodes_[at].children != 0) {
    Node& node = nodes_[at];
    node.GrowBounds(point);
    at = node.children + (point[node.dimension] < node.threshold ? 0 : 1);
  }
  nodes_[at].Append(point, id);
  Split(at);
  // The first points decide the top splits and may be unrepresentative, so the tree is rebuilt each
  // time that it doubles.
  if (std::has_single_bit(++size_) && size_ > kLeafPoints) Rebalance();
}

void KdTree::Split(size_t leaf) {
  const size_t dimensions = weights_.size();
  if (nodes_[leaf].ids.size() <= kLeafPoints || nodes_[leaf].low == nodes_[leaf].high) return;
  const std::vector<float> points = std::exchange(nodes_[leaf].points, {});
  const std::vector<uint32_t> ids = std::exchange(nodes_[leaf].ids, {});
  nodes_.resize(nodes_.size() + 2);
  Node& node = nodes_[leaf];
  node.children = nodes_.size() - 2;

  double max_spread = -1;
  for (size_t d = 0; d < dimensions; ++d) {
    if (node.low[d] == node.high[d]) continue;
    const size_t stride = std::max<size_t>(ids.size() / 128, 1) * dimensions;
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (size_t i = d; i < points.size(); i += stride) {
      ++count;
      sum += points[i];
      squares += points[i] * points[i];
    }
    const double spread = weights_[d] * std::max(squares - sum * sum / count, 0.0);
    if (spread <= max_spread) continue;
    max_spread = spread;
    node.dimension = d;
    // The clamp keeps both children from being empty.
    node.threshold = std::clamp(static_cast<float>(sum / count),
                                std::nextafter(node.low[d], kInfinity), node.high[d]);
  }
  for (size_t i = 0; i < ids.size(); ++i) {
    const std::span<const float> point(&points[i * dimensions], dimensions);
    nodes_[node.children + (point[node.dimension] < node.threshold ? 0 : 1)].Append(point, ids[i]);
  }
}

void KdTree::Rebalance() {
  Node root{nodes_.front().low, nodes_.front().high};
  for (const Node& node : nodes_) {
    root.points.insert(root.points.end(), node.points.begin(), node.points.end());
    root.ids.insert(root.ids.end(), node.ids.begin(), node.ids.end());
  }
  nodes_.clear();
  nodes_.push_back(std::move(root));
  for (size_t i = 0; i < nodes_.size(); ++i) Split(i);
}

void KdTree::Search(std::span<const Query> queries, const Visitor& visitor, size_t max_visits) {
  using Box = std::tuple<float, size_t, size_t>;  // distance, query index, node index
  std::priority_queue<Box, std::vector<Box>, std::greater<>> boxes;
  for (size_t i = 0; i < queries.size(); ++i)
    boxes.emplace(queries[i].tree->nodes_.front().DistanceTo(queries[i]), i, 0);
  float bound = kInfinity;
  for (size_t visits = 0; !boxes.empty() && visits < max_visits;) {
    const auto [nearest, index, at] = boxes.top();
    boxes.pop();
    if (nearest >= bound) return;
    const Query& query = queries[index];
    const Node& node = query.tree->nodes_[at];
    for (size_t child = node.children; node.children != 0 && child < node.children + 2; ++child) {
      const float distance = query.tree->nodes_[child].DistanceTo(query);
      if (distance < bound) boxes.emplace(distance, index, child);
    }
    const size_t dimensions = query.point.size();
    for (size_t i = 0; i < node.ids.size() && visits < max_visits; ++i, ++visits) {
      float distance = query.offset;
      for (size_t d = 0; d < dimensions; ++d) {
        const float gap = query.point[d] - node.points[i * dimensions + d];
        distance += query.weights[d] * gap * gap;
      }
      if (distance < bound) bound = visitor(index, node.ids[i], distance);
    }
  }
}

}  // namespace filmroom::cases
