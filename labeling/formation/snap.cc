#include "labeling/formation/snap.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "data/base/statistics.h"
#include "data/model/percept.h"
#include "labeling/formation/track_queries.h"

namespace filmroom::labeling {
namespace {

// The trench is the ground on which the two lines stand.
constexpr double kTrenchHalfDepthYd = 2.5;
constexpr double kTrenchHalfWidthYd = 5.5;
constexpr int kMinInTrench = 4;

constexpr double kStillBeforeS = 0.6;
constexpr double kBurstS = 1.3;
// Real snaps score over 1.5; shifts, huddles breaking and piles unstacking, under 0.5.
constexpr double kMinMerit = 0.6;
// Linemen reach this share of their early speed this long after the ball moves (2018 chip data).
constexpr double kOnsetShare = 0.4;
constexpr double kOnsetDelayS = 0.3;

struct Standoff {
  double onside = 0;  // the share of players on their own team's side
  std::vector<TrackPoint> trench;
};

Standoff FindStandoff(std::span<const TrackPoint> players) {
  const int left_team = TeamX(players, 0) < TeamX(players, 1) ? 0 : 1;
  Standoff best;
  double best_merit = 0;
  for (const TrackPoint& pivot : players) {
    Standoff standoff;
    for (const TrackPoint& player : players) {
      const Vec2 offset = player.position - pivot.position;
      // Within half a yard of the line, film cannot tell the sides apart.
      const double ahead = player.team == left_team ? offset.x : -offset.x;
      if (ahead < 0.5) standoff.onside += 1.0 / Count(players);
      if (std::abs(offset.x) < kTrenchHalfDepthYd && std::abs(offset.y) < kTrenchHalfWidthYd) {
        standoff.trench.push_back(player);
      }
    }
    const double merit = standoff.onside + 0.04 * Count(standoff.trench);
    if (merit > best_merit) std::tie(best_merit, best) = std::tuple(merit, standoff);
  }
  return best;
}

// The mean of the middle half, which neither a man in motion nor a faulty track can move.
double TypicalSpeed(std::span<const Track> tracks, std::span<const TrackPoint> players,
                    double from_s, double to_s) {
  std::vector<double> speeds;
  for (const TrackPoint& player : players) {
    speeds.push_back(Norm(VelocityOver(tracks[player.track], from_s, to_s)));
  }
  return (Quantile(speeds, 0.3) + Quantile(speeds, 0.5) + Quantile(speeds, 0.7)) / 3;
}

double Merit(std::span<const Track> tracks, double time_s, double first_s) {
  const std::vector<TrackPoint> players = TrackPointsAt(tracks, time_s);
  const Standoff standoff = FindStandoff(players);
  if (Count(standoff.trench) < kMinInTrench) return 0;
  // A clip that opens at the snap shows only the first instants of stillness.
  const double still_until_s = std::max(time_s, first_s + 0.25);
  const auto before = [&](std::span<const TrackPoint> group) {
    return TypicalSpeed(tracks, group, time_s - kStillBeforeS, still_until_s);
  };
  const auto after = [&](std::span<const TrackPoint> group) {
    return TypicalSpeed(tracks, group, time_s + 0.2, time_s + kBurstS);
  };
  return std::min(after(standoff.trench), 1.2) + 0.5 * std::min(after(players), 2.0) -
         1.5 * before(standoff.trench) - 0.5 * before(players) -
         5 * std::max(0.95 - standoff.onside, 0.0) - 0.15 * std::max(8 - Count(standoff.trench), 0);
}

// Walks back from the burst to where the trench's speed leaves its resting level.
double Onset(std::span<const Track> tracks, std::span<const TrackPoint> trench, double rough_s) {
  const auto speed = [&](double at_s) {
    return TypicalSpeed(tracks, trench, at_s - 0.15, at_s + 0.15);
  };
  const double resting = std::min({speed(rough_s - 0.5), speed(rough_s - 0.25), speed(rough_s)});
  double peak_s = rough_s;
  for (int tick = 1; tick <= 11; ++tick) {
    if (speed(rough_s + tick * kTickS) > speed(peak_s)) peak_s = rough_s + tick * kTickS;
  }
  const double threshold = std::lerp(resting, std::min(speed(peak_s), resting + 2), kOnsetShare);
  double at_s = peak_s;
  while (at_s > rough_s - 0.5 && speed(at_s) > threshold) at_s -= kTickS / 4;
  return at_s - kOnsetDelayS;
}

}  // namespace

std::optional<Snap> FindSnap(std::span<const Track> tracks) {
  const std::vector<double> times = TickTimes(tracks);
  std::vector<double> merits;
  merits.reserve(times.size());
  for (const double time_s : times) merits.push_back(Merit(tracks, time_s, times.front()));
  const auto best = std::ranges::max_element(merits);
  if (best == merits.end() || *best < kMinMerit) return std::nullopt;

  const double rough_s = times[best - merits.begin()];
  double rival = kMinMerit;
  for (size_t i = 0; i < times.size(); ++i) {
    if (std::abs(times[i] - rough_s) > kBurstS) rival = std::max(rival, merits[i]);
  }
  const std::vector<TrackPoint> trench = FindStandoff(TrackPointsAt(tracks, rough_s)).trench;
  const double snap_s = Onset(tracks, trench, rough_s);
  const int tick = Round((snap_s - times.front()) / kTickS);
  return Snap{times[std::clamp(tick, 0, Count(times) - 1)], Logistic(5 * (*best - rival))};
}

std::optional<Snap> SnapOf(const Recording& recording) {
  if (recording.overrides.snap_s) return Snap{*recording.overrides.snap_s, 1};
  if (const std::optional<Filming>& filming = recording.filming) {
    if (!filming->snap_s) return std::nullopt;
    return Snap{*filming->snap_s, filming->snap_confidence};
  }
  const std::optional<Snap> found = FindSnap(recording.tracks);
  std::optional<Snap> marked;
  for (const Event& event : recording.events) {
    if (event.kind != EventKind::kSnap) continue;
    if (!marked || (found && std::abs(event.time_s - found->time_s) <
                                 std::abs(marked->time_s - found->time_s))) {
      marked = Snap{event.time_s, 1};
    }
  }
  return marked ? marked : found;
}

}  // namespace filmroom::labeling
