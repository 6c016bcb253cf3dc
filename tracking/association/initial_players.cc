#include "tracking/association/initial_players.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// Players hold still before the snap, so one who was seen a little earlier is still there.
constexpr double kLookBackS = 1.2;
constexpr double kLookAheadS = 0.4;
// A point whose detections have this mean score, counting 0 for each miss, is a person or not at
// even odds. Its log-odds rise by the slope for each factor of e.
constexpr double kEvenOddsSupport = 0.2;
constexpr double kSupportSlope = 2.4;
constexpr double kMinSupport = 0.04;
// Tracklets that lie within this many squared deviations, and seldom share a frame, are one person.
constexpr double kSamePersonGate = 6;
constexpr double kMaxSharedFrames = 0.25;

double Weight(double time_s, double instant_s) {
  const double ahead_s = time_s - instant_s;
  return ahead_s < -kLookBackS || ahead_s > kLookAheadS ? 0 : std::exp(-std::abs(ahead_s));
}

struct Person {
  const Tracklet* tracklet = nullptr;  // the best supported of his
  Gaussian2d place;
  std::vector<int> frames;  // in which he is seen, around the instant
  double support = 0;

  bool Includes(const Person& other) const {
    const auto shared = std::ranges::count_if(
        other.frames, [&](int frame) { return std::ranges::count(frames, frame) > 0; });
    return shared <= kMaxSharedFrames * Count(other.frames) &&
           other.place.SquaredMahalanobis(place.mean, 0.3) < kSamePersonGate;
  }
};

Person PersonOf(std::span<const FrameDetections> frames, const Tracklet& tracklet, double time_s) {
  Person person{&tracklet};
  double nearest = 0;
  for (const auto& [frame, index] : tracklet.links) {
    const double weight = Weight(frames[frame].time_s, time_s);
    if (weight == 0) continue;
    const FieldDetection& detection = frames[frame].detections[index];
    if (weight > nearest) std::tie(nearest, person.place) = std::tuple(weight, detection.position);
    person.frames.push_back(frame);
    person.support += weight * detection.score;
  }
  const Track& track = tracklet.track;
  person.place.mean = track.At(time_s);
  // A tracklet that ended while its player ran says little of where he is now.
  const double last_s = track.samples.back().time_s;
  if (last_s < time_s) {
    const Vec2 velocity = (track.At(last_s) - track.At(last_s - 0.5)) / 0.5;
    person.support *= std::exp(-Square(Norm(velocity) * (time_s - last_s)));
  }
  return person;
}

// Players start with the snap, and officials mostly stand and watch.
double ChanceOfPlayer(std::span<const FrameDetections> frames, const Tracklet& tracklet,
                      double snap_s) {
  constexpr double kFromS = 0.5;
  constexpr double kToS = 2;
  constexpr int kMinMovements = 5;
  // With less motion energy than this he is more likely watching than playing, by at most these
  // odds.
  constexpr double kWatchingYdPerS = 0.6;
  constexpr double kMaxOdds = 6;
  std::vector<double> energies;
  for (const auto& [frame, index] : tracklet.links) {
    const std::optional<Movement>& movement = frames[frame].detections[index].movement;
    const double since_s = frames[frame].time_s - snap_s;
    if (movement && since_s > kFromS && since_s < kToS)
      energies.push_back(movement->motion_energy_yd_per_s);
  }
  const double chance = tracklet.chance_of_player;
  if (Count(energies) < kMinMovements) return chance;
  const double odds =
      std::clamp(Square(Median(energies) / kWatchingYdPerS), 1 / kMaxOdds, kMaxOdds);
  return chance * odds / (chance * odds + 1 - chance);
}

}  // namespace

std::vector<WeightedPoint> PointsAt(std::span<const FrameDetections> frames,
                                    std::span<const Tracklet> tracklets, double time_s) {
  std::vector<Person> parts;
  for (const Tracklet& tracklet : tracklets) parts.push_back(PersonOf(frames, tracklet, time_s));
  std::ranges::stable_sort(parts, std::greater(), &Person::support);
  std::vector<Person> people;
  for (const Person& part : parts) {
    if (part.support == 0) break;
    const auto same =
        std::ranges::find_if(people, [&](const Person& person) { return person.Includes(part); });
    if (same == people.end()) {
      people.push_back(part);
    } else {
      same->support += part.support;
      same->frames.insert(same->frames.end(), part.frames.begin(), part.frames.end());
    }
  }
  std::ranges::stable_sort(people, std::greater(), &Person::support);

  double full_support = 0;
  for (const FrameDetections& frame : frames) full_support += Weight(frame.time_s, time_s);
  std::vector<WeightedPoint> points;
  for (const auto& [tracklet, place, seen_in, support] : people) {
    if (support < kMinSupport * full_support) break;
    const double log_odds = kSupportSlope * std::log(support / full_support / kEvenOddsSupport);
    points.push_back({place.mean, place.Covariance(),
                      (tracklet->track.At(time_s + 0.1) - tracklet->track.At(time_s - 0.3)) / 0.4,
                      tracklet->track.team, tracklet->chance_of_team, Logistic(log_odds),
                      ChanceOfPlayer(frames, *tracklet, time_s)});
  }
  return points;
}

double ClearestMoment(std::span<const FrameDetections> frames) {
  const auto clarity = [](const FrameDetections& frame) {
    return std::ranges::count_if(frame.detections,
                                 [](const FieldDetection& s) { return s.score > kConfidentScore; });
  };
  return std::ranges::max_element(frames, {}, clarity)->time_s;
}

}  // namespace filmroom::tracking
