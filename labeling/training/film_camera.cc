#include "labeling/training/film_camera.h"

#include <algorithm>
#include <cmath>

#include "data/model/percept.h"
#include "data/model/statistics.h"
#include "labeling/lineup/line.h"
#include "labeling/lineup/standing.h"
#include "labeling/training/film_faults.h"

namespace filmroom::labeling {
namespace {

constexpr double kTradingDistanceYd = 1.3;
constexpr double kOpponentsTradeShare = 0.15;  // as often as team-mates do
constexpr double kUnseenSlowingPerS = 0.9;
constexpr double kFarthestYd = 200;

double Between(double low, double high, std::mt19937& dice) {
  return std::uniform_real_distribution<double>(low, high)(dice);
}

// Amateurs cover less ground in the same time, from narrower splits.
void Shrink(Recording& recording, Vec2 spot, double scale) {
  const auto shrink = [&](Track& track) {
    for (TrackSample& sample : track.samples) sample.position = Lerp(spot, sample.position, scale);
  };
  std::ranges::for_each(recording.tracks, shrink);
  if (recording.ball) shrink(*recording.ball);
}

// Canadian receivers hit the line at a run, on runs too, and the defense gives ground.
void AddRunningStart(Recording& recording, Vec2 spot, double snap_s, double speed_yd_per_s) {
  constexpr double kWideYd = 6;
  constexpr double kLastsS = 1.2;
  // The lead is given back before the play ends, so that the tackle is made where it was.
  constexpr double kGivenBackS = 5;
  const std::optional<Line> line = FindLine(recording, snap_s);
  if (!line) return;
  for (Track& track : recording.tracks) {
    if (std::abs(track.At(snap_s).y - spot.y) < kWideYd) continue;
    const bool receiver = track.team == line->offense_team;
    for (TrackSample& sample : track.samples) {
      const double since_s = sample.time_s - snap_s;
      const double lead_s = since_s < 0 ? (receiver ? std::max(since_s, -1.0) : 0)
                                        : kLastsS * (1 - std::exp(-since_s / kLastsS)) *
                                              std::max(1 - since_s / kGivenBackS, 0.0);
      sample.position.x += line->scrimmage.sign() * (receiver ? 1 : 0.6) * speed_yd_per_s * lead_s;
    }
  }
}

// Tables stop about a second after the whistle, which would give the whistle away. Film stops
// sooner, or runs on while the players pull up.
void MoveEnd(Track& track, int ticks, std::mt19937& dice) {
  std::vector<TrackSample>& samples = track.samples;
  if (ticks < 0) return samples.resize(std::max(Count(samples) + ticks, 1));
  Vec2 velocity = VelocityOver(track, samples.back().time_s - 0.3, samples.back().time_s);
  const Vec2 walk = {Between(-1.2, 1.2, dice), Between(-1.2, 1.2, dice)};
  const double pulling_up_s = Between(0.8, 2, dice);
  for (int tick = 0; tick < ticks; ++tick) {
    velocity = Lerp(velocity, walk, kTickS / pulling_up_s);
    samples.push_back(
        {samples.back().time_s + kTickS, samples.back().position + kTickS * velocity});
  }
}

// An operator, from a broadcast's, who stays close on the ball, to a volunteer who hardly pans.
std::vector<FieldOfView> Operate(const Track& ball, double snap_s, Vec2 tripod,
                                 std::mt19937& dice) {
  const double closeness = Between(0, 1, dice);
  const double half_width_yd = std::lerp(28, 13, closeness) * Between(0.85, 1.15, dice);
  const double half_depth_yd = half_width_yd * Between(1.3, 2.2, dice);
  const double zoom_per_s = Between(-0.03, 0.16, dice) * closeness;
  const double lag_s = Between(0.2, 1.6 - closeness, dice);
  const Vec2 bias = {Between(-4, 4, dice), Between(-4, 4, dice)};
  Vec2 aim = ball.At(snap_s);
  std::vector<FieldOfView> views;
  for (const double time_s : TickTimes({&ball, 1})) {
    aim = Lerp(aim, ball.At(time_s + 0.2), kTickS / lag_s);
    const double zoom = std::exp(-zoom_per_s * std::clamp(time_s - snap_s - 0.5, 0.0, 5.0));
    const Vec2 ahead = aim + zoom * bias - tripod;
    const Vec2 right = -zoom * half_width_yd * Normalised(Perpendicular(ahead));
    const double near = std::max(1 - zoom * half_depth_yd / Norm(ahead), 0.1);
    const double far = std::min(1 / near, kFarthestYd / Norm(ahead));
    views.push_back({time_s,
                     {tripod + near * (ahead - right), tripod + near * (ahead + right),
                      tripod + far * (ahead + right), tripod + far * (ahead - right)}});
  }
  return views;
}

// Two who are close may carry on with each other's paths, easing over as a smoothed track does.
void TradeIdentities(std::vector<Track>& tracks, double snap_s, double trades_per_s,
                     std::mt19937& dice) {
  for (const double time_s : TickTimes(tracks)) {
    for (size_t i = 0; i < tracks.size() && time_s > snap_s + 0.5; ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double rate =
            trades_per_s * (tracks[i].team == tracks[j].team ? 1 : kOpponentsTradeShare);
        if (Between(0, 1, dice) > rate * kTickS ||
            Distance(tracks[i].At(time_s), tracks[j].At(time_s)) > kTradingDistanceYd) {
          continue;
        }
        const Track first = tracks[i];
        const Track second = tracks[j];
        for (const auto& [track, other] : {std::pair(&tracks[i], &second), {&tracks[j], &first}}) {
          for (TrackSample& sample : track->samples) {
            const double share = std::clamp((sample.time_s - time_s) / 0.6 + 0.5, 0.0, 1.0);
            sample.position = Lerp(sample.position, other->At(sample.time_s), share);
          }
        }
      }
    }
  }
}

// Out of the picture he slows to a stop. If he comes back, the gap is bridged.
void CoastUnseen(Track& track, std::span<const FieldOfView> views, double snap_s) {
  std::vector<TrackSample>& samples = track.samples;
  int last_seen = -1;
  Vec2 velocity;
  for (int i = 0; i < std::min(Count(samples), Count(views)); ++i) {
    samples[i].observed = views[i].Outside(samples[i].position) < 0;
    if (samples[i].observed || samples[i].time_s <= snap_s) {
      for (int gap = last_seen + 1; gap < i; ++gap) {
        samples[gap].position = Lerp(samples[std::max(last_seen, 0)].position, samples[i].position,
                                     1.0 * (gap - last_seen) / (i - last_seen));
      }
      last_seen = i;
      velocity = VelocityOver(track, samples[i].time_s - 0.4, samples[i].time_s);
    } else if (i > 0) {
      velocity = std::exp(-kUnseenSlowingPerS * kTickS) * velocity;
      samples[i].position = samples[i - 1].position + kTickS * velocity;
    }
  }
}

}  // namespace

