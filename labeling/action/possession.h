#pragma once

#include <optional>
#include <span>

#include "data/model/chart.h"
#include "data/model/event.h"
#include "labeling/action/classifier.h"
#include "labeling/lineup/scene.h"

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

  double type_confidence = 0;
  double outcome_confidence = 0;
  double player_confidence = 0;

  bool thrown() const {
    return outcome == Outcome::kComplete || outcome == Outcome::kIncomplete ||
           outcome == Outcome::kInterception;
  }
  bool carried() const { return !thrown() || outcome == Outcome::kComplete; }
};

struct BallClassifiers {
  Classifier play_type;
  Classifier possession;
};

// Infers the ball's story from how all the players move. A ball track in the scene and `events`
// count where they are given. Empty if the scene is too short or has nobody to hold the ball.
std::optional<Possession> FollowBall(const Scene& scene, std::span<const Event> events,
                                     const Rulings& rulings, const BallClassifiers& classifiers);

}  // namespace filmroom::labeling
