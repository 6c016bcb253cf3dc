#include "pipeline/catalog/track_corrections.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/model/field.h"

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
    samples.push_back({sample.time_s, sample.position + left_yd * Normalized(gap),
                       sample.observed && left_yd == 0, sample.covariance});
  }
  return samples.empty() ? head.samples : samples;
}

void ShiftTrack(double shift_yd, Track& track) {
  for (TrackSample& sample : track.samples) sample.position.x += shift_yd;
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

void UndoIdentitySwitch(double from_s, double time_s, Track& first, Track& second) {
  const auto apart_yd = [&](double at_s) { return Distance(first.At(at_s), second.At(at_s)); };
  double switch_s = time_s;
  for (int tick = Round((time_s - from_s) / kTickS); tick > 0; --tick) {
    const double at_s = from_s + tick * kTickS;
    if (apart_yd(at_s) < apart_yd(switch_s)) switch_s = at_s;
  }
  std::vector<TrackSample> mended = Spliced(first, second, switch_s);
  second.samples = Spliced(second, first, switch_s);
  first.samples = std::move(mended);
}

double ShiftToYardLine(double yards_to_goal, const ChartedPlay& play) {
  const Field field = FieldOf(play.field);
  const Scrimmage& scrimmage = play.chart.scrimmage;
  const double x =
      scrimmage.sign() > 0 ? field.right_goal() - yards_to_goal : field.left_goal() + yards_to_goal;
  return kYardsBetweenLines * std::round((x - scrimmage.spot.x) / kYardsBetweenLines);
}

void ShiftRecording(double shift_yd, Recording& recording) {
  for (Track& track : recording.tracks) ShiftTrack(shift_yd, track);
  if (recording.ball) ShiftTrack(shift_yd, *recording.ball);
  recording.x_is_absolute = true;
  if (!recording.filming) return;
  for (LineupReading& reading : recording.filming->lineup) {
    reading.scrimmage.spot.x += shift_yd;
    for (LineupPlayer& player : reading.players) player.position.x += shift_yd;
  }
  for (BallFlight& flight : recording.filming->flights) flight.position.x += shift_yd;
  for (FieldOfView& view : recording.filming->views) {
    for (Vec2& corner : view.corners) corner.x += shift_yd;
  }
}

void PlaceBall(double yards_to_goal, Play& play) {
  const double shift_yd = ShiftToYardLine(yards_to_goal, play);
  play.chart.scrimmage.spot.x += shift_yd;
  play.footage.rig.x += shift_yd;
  for (Track& track : play.tracks) ShiftTrack(shift_yd, track);
  play.chart.yards_to_goal = yards_to_goal;
  play.review.Withdraw(
      [](ReviewReason reason) { return reason == ReviewReason::kUnknownYardLine; });
}

}  // namespace filmroom::pipeline
