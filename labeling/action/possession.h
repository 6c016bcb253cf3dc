#pragma once

// Infers who has the ball with a hidden semi-Markov model. A network scores the outcomes, and each
// player's phase at each tick. Viterbi decoding then times each hypothesis of a carrier and an
// outcome.

#include <optional>
#include <span>

#include "data/model/chart.h"
#include "data/model/event.h"
#include "labeling/action/set_network.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// What happened to the ball. The quarterback holds it from the snap up to `release_tick`.
struct Possession {
  Outcome outcome = Outcome::kUnknown;
  // Who ran with the ball or was thrown it: the quarterback himself if he kept it.
  const Actor* player = nullptr;
  int release_tick = 0;  // the first tick without it; `end_tick` if he keeps it
  int arrival_tick = 0;  // the first tick at which `player` has it, or it falls incomplete
  int end_tick = 0;
  bool end_is_seen = true;  // false if the tracks stop before the play does
  bool returned = false;    // whether a defender runs the ball back

  ChancesOf<Outcome> outcomes;
  GainChances gain;  // as the network sees it, whoever carried the ball
  double player_confidence = 0;
  Vec2 arrival;  // where `player` gets the ball, or where a person has seen it come down

  bool thrown() const {
    return outcome == Outcome::kComplete || outcome == Outcome::kIncomplete ||
           outcome == Outcome::kInterception;
  }
  bool carried() const { return IsCarried(outcome); }
};

struct PossessionOptions {
  // Neighboring ticks show nearly the same thing, so each counts as this share of an observation.
  double tick_weight = 0.15;
  // For this long after the whistle, the players still gather around whoever had the ball.
  int aftermath_ticks = 12;
  // No play shows its outcome in under a second.
  int min_scene_ticks = 10;
  // No outcome is ever ruled out by tracks alone: even a sure-looking catch may have been dropped.
  double min_outcome_chance = 0.002;
  // On real film the ball is found in about half of the throws, and in hardly any other play.
  double found_if_thrown = 0.5;
  double found_otherwise = 0.02;
  // How far from where it is seen to come down the ball may really arrive.
  double arrival_error_yd = 5;
  // Tracks usually outlast the play, so a hypothesis in which they stop first is less likely.
  double unfinished_cost_nats = 2;
};

// Infers who has the ball from how all the players move. It also uses the recording's ball, events
// and overrides, if it has any. Empty if the scene is too short or has nobody to hold the ball.
std::optional<Possession> InferPossession(const Scene& scene, const Recording& recording,
                                          const SetNetwork& network,
                                          const PossessionOptions& options = {});

}  // namespace filmroom::labeling