Recording AsSeenByCamera(Recording recording, double snap_s, std::mt19937& dice) {
  const Vec2 tripod = {Between(30, 90, dice), Between(-60, -6, dice)};
  const double lowness = std::max(Between(-0.6, 1, dice), 0.0);
  const Vec2 spot = recording.ball.value().At(snap_s);
  if (lowness > 0) Shrink(recording, spot, Between(0.72, 1, dice));
  if (lowness > 0 && dice() % 2 == 0) AddRunningStart(recording, spot, snap_s, Between(2, 6, dice));
  const int ticks_added = Round(Between(-12, 35, dice));
  for (Track& track : recording.tracks) MoveEnd(track, ticks_added, dice);
  recording.ball.value().samples.push_back(
      {TickTimes(recording.tracks).back() + 2, recording.ball.value().samples.back().position});
  Filming filming{.error_yd = std::lerp(0.3, 1.0, lowness) * Normalised(spot - tripod),
                  .snap_s = snap_s + kTickS * Round(Between(-1.4, 1.4, dice)),
                  .snap_confidence = 1,
                  .views = Operate(recording.ball.value(), snap_s, tripod, dice)};
  Recording filmed = AsFilmed(recording, {0.02, 0.3, Round(Between(0, 2, dice) * lowness)}, dice);
  TradeIdentities(filmed.tracks, snap_s, Between(0.05, 0.3 + lowness, dice), dice);
  for (Track& track : filmed.tracks) {
    AddDrift(track, 0.7 * filming.error_yd, dice);
    CoastUnseen(track, filming.views, snap_s);
  }
  filmed.filming = std::move(filming);
  return filmed;
}

}  // namespace filmroom::labeling
