#include "labeling/action/result.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "labeling/action/runs.h"

namespace filmroom::labeling {
namespace {

constexpr double kRunMiddleYd = 2.5;
constexpr double kPassMiddleYd = 7;
constexpr double kDeepPassYd = 15;
constexpr double kRolloutYd = 5;
// The ball is spotted at its farthest, about this far ahead of the runner's shoulders.
constexpr double kReachYd = 0.4;
constexpr int kForwardProgressTicks = 8;
constexpr double kWrappedUpYdPerS = 2.5;

Flank FlankOf(double lateral_yd, double middle_yd) {
  if (std::abs(lateral_yd) <= middle_yd) return Flank::kMiddle;
  return lateral_yd < 0 ? Flank::kLeft : Flank::kRight;
}

bool Sided(Flank flank) { return flank == Flank::kLeft || flank == Flank::kRight; }

double ForwardProgress(const Possession& possession) {
  const int first = std::max(possession.end_tick - kForwardProgressTicks, 0);
  double farthest = possession.player->At(possession.end_tick).y;
  for (int tick = first; tick < possession.end_tick; ++tick) {
    farthest = std::max(farthest, possession.player->At(tick).y);
  }
  return farthest + kReachYd;
}

// Uses the distance that the carrier covers, since a track's velocity is least certain at its very
// end.
bool StillRunning(const Possession& possession) {
  const int first = std::max(possession.end_tick - kForwardProgressTicks, 0);
  return Distance(possession.player->At(first), possession.player->At(possession.end_tick)) >
         kWrappedUpYdPerS * kForwardProgressTicks * kTickS;
}

EventKind Ending(const Scene& scene, const Possession& possession) {
  if (possession.outcome == Outcome::kIncomplete) return EventKind::kIncompletion;
  if (possession.outcome == Outcome::kInterception) return EventKind::kInterception;
  if (possession.outcome == Outcome::kSack) return EventKind::kSack;
  if (scene.yards_to_goal && ForwardProgress(possession) >= *scene.yards_to_goal) {
    return EventKind::kTouchdown;
  }
  const double lateral = possession.player->At(possession.end_tick).x;
  const bool out = lateral < scene.left_sideline + 0.5 || lateral > scene.right_sideline - 0.5;
  return out ? EventKind::kOutOfBounds : EventKind::kTackle;
}

// A quarterback who dropped back is taken to give up on the pass at his deepest point.
int ScrambleTick(const Possession& possession) {
  int deepest = 1;
  for (int tick = 1; tick < possession.end_tick; ++tick) {
    if (possession.player->At(tick).y < possession.player->At(deepest).y) deepest = tick;
  }
  return deepest;
}

void DescribePass(const Scene& scene, const Possession& possession,
                  std::span<const Event> marked_events, PlayCall& call) {
  call.play_action =
      marked_events.empty()
          ? FakesHandoff(scene, nullptr, possession.release_tick)
          : std::ranges::count(marked_events, EventKind::kPlayAction, &Event::kind) > 0;
  if (const Actor* quarterback = scene.Quarterback()) {
    // A rollout is by design, so it shows early; an escape from the rush comes later.
    const Flank way = FlankOf(quarterback->At(std::min(possession.release_tick, 28)).x, kRolloutYd);
    if (Sided(way)) call.rollout = way;
  }
  if (!possession.thrown()) return;
  const Vec2 target = possession.arrival;
  call.side = FlankOf(target.x, kPassMiddleYd);
  call.pass_zone = target.y < 0 ? "behind " : target.y < kDeepPassYd ? "short " : "deep ";
  call.pass_zone += Name(call.side);
}

}  // namespace

std::optional<double> MeasureGain(const Scene& scene, const Possession& possession) {
  if (!possession.carried() || (!possession.end_is_seen && StillRunning(possession)))
    return std::nullopt;
  const double progress = ForwardProgress(possession);
  return std::min(progress, scene.yards_to_goal.value_or(progress));
}

std::optional<double> LikeliestGain(const Chart& chart) {
  // Of a play whose end is not seen, a gain is only a forecast, and must be nearly sure.
  const double min_chance = chart.end_s ? 0.4 : 0.8;
  if (chart.outcome == Outcome::kIncomplete) return 0;
  const GainChances& chances = chart.chances.gain;
  const std::optional<double> gain = chances.Likeliest();
  if (!IsCarried(chart.outcome) || !gain || chances.Near(*gain) < min_chance) return std::nullopt;
  if (chart.yards_to_goal && chances.At(Round(*chart.yards_to_goal)) > chances.Near(*gain) / 2)
    return chart.yards_to_goal;
  const double furthest = chart.outcome == Outcome::kSack ? 0 : chart.yards_to_goal.value_or(*gain);
  return std::min(*gain, furthest);
}

void SetGain(std::optional<double> gain, Chart& chart) {
  chart.gain = gain;
  if (!gain || !chart.yards_to_goal || chart.events.empty()) return;
  EventKind& ending = chart.events.back().kind;
  const bool scores = Round(*gain) >= std::max(Round(*chart.yards_to_goal), 1);
  if (scores && (ending == EventKind::kTackle || ending == EventKind::kOutOfBounds))
    ending = EventKind::kTouchdown;
  if (!scores && ending == EventKind::kTouchdown && *gain < *chart.yards_to_goal)
    ending = EventKind::kTackle;
}

double SideConfidence(const Scene& scene, const Possession& possession) {
  const double from_edge_yd = possession.thrown()
                                  ? std::abs(possession.arrival.x) - kPassMiddleYd
                                  : std::abs(ReadRun(scene, possession).lateral_yd) - kRunMiddleYd;
  return Logistic(1.5 * std::abs(from_edge_yd));
}

std::vector<Event> ListEvents(const Scene& scene, const Possession& possession) {
  const Actor* quarterback = scene.Quarterback();
  std::vector<Event> events = {
      {scene.snap_s, EventKind::kSnap, quarterback != nullptr ? quarterback->id : ""}};
  const auto add = [&](int tick, EventKind kind) {
    events.push_back({scene.TimeOf(tick), kind, possession.player->id});
  };
  if (possession.thrown()) add(possession.release_tick, EventKind::kThrow);
  if (possession.outcome == Outcome::kComplete) add(possession.arrival_tick, EventKind::kCatch);
  if (possession.outcome == Outcome::kScramble) add(ScrambleTick(possession), EventKind::kScramble);
  if (possession.outcome == Outcome::kRush && possession.player != quarterback) {
    add(possession.release_tick,
        IsPitch(scene, possession) ? EventKind::kPitch : EventKind::kHandoff);
  }
  if (possession.end_is_seen) add(possession.end_tick, Ending(scene, possession));
  return events;
}

PlayCall DescribeCall(const Scene& scene, const Possession& possession, const Chart& chart,
                      std::span<const Event> marked_events, const Glossary& run_schemes) {
  PlayCall call{possession.outcome == Outcome::kRush ? PlayType::kRun : PlayType::kPass};
  if (call.type == PlayType::kRun) {
    const Run run = ReadRun(scene, possession);
    call.side = FlankOf(run.lateral_yd, kRunMiddleYd);
    call.gap = run.gap;
    call.scheme = run_schemes.NameFor(run.facts());
  } else {
    DescribePass(scene, possession, marked_events, call);
  }
  RelateToFormation(chart, call);
  return call;
}

void RelateToFormation(const Chart& chart, PlayCall& call) {
  const auto relate = [&](Flank other, const char* same, const char* opposite) {
    return !Sided(call.side) || !Sided(other) ? "" : call.side == other ? same : opposite;
  };
  call.to_strength = relate(chart.formation.strength, "strong", "weak");
  call.to_field = relate(chart.hash, "boundary", "field");
}

}  // namespace filmroom::labeling
