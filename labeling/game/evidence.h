#pragma once

// What is known of each play before its game is read, and how likely that is in each situation.

#include <optional>
#include <vector>

#include "data/model/breakdown.h"
#include "data/model/chart.h"
#include "labeling/game/rules.h"

namespace filmroom::labeling {

// What a person has typed of a play, in a sheet or a correction.
struct TypedEvidence {
  std::optional<int> team;
  std::optional<int> down;
  std::optional<int> distance;
  std::optional<double> yards_to_goal;
  std::optional<int> gain;
  PlayMark mark = PlayMark::kNone;
};

struct PlayEvidence {
  Chances chances;
  Direction direction = Direction::kUnknown;  // unknown if no line was found
  double yards_to_goal = 0;
  bool line_is_absolute = true;  // if not, it is right only up to a multiple of five yards
  double line_error_yd = 0;      // a standard deviation
  std::optional<int> team;       // that of the players who go in that direction
  TypedEvidence typed;
  // Since the play before.
  int numbers_skipped = 0;
  bool after_no_play = false;  // whether a clip with no play lies between them

  bool IsAsRead(const Placement& ball) const {
    return direction == Direction::kUnknown || ball.rightward == (direction == Direction::kRight);
  }
};

struct Candidate {
  Placement ball;
  double likelihood = 0;  // of the evidence, if the ball is there
};

// The placements that the evidence leaves a chance.
std::vector<Candidate> CandidatesOf(const PlayEvidence& play, const Field& field);

// The likelihood of the typed down and distance.
double DownLikelihood(const TypedEvidence& typed, const Situation& situation);

// What a play's own evidence says of how it went, with every gain given some chance.
class PlayModel {
 public:
  static constexpr int kMinGainYd = -40;
  static constexpr int kMaxGainYd = 110;

  // What the chances leave unknown is as usual. `before_no_play` makes a penalty after it likely.
  PlayModel(const Chances& chances, const TypedEvidence& typed, bool before_no_play);

  // These are chances on a play from scrimmage.
  double Carried(int gain_yd) const {
    return CarriedAtLeast(gain_yd) - CarriedAtLeast(gain_yd + 1);
  }
  double CarriedAtLeast(int gain_yd) const;
  ChancesOf<Outcome> outcomes;
  double wiped_out = 0;  // by a penalty
  double fumble_lost = 0;
  double penalty_after = 0;

  ChancesOf<PlayKind> kind_likelihoods;

 private:
  std::vector<double> at_least_;
};

}  // namespace filmroom::labeling
