#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace filmroom::cases {

// Points in nested bounding boxes, for finding near ones. Unlike the usual k-d libraries, it takes
// points one by one, and lets each search weigh the dimensions in its own way.
class BoxTree {
 public:
  // Distances are `offset` plus the weighted sum of squared differences from `point`.
  struct Probe {
    const BoxTree* tree = nullptr;
    std::vector<float> point;
    std::vector<float> weights;
    float offset = 0;
  };

  // Is given a probe's index, a point's id and its distance. Returns the distance beyond which
  // points are of no further interest.
  using Finder = std::function<float(size_t probe, uint32_t id, float distance)>;

  // A search stops after so many points, which bounds its time whatever the trees' size.
  static constexpr size_t kMostVisits = 8000;

  // `weights` has a typical probe's weight for each dimension, which guides the splits.
  explicit BoxTree(std::vector<float> weights);

  void Add(std::span<const float> point, uint32_t id);

  // Opens the nearest box of any of the trees first, so the search is exact unless it is cut short.
  static void Search(std::span<const Probe> probes, const Finder& finder,
                     size_t most_visits = kMostVisits);

 private:
  struct Node {
    std::vector<float> low;
    std::vector<float> high;
    std::vector<float> points;  // of a leaf, one after another
    std::vector<uint32_t> ids;
    size_t children = 0;  // the first of two; 0 for a leaf
    size_t dimension = 0;
    float threshold = 0;

    void Enclose(std::span<const float> point);
    void Hold(std::span<const float> point, uint32_t id);
    float DistanceTo(const Probe& probe) const;
  };

  void Split(size_t leaf);
  void Rebalance();

  std::vector<float> weights_;
  std::vector<Node> nodes_;
  size_t size_ = 0;
};

}  // namespace filmroom::cases
