#include "labeling/action/kind_features.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "data/model/percept.h"
#include "labeling/action/classifier.h"
#include "labeling/formation/track_queries.h"

namespace filmroom::labeling {
namespace {

constexpr double kKindStepS = 0.5;
constexpr double kLeadInS = 1;
constexpr double kKindWindowS = 10;

double MedianSpeed(std::span<const Track> tracks, double from_s, double to_s) {
  std::vector<double> speeds;
  for (const Track& track : tracks) speeds.push_back(Norm(VelocityOver(track, from_s, to_s)));
  return Median(speeds);
}

Vec2 MiddleOf(std::span<const Track> tracks, double time_s) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Track& track : tracks) {
    xs.push_back(track.At(time_s).x);
    ys.push_back(track.At(time_s).y);
  }
  return {Median(xs), Median(ys)};
}

double NearestYd(std::span<const Track> tracks, const Track& player, int team, double time_s) {
  double nearest_yd = 30;
  for (const Track& other : tracks) {
    if (&other != &player && other.team == team)
      nearest_yd = std::min(nearest_yd, Distance(other.At(time_s), player.At(time_s)));
  }
  return nearest_yd;
}

}  // namespace

double StartOfMovement(std::span<const Track> tracks) {
  const std::vector<double> times = TickTimes(tracks);
  std::vector<double> speeds;
  speeds.reserve(times.size());
  for (const double time_s : times) speeds.push_back(MedianSpeed(tracks, time_s, time_s + 1));
  auto start = std::ranges::max_element(speeds);
  const double slow_yd_per_s = 0.25 * *start;
  while (start != speeds.begin() && *start > slow_yd_per_s) --start;
  return times[start - speeds.begin()];
}

PlayerSeries KindFeatures(const Recording& recording, std::optional<double> snap_s) {
  const std::vector<Track>& tracks = recording.tracks;
  const std::vector<double> times = TickTimes(tracks);
  const double start_s =
      std::clamp(snap_s ? *snap_s : StartOfMovement(tracks), times.front(), times.back());
  const int first_step =
      -static_cast<int>(std::min(kLeadInS, start_s - times.front()) / kKindStepS);
  const int last_step =
      static_cast<int>(std::min(kKindWindowS, times.back() - start_s) / kKindStepS);
  const std::vector<TrackPoint> at_start = TrackPointsAt(tracks, start_s);
  const int left_team = TeamX(at_start, 0) < TeamX(at_start, 1) ? 0 : 1;
  const Vec2 origin = MiddleOf(tracks, start_s);

  PlayerSeries series{last_step - first_step + 1, Count(tracks)};
  for (int step = first_step; step <= last_step; ++step) {
    const double time_s = start_s + step * kKindStepS;
    const Vec2 middle = MiddleOf(tracks, time_s);
    for (const Track& track : tracks) {
      const double sign = track.team == left_team ? 1 : -1;
      const Vec2 at = track.At(time_s);
      const Vec2 velocity = VelocityOver(track, time_s - kKindStepS / 2, time_s + kKindStepS / 2);
      const double to_goal_yd =
          recording.field.goal_to_goal / 2 + sign * (recording.field.length() / 2 - origin.x);
      Append(series.values,
             {snap_s ? 1.0 : 0.0, std::min(step * kKindStepS, 6.0),
              track.Covers(time_s) && track.ObservedAt(time_s) ? 1.0 : 0.0,
              std::asinh(sign * (at.x - origin.x) / 2), std::asinh(std::abs(at.y - origin.y) / 2),
              std::asinh(sign * (at.x - middle.x) / 4),
              std::asinh(Distance(at, track.At(start_s)) / 2), sign * velocity.x,
              at.y < origin.y ? -velocity.y : velocity.y, Norm(velocity),
              std::log(0.5 + NearestYd(tracks, track, track.team, time_s)),
              std::log(0.5 + NearestYd(tracks, track, 1 - track.team, time_s)),
              recording.x_is_absolute ? std::clamp(to_goal_yd, 25.0, 50.0) : 45});
    }
  }
  return series;
}

}  // namespace filmroom::labeling
