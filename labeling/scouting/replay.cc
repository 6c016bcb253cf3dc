#include "labeling/scouting/replay.h"

#include <cmath>
#include <vector>

#include <algorithm>
#include <array>
#include "data/base/assignment.h"
#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

constexpr double kSameLineYd = 1.5;
// The lines look alike at every snap, so only those who stand this far from the ball count.
constexpr double kOffTheLineYd = 4;
constexpr int kMinCompared = 7;
// Two cameras agree on a player's place to within this, and two snaps from one formation do not.
constexpr double kSamePlaceYd = 1;
constexpr double kMinShareInPlace = 0.8;

std::vector<Vec2> Alignments(const ChartedPlay& play, double snap_s) {
  std::vector<Vec2> places;
  for (const Track& track : play.tracks) {
    const Vec2 place = play.chart.scrimmage.OffenseFromField(track.At(snap_s));
    if (track.ObservedAt(snap_s) && Norm(place) > kOffTheLineYd) places.push_back(place);
  }
  return places;
}

}  // namespace

bool SameSnap(const ChartedPlay& first, const ChartedPlay& second) {
  const Chart& a = first.chart;
  const Chart& b = second.chart;
  if (!a.snap_s || !b.snap_s ||
      (a.yards_to_goal && b.yards_to_goal &&
       std::abs(*a.yards_to_goal - *b.yards_to_goal) > kSameLineYd)) {
    return false;
  }
  const std::vector<Vec2> earlier = Alignments(first, *a.snap_s);
  const std::vector<Vec2> later = Alignments(second, *b.snap_s);
  const int compared = std::min(Count(earlier), Count(later));
  if (compared < kMinCompared) return false;
  std::vector<std::vector<double>> distances;
  for (const Vec2 place : earlier) {
    auto& row = distances.emplace_back();
    for (const Vec2 other : later) row.push_back(Distance(place, other));
  }
  const auto moved = std::ranges::count(Assign(distances, kSamePlaceYd), kUnassigned);
  return static_cast<double>(Count(earlier) - moved) >= kMinShareInPlace * compared;
}

bool SameAction(const ChartedPlay& first, const ChartedPlay& second) {
  const auto in_both = [&](const Track& track) {
    return std::ranges::any_of(second.tracks, [&](const Track& other) {
      return std::ranges::all_of(std::array{0, 2}, [&](double after_s) {
        return Distance(track.At(first.chart.snap_s.value_or(0) + after_s),
                        other.At(second.chart.snap_s.value_or(0) + after_s)) < kSamePlaceYd;
      });
    });
  };
  return static_cast<double>(std::ranges::count_if(first.tracks, in_both)) >=
         kMinShareInPlace * Count(first.tracks);
}

}  // namespace filmroom::labeling
