#pragma once

// What usually happens in a game. The gains, downs and distances were fitted to 1,239 plays of
// college breakdown sheets. The rates of kicks and penalties are rounded from those sheets and from
// three professional games.

#include <array>

#include "data/model/chances.h"
#include "labeling/game/rules.h"

namespace filmroom::labeling {

// labeling/training/train_classifiers.py calibrates the kind network to the same shares.
inline constexpr ChancesOf<PlayKind> kUsualKinds{{0.8, 0.06, 0.045, 0.045, 0.05}};
inline constexpr ChancesOf<Outcome> kUsualOutcomes{{0, 0.45, 0.25, 0.2, 0.045, 0.035, 0.02}};

struct Foul {
  int yards = 0;  // negative against the offense
  double share = 0;
  double automatic_first_down = 0;  // the share of them that give one
};

// Fouls that wipe out a play. The rest of these are marked off from the spot of the foul.
inline constexpr std::array<Foul, 7> kFoulsDuringPlay = {{{-15, 0.06},
                                                          {-10, 0.36},
                                                          {-5, 0.1},
                                                          {0, 0.02},
                                                          {5, 0.14, 0.5},
                                                          {10, 0.03, 0.5},
                                                          {15, 0.08, 0.8}}};
// Fouls before a snap, or after a play that stands.
inline constexpr std::array<Foul, 5> kFoulsBetweenPlays = {
    {{-15, 0.07}, {-10, 0.08}, {-5, 0.58}, {5, 0.16}, {15, 0.11, 0.9}}};

// The chance that a foul during a play is one from its own spot, and moves the ball this far.
double UsualSpotFoul(int yards);

// The chance of this gain on a play in which the ball is carried.
double UsualGain(int gain_yd);

// What a team does in a situation.
ChancesOf<PlayKind> UsualKindsIn(const Situation& situation, const Field& field);

// The chance of a situation when nothing is known of the play before it.
double UsualSituation(const Situation& situation, const Field& field);

// The chance that a try is made from this spot.
double UsualTrySpot(int yards_to_goal, const Field& field);

// These give the chance of the spot at which the other team takes over.
double UsualSpotAfterKickoff(int yards_to_goal, const Field& field);
double UsualSpotAfterPunt(int punted_from, int yards_to_goal, const Field& field);
double UsualSpotAfterTurnover(int snapped_from, int yards_to_goal, const Field& field);
double UsualSpotAfterMissedKick(int kicked_from, int yards_to_goal, const Field& field);

}  // namespace filmroom::labeling
