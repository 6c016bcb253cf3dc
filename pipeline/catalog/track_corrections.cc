#include "pipeline/catalog/track_corrections.h"

#include <algorithm>
#include <limits>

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

Mention MentionOf(const TrackSample& place, const Play& play) {
  return {"", place.time_s, place.position - Middle(play, place.time_s)};
}

Vec2 PlaceOf(const Mention& mention, const Play& play) {
  return Middle(play, mention.time_s) + mention.from_middle;
}

std::optional<size_t> FindMentioned(const Mention& mention, const Play& play) {
  const Vec2 place = PlaceOf(mention, play);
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

void DragTrack(const TrackSample& place, double snap_s, const std::set<double>& placed_s,
               Track& track) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  constexpr double kMinBendS = 0.5;
  const double time_s = place.time_s;
  const Vec2 offset = place.position - track.At(time_s);
  const double closing_s = std::max(Norm(offset) / kClosingYdPerS, kMinBendS);
  const bool is_set = time_s <= snap_s + kTickS;
  // The bend starts from nothing at `from_s`, and is gone again at `to_s`.
  double from_s = is_set ? -kNever : std::max(time_s - closing_s, snap_s);
  double to_s =
      is_set && track.ObservedBetween(snap_s, snap_s + closing_s) ? snap_s + closing_s : kNever;
  const double held_to_s = is_set ? std::max(snap_s, time_s) : time_s;
  for (const double placed : placed_s) {
    if (placed < time_s - kTickS && !is_set) from_s = std::max(from_s, placed);
    if (placed > held_to_s + kTickS) to_s = std::min(to_s, placed);
  }
  for (TrackSample& sample : track.samples) {
    const double risen = 1 - (time_s - sample.time_s) / (time_s - from_s);
    const double left = 1 - (sample.time_s - held_to_s) / (to_s - held_to_s);
    const double share = std::clamp(std::min(risen, left), 0.0, 1.0);
    sample.position += share * offset;
    if (std::abs(sample.time_s - time_s) > kTickS) continue;
    sample.observed = true;
    sample.covariance = {};
  }
}

Track TrackAmongTeammates(const TrackSample& place, int team, std::span<const Track> tracks) {
  const Track& longest = *std::ranges::max_element(
      tracks, {}, [](const Track& track) { return track.samples.size(); });
  Track added{.team = team};
  for (const TrackSample& tick : longest.samples) {
    // This is inverse distance weighting, of how far each teammate has moved.
    Vec2 moved;
    double total = 0;
    for (const Track& track : tracks) {
      const Vec2 from = track.At(place.time_s);
      const double weight = track.team == team ? 1 / Square(1 + Distance(from, place.position)) : 0;
      moved += weight * (track.At(tick.time_s) - from);
      total += weight;
    }
    added.samples.push_back({tick.time_s, place.position + (total > 0 ? moved / total : moved),
                             std::abs(tick.time_s - place.time_s) <= kTickS});
  }
  return added;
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
  if (recording.overrides.arrival) recording.overrides.arrival->position.x += shift_yd;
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
