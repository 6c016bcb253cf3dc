#pragma once

// The forward-backward algorithm over a game's lattice (Rabiner, "A Tutorial on Hidden Markov
// Models", 1989).

#include <functional>
#include <span>
#include <vector>

#include "labeling/game/lattice.h"

namespace filmroom::labeling {

// The chances of what lies between two plays that are next to each other in a game's list.
struct LinkChances {
  double next = 0;         // nothing
  double one_missing = 0;  // one snap
  double unrelated = 0;    // more, or they are not in order
};

class ForwardBackward {
 public:
  // `links` has one for each layer: that which leaves it.
  ForwardBackward(std::span<const LatticeLayer> layers, std::vector<LinkChances> links);

  double log_likelihood() const { return log_likelihood_; }

  // Gives each play's accounts their posterior chances. One that is not `linked` tells only the
  // kind. The situation is null if it is not known.
  using Visitor =
      std::function<void(int play, const Situation*, const Account&, bool linked, double chance)>;
  void VisitPosterior(const Visitor& visit) const;

 private:
  std::span<const LatticeLayer> layers_;
  std::vector<LinkChances> links_;
  std::vector<std::vector<double>> forward_;  // by layer and node; each layer's add up to 1
  double log_likelihood_ = 0;
};

}  // namespace filmroom::labeling
