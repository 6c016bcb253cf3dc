#pragma once

// What the ball network makes of a scene: the outcome, the gain, and who has the ball when.

#include <array>
#include <filesystem>
#include <vector>

#include "data/model/chances.h"
#include "labeling/action/set_network.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// What an eligible player has to do with the ball. At each tick, one player is in one of these.
enum BallPhase { kHolding, kAwaiting, kDown, kMissed, kBallPhases };

struct BallScores {
  ChancesOf<Outcome> outcomes;
  GainChances gain;
  // The chance of each of scene.Eligible(), phase and tick.
  std::vector<std::array<std::vector<double>, kBallPhases>> phases;
};

SetNetwork ReadBallNetwork(const std::filesystem::path& path);

// The scene must have an eligible player.
BallScores ScoreBall(const Scene& scene, const SetNetwork& network);

}  // namespace filmroom::labeling
