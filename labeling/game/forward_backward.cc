#include "labeling/game/forward_backward.h"

#include <cmath>
#include <numeric>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

using Weights = std::vector<double>;

double ScaleToOne(Weights& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  return total;
}

void PassForward(std::span<const LatticeEdge> edges, double chance, const Weights& from,
                 Weights& to) {
  for (const LatticeEdge& edge : edges) to[edge.to] += chance * edge.weight * from[edge.from];
}

void PassBackward(std::span<const LatticeEdge> edges, double chance, const Weights& to,
                  Weights& from) {
  for (const LatticeEdge& edge : edges) from[edge.from] += chance * edge.weight * to[edge.to];
}

// Whatever follows a situation that is not known is as good as unrelated to it.
double ExitChance(const LatticeLayer& layer, int node, const LinkChances& link) {
  return link.unrelated + (node + 1 == Count(layer.nodes) ? link.next + link.one_missing : 0);
}

double ExitWeight(const LatticeLayer& layer, const LinkChances& link, const Weights& forward) {
  double weight = 0;
  for (int i = 0; i < Count(forward); ++i)
    weight += forward[i] * layer.nodes[i].exits.total() * ExitChance(layer, i, link);
  return weight;
}

}  // namespace

ForwardBackward::ForwardBackward(std::span<const LatticeLayer> layers,
                                 std::vector<LinkChances> links)
    : layers_(layers), links_(std::move(links)) {
  for (size_t i = 0; i < layers.size(); ++i) {
    const double unrelated = i == 0 ? 1 : ExitWeight(layers[i - 1], links_[i - 1], forward_.back());
    Weights weights;
    for (const LatticeNode& node : layers[i].nodes) weights.push_back(unrelated * node.entry);
    if (i > 0) {
      const LatticeLayer& last = layers[i - 1];
      Weights missing(last.missing_situations);
      PassForward(last.to_next, links_[i - 1].next, forward_.back(), weights);
      PassForward(last.to_missing, links_[i - 1].one_missing, forward_.back(), missing);
      PassForward(last.from_missing, 1, missing, weights);
    }
    log_likelihood_ += std::log(ScaleToOne(weights));
    forward_.push_back(std::move(weights));
  }
  log_likelihood_ += std::log(ExitWeight(layers.back(), links_.back(), forward_.back()));
}

void ForwardBackward::VisitPosterior(const Visitor& visit) const {
  constexpr double kNegligible = 1e-7;
  Weights later;  // the backward weights of the layer after this one
  for (int i = Count(layers_) - 1; i >= 0; --i) {
    const LatticeLayer& layer = layers_[i];
    const LinkChances& link = links_[i];
    const Weights& forward = forward_[i];
    double unrelated = later.empty() ? 1 : 0;
    for (size_t node = 0; node < later.size(); ++node)
      unrelated += layers_[i + 1].nodes[node].entry * later[node];
    Weights backward;
    for (int node = 0; node < Count(layer.nodes); ++node)
      backward.push_back(ExitChance(layer, node, link) * unrelated *
                         layer.nodes[node].exits.total());
    Weights missing(layer.missing_situations);
    PassBackward(layer.from_missing, 1, later, missing);
    PassBackward(layer.to_missing, link.one_missing, missing, backward);
    PassBackward(layer.to_next, link.next, later, backward);

    const double total = std::inner_product(forward.begin(), forward.end(), backward.begin(), 0.0);
    const auto report = [&](int node, const Account& account, bool linked, double onward) {
      const double chance = forward[node] * onward / total;
      const bool known = node + 1 < Count(layer.nodes);
      if (chance > kNegligible)
        visit(i, known ? &layer.nodes[node].situation : nullptr, account, linked, chance);
    };
    for (const LatticeEdge& edge : layer.to_next)
      report(edge.from, edge.account, true, link.next * edge.weight * later[edge.to]);
    for (const LatticeEdge& edge : layer.to_missing)
      report(edge.from, edge.account, true, link.one_missing * edge.weight * missing[edge.to]);
    for (int node = 0; node < Count(layer.nodes); ++node) {
      const auto& exits = layer.nodes[node].exits.values;
      for (size_t kind = 0; kind < exits.size(); ++kind)
        report(node, {static_cast<PlayKind>(kind)}, false,
               ExitChance(layer, node, link) * unrelated * exits.at(kind));
    }
    ScaleToOne(backward);
    later = std::move(backward);
  }
}

}  // namespace filmroom::labeling
