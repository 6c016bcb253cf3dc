#include "pipeline/corrections/retracking.h"

#include <algorithm>

#include "data/model/field.h"
#include "data/model/statistics.h"

namespace filmroom::pipeline {
namespace {

// Two readings of one film agree on a player's place to within this.
constexpr double kSamePlayerYd = 1.5;
// Where a track jumped to another man, the gap is closed at a jog.
constexpr double kClosingYdPerS = 4;

Vec2 Middle(const Play& play, double time_s) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Track& track : play.tracks) {
    xs.push_back(track.At(time_s).x);
    ys.push_back(track.At(time_s).y);
  }
  return {Median(xs), Median(ys)};
}

std::vector<TrackSample> Spliced(const Track& head, const Track& tail, double time_s) {
  std::vector<TrackSample> samples;
  std::ranges::copy_if(head.samples, std::back_inserter(samples),
                       [&](const TrackSample& sample) { return sample.time_s <= time_s; });
  const Vec2 gap = head.At(time_s) - tail.At(time_s);
  for (const TrackSample& sample : tail.samples) {
    if (sample.time_s <= time_s) continue;
    const double left_yd = std::max(Norm(gap) - kClosingYdPerS * (sample.time_s - time_s), 0.0);
    samples.push_back({sample.time_s, sample.position + left_yd * Normalised(gap),
                       sample.observed && left_yd == 0});
  }
  return samples.empty() ? head.samples : samples;
}

}  // namespace

Mention MentionOf(const Track& track, const Play& play) {
  const double time_s = play.chart.snap_s.value_or(track.samples.front().time_s);
  return {track.player, time_s, track.At(time_s) - Middle(play, time_s)};
}

std::optional<size_t> FindMentioned(const Mention& mention, const Play& play) {
  const Vec2 place = Middle(play, mention.time_s) + mention.from_middle;
  const auto apart_yd = [&](const Track& track) {
    // A table's ids are its own, and never change.
    if (play.footage.aims.empty()) return track.player == mention.player ? 0 : 2 * kSamePlayerYd;
    return Distance(track.At(mention.time_s), place);
  };
  const auto nearest = std::ranges::min_element(play.tracks, {}, apart_yd);
  if (nearest == play.tracks.end() || apart_yd(*nearest) > kSamePlayerYd) return std::nullopt;
  return nearest - play.tracks.begin();
}

void TradeBack(double from_s, double time_s, Track& first, Track& second) {
  const auto apart_yd = [&](double at_s) { return Distance(first.At(at_s), second.At(at_s)); };
  double traded_s = time_s;
  for (int tick = Round((time_s - from_s) / kTickS); tick > 0; --tick) {
    const double at_s = from_s + tick * kTickS;
    if (apart_yd(at_s) < apart_yd(traded_s)) traded_s = at_s;
  }
  std::vector<TrackSample> mended = Spliced(first, second, traded_s);
  second.samples = Spliced(second, first, traded_s);
  first.samples = std::move(mended);
}

void PlaceBall(double yards_to_goal, Play& play) {
  const Field field = FieldOf(play.field);
  Scrimmage& scrimmage = play.chart.scrimmage;
  const double x =
      scrimmage.sign() > 0 ? field.right_goal() - yards_to_goal : field.left_goal() + yards_to_goal;
  const double shift = kYardsBetweenLines * std::round((x - scrimmage.spot.x) / kYardsBetweenLines);
  scrimmage.spot.x += shift;
  play.footage.mount.x += shift;
  for (Track& track : play.tracks) {
    for (TrackSample& sample : track.samples) sample.position.x += shift;
  }
  play.chart.yards_to_goal = yards_to_goal;
  play.Settle([](const std::string& doubt) { return doubt == kNoYardLine; });
}

}  // namespace filmroom::pipeline
