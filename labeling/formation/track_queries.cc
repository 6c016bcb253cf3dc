#include "labeling/formation/track_queries.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/model/percept.h"

namespace filmroom::labeling {

std::vector<TrackPoint> TrackPointsAt(std::span<const Track> tracks, double time_s) {
  std::vector<TrackPoint> players;
  for (int i = 0; i < Count(tracks); ++i) {
    if (tracks[i].Covers(time_s)) players.push_back({i, tracks[i].team, tracks[i].At(time_s)});
  }
  return players;
}

Vec2 VelocityOver(const Track& track, double from_s, double to_s) {
  from_s = std::max(from_s, track.samples.front().time_s);
  to_s = std::min(to_s, track.samples.back().time_s);
  return to_s > from_s ? (track.At(to_s) - track.At(from_s)) / (to_s - from_s) : Vec2{};
}

double TeamX(std::span<const TrackPoint> players, int team) {
  std::vector<double> xs;
  for (const TrackPoint& player : players) {
    if (player.team == team) xs.push_back(player.position.x);
  }
  return Median(xs);
}

std::vector<double> TickTimes(std::span<const Track> tracks) {
  if (tracks.empty()) return {};
  double first_s = tracks.front().samples.front().time_s;
  double last_s = first_s;
  for (const Track& track : tracks) {
    first_s = std::min(first_s, track.samples.front().time_s);
    last_s = std::max(last_s, track.samples.back().time_s);
  }
  std::vector<double> times(Round((last_s - first_s) / kTickS) + 1);
  for (int i = 0; i < Count(times); ++i) times[i] = first_s + i * kTickS;
  return times;
}

}  // namespace filmroom::labeling
