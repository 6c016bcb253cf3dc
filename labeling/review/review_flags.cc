#include "labeling/review/review_flags.h"

#include <algorithm>
#include <string>

namespace filmroom::labeling {
namespace {

// A chip in a carried ball stays within this of its carrier's.
constexpr double kLooseBallYd = 3;
constexpr int kLooseBallTicks = 5;

bool BallComesLoose(const Scene& scene, const Possession& possession) {
  if (scene.ball.empty()) return false;
  int loose_ticks = 0;
  for (int tick = possession.arrival_tick; tick <= possession.end_tick; ++tick) {
    loose_ticks = Distance(scene.ball[tick], possession.player->At(tick)) > kLooseBallYd
                      ? loose_ticks + 1
                      : 0;
  }
  return loose_ticks >= kLooseBallTicks;
}

}  // namespace

void FlagFormation(const Recording& recording, const OffensiveLine& line, const Scene& scene,
                   Review& review) {
  using enum ReviewReason;
  using std::to_string;
  for (const Side side : {Side::kOffense, Side::kDefense}) {
    const int seen = Count(scene.On(side));
    const int legal = recording.field.players_a_side;
    const std::string name(Name(side));
    if (seen < legal)
      review.Flag(kPlayersMissing, {to_string(legal - seen), name, to_string(legal)});
    if (seen > legal) review.Flag(kTooManyPlayers, {name, to_string(seen), to_string(legal)});
  }
  for (const Slot& slot : line.slots) {
    if (!slot.player) review.Flag(kRoleNotSeen, {slot.role});
  }
  if (!scene.yards_to_goal) review.Flag(kUnknownYardLine);
}

void FlagAction(const Recording& recording, const Scene& scene, const Possession& possession,
                Review& review) {
  // A table's events know of a fumble; the ball's chip, which now and then sticks, only suggests
  // one.
  if (std::ranges::count(recording.events, EventKind::kFumble, &Event::kind) > 0) {
    review.Flag(ReviewReason::kFumble);
  } else if (possession.returned) {
    review.Flag(ReviewReason::kReturned);
  } else if (possession.carried() && recording.events.empty() &&
             BallComesLoose(scene, possession)) {
    review.Flag(ReviewReason::kLooseBall);
  }
  if (!possession.end_is_seen) review.Flag(ReviewReason::kEndNotSeen);
}

}  // namespace filmroom::labeling
