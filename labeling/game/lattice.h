#pragma once

// The likelier situations before each play of a game, and the transitions between them, as beam
// search finds them. It is a hidden Markov model's trellis with the unlikely states left out.

#include <span>
#include <vector>

#include "labeling/game/transitions.h"

namespace filmroom::labeling {

struct LatticeEdge {
  int from = 0;
  int to = 0;
  double weight = 0;
  Account account;
};

struct LatticeNode {
  Situation situation;
  // These two weigh a path that comes from, or goes to, a play that has nothing to do with this
  // one.
  double entry = 0;
  ChancesOf<PlayKind> exits;
};

// One play, and the edges that leave it.
struct LatticeLayer {
  PlayModel as_read;
  PlayModel reversed;  // if the other team had the ball, nothing is known of how the play went
  // The last stands for all the situations that the search left out, and has no edges.
  std::vector<LatticeNode> nodes;
  std::vector<LatticeEdge> to_next;
  // These two go by way of a snap that has no clip. Its situations are only numbered.
  std::vector<LatticeEdge> to_missing;
  std::vector<LatticeEdge> from_missing;
  int missing_situations = 0;
};

struct LatticeOptions {
  int beam_width = 160;
  // An edge is left out if the paths through it have less than this share of the weight so far.
  double min_edge_share = 3e-6;
};

std::vector<LatticeLayer> BuildLattice(std::span<const PlayEvidence> plays, const Field& field,
                                       const LatticeOptions& options = {});

}  // namespace filmroom::labeling
