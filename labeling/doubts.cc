#include "labeling/doubts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace filmroom::labeling {
namespace {

struct Bar {
  std::string_view label;
  double least_confidence;
  std::string_view reason;
};

constexpr std::array<Bar, 6> kBars = {{
    {"snap_s", 0.8, "the moment of the snap is unclear"},
    {"direction", 0.95, "it is unclear which team has the ball"},
    {"role", 0.7, "it is unclear who the centre and quarterback are"},
    {"play_type", 0.9, "it is unclear whether this is a run or a pass"},
    {"outcome", 0.7, "the outcome is unclear"},
    {"carrier", 0.7, "it is unclear who got the ball"},
}};

// Two seconds into a real play, even a sneak, a quarter of the players are faster or farther.
constexpr int kPulledUpTick = 20;
constexpr double kPulledUpYdPerS = 1.5;
constexpr double kPulledUpYd = 2.2;
// A chip in a carried ball stays within this of its carrier's.
constexpr double kLooseBallYd = 3;
constexpr int kLooseBallTicks = 5;
constexpr int kRunAfterCatchTicks = 12;
constexpr double kTacklingYd = 2.5;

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

// The ball is not seen, and a drop looks like a catch unless he runs on with it or is tackled.
bool CatchIsConfirmed(const Scene& scene, const Possession& possession) {
  if (possession.end_tick - possession.arrival_tick >= kRunAfterCatchTicks) return true;
  const Vec2 end = possession.player->At(possession.end_tick);
  const auto tacklers = std::ranges::count_if(scene.On(Side::kDefense), [&](const Actor* defender) {
    return Distance(defender->At(possession.end_tick), end) < kTacklingYd;
  });
  return tacklers >= 2;
}

}  // namespace

void DoubtLineup(const Recording& recording, const Line& line, const Scene& scene, Play& play) {
  for (const Side side : {Side::kOffense, Side::kDefense}) {
    const int seen = Count(scene.On(side));
    const int legal = recording.field.players_a_side;
    if (seen < legal)
      play.Doubt(fmt::format("{} of the {}'s {} players missing", legal - seen, Name(side), legal));
    if (seen > legal)
      play.Doubt(fmt::format("the {} has {} players, not {}", Name(side), seen, legal));
  }
  for (const Slot& slot : line.slots) {
    if (!slot.track) play.Doubt(fmt::format("no {} is seen", slot.role));
  }
  if (!scene.yards_to_goal) play.Doubt(std::string(kNoYardLine));
}

void DoubtAction(const Recording& recording, const Scene& scene, const Possession& possession,
                 Play& play) {
  // A table's events know of a fumble; the ball's chip, which now and then sticks, only suggests
  // one.
  if (std::ranges::count(recording.events, EventKind::kFumble, &Event::kind) > 0) {
    play.Doubt("the ball was fumbled");
  } else if (possession.returned) {
    play.Doubt("the defense runs the ball back, so it was fumbled or intercepted");
  } else if (possession.carried() && recording.events.empty() &&
             BallComesLoose(scene, possession)) {
    play.Doubt("the ball seems to have been fumbled");
  }
  if (!possession.end_is_seen) {
    play.Doubt("the tracks stop before the play does");
  } else if (recording.filming && possession.outcome == Outcome::kComplete &&
             recording.rulings.outcome == Outcome::kUnknown &&
             !CatchIsConfirmed(scene, possession)) {
    play.Doubt("the pass may have been dropped");
  }
}

void DoubtWeakLabels(Play& play) {
  for (const Confidence& confidence : play.chart.confidences) {
    const auto* bar = std::ranges::find(kBars, confidence.label, &Bar::label);
    if (bar != kBars.end() && confidence.value < bar->least_confidence)
      play.Doubt(std::string(bar->reason));
  }
}

bool WasBlownDead(const Scene& scene) {
  if (scene.last_tick < kPulledUpTick + 2) return false;
  std::vector<double> speeds;
  std::vector<double> distances;
  for (const Actor& actor : scene.actors) {
    speeds.push_back(Norm(actor.Velocity(kPulledUpTick)));
    distances.push_back(Distance(actor.At(kPulledUpTick), actor.At(0)));
  }
  return Quantile(speeds, 0.75) < kPulledUpYdPerS && Quantile(distances, 0.75) < kPulledUpYd;
}

}  // namespace filmroom::labeling
