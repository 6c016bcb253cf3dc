#pragma once

// The ways in which one snap can lead to the next, each with its chance.

#include <optional>
#include <vector>

#include "labeling/game/evidence.h"

namespace filmroom::labeling {

// One account of a snap.
struct Account {
  PlayKind kind = PlayKind::kScrimmage;
  PlayResult result = PlayResult::kNone;
  // The next snap shows one of these, or neither if a penalty or a fumble came between.
  Outcome uncarried = Outcome::kUnknown;
  std::optional<int> gain_yd;
};

struct Transition {
  Account account;
  Situation next;
  double weight = 0;  // its chance, times the likelihood of the play's evidence
};

// The chance of each kind in a situation, times the likelihood of the play's evidence.
ChancesOf<PlayKind> KindWeights(const Situation& from, const PlayModel& play, const Field& field);

// Replaces `transitions` with those that put the ball at `to`.
void ListTransitions(const Situation& from, const PlayModel& play, const Placement& to,
                     const Field& field, std::vector<Transition>& transitions);

}  // namespace filmroom::labeling
