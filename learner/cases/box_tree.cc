#include "learner/cases/box_tree.h"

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

void BoxTree::Node::Enclose(std::span<const float> point) {
  low.resize(point.size(), kInfinity);
  high.resize(point.size(), -kInfinity);
  for (size_t d = 0; d < point.size(); ++d) {
    low[d] = std::min(low[d], point[d]);
    high[d] = std::max(high[d], point[d]);
  }
}

void BoxTree::Node::Hold(std::span<const float> point, uint32_t id) {
  Enclose(point);
  points.insert(points.end(), point.begin(), point.end());
  ids.push_back(id);
}

float BoxTree::Node::DistanceTo(const Probe& probe) const {
  float distance = probe.offset;
  for (size_t d = 0; d < low.size(); ++d) {
    const float gap = probe.point[d] - std::min(std::max(probe.point[d], low[d]), high[d]);
    distance += probe.weights[d] * gap * gap;
  }
  return distance;
}

BoxTree::BoxTree(std::vector<float> weights) : weights_(std::move(weights)), nodes_(1) {}

void BoxTree::Add(std::span<const float> point, uint32_t id) {
  size_t at = 0;
  while (nodes_[at].children != 0) {
    Node& node = nodes_[at];
    node.Enclose(point);
    at = node.children + (point[node.dimension] < node.threshold ? 0 : 1);
  }
  nodes_[at].Hold(point, id);
  Split(at);
  // The first points decide the first splits, and need not be like the rest.
  if (std::has_single_bit(++size_) && size_ > kLeafPoints) Rebalance();
}

void BoxTree::Split(size_t leaf) {
  const size_t dimensions = weights_.size();
  if (nodes_[leaf].ids.size() <= kLeafPoints || nodes_[leaf].low == nodes_[leaf].high) return;
  const std::vector<float> points = std::exchange(nodes_[leaf].points, {});
  const std::vector<uint32_t> ids = std::exchange(nodes_[leaf].ids, {});
  nodes_.resize(nodes_.size() + 2);
  Node& node = nodes_[leaf];
  node.children = nodes_.size() - 2;

  double widest = -1;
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
    if (spread <= widest) continue;
    widest = spread;
    node.dimension = d;
    // Neither side is left empty.
    node.threshold = std::clamp(static_cast<float>(sum / count),
                                std::nextafter(node.low[d], kInfinity), node.high[d]);
  }
  for (size_t i = 0; i < ids.size(); ++i) {
    const std::span<const float> point(&points[i * dimensions], dimensions);
    nodes_[node.children + (point[node.dimension] < node.threshold ? 0 : 1)].Hold(point, ids[i]);
  }
}

void BoxTree::Rebalance() {
  Node root{nodes_.front().low, nodes_.front().high};
  for (const Node& node : nodes_) {
    root.points.insert(root.points.end(), node.points.begin(), node.points.end());
    root.ids.insert(root.ids.end(), node.ids.begin(), node.ids.end());
  }
  nodes_.clear();
  nodes_.push_back(std::move(root));
  for (size_t i = 0; i < nodes_.size(); ++i) Split(i);
}

void BoxTree::Search(std::span<const Probe> probes, const Finder& finder, size_t most_visits) {
  using Box = std::tuple<float, size_t, size_t>;  // its distance, its probe and its node
  std::priority_queue<Box, std::vector<Box>, std::greater<>> boxes;
  for (size_t i = 0; i < probes.size(); ++i)
    boxes.emplace(probes[i].tree->nodes_.front().DistanceTo(probes[i]), i, 0);
  float bound = kInfinity;
  for (size_t visits = 0; !boxes.empty() && visits < most_visits;) {
    const auto [nearest, index, at] = boxes.top();
    boxes.pop();
    if (nearest >= bound) return;
    const Probe& probe = probes[index];
    const Node& node = probe.tree->nodes_[at];
    for (size_t child = node.children; node.children != 0 && child < node.children + 2; ++child) {
      const float distance = probe.tree->nodes_[child].DistanceTo(probe);
      if (distance < bound) boxes.emplace(distance, index, child);
    }
    const size_t dimensions = probe.point.size();
    for (size_t i = 0; i < node.ids.size() && visits < most_visits; ++i, ++visits) {
      float distance = probe.offset;
      for (size_t d = 0; d < dimensions; ++d) {
        const float gap = probe.point[d] - node.points[i * dimensions + d];
        distance += probe.weights[d] * gap * gap;
      }
      if (distance < bound) bound = finder(index, node.ids[i], distance);
    }
  }
}

}  // namespace filmroom::cases
