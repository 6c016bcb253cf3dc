#pragma once

// Reads a game's plays as one sequence, as an analyst does: where the next play starts tells what
// this one gained. It is a hidden Markov model whose state is the team with the ball, its
// direction, the spot, the down and the distance.

#include <optional>
#include <span>
#include <vector>

#include "labeling/game/evidence.h"
#include "labeling/game/lattice.h"

namespace filmroom::labeling {

// What the whole game says of one play. A member is empty if no value has an even chance.
struct PlayReading {
  Chances chances;  // `direction` is the chance that the play's own is right
  std::optional<SnapType> type;
  std::optional<int> team;
  std::optional<int> down;
  std::optional<int> distance;
  std::optional<int> series;         // among its team's, from 1
  std::optional<int> yards_to_goal;  // only if it is nearly certain
  std::optional<PlayResult> result;  // empty too if the next snap is not known
};

// Returns a reading for each play, or none at all if the plays are not in the order of a game.
std::vector<PlayReading> ReadGame(std::span<const PlayEvidence> plays, const Field& field,
                                  const LatticeOptions& options = {});

}  // namespace filmroom::labeling
