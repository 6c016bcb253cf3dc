#include "tracking/filter/player_tracker.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "data/base/statistics.h"
#include "tracking/association/tracklets.h"
#include "tracking/filter/particle_filter.h"
#include "tracking/smoothing/path_smoother.h"

namespace filmroom::tracking {
namespace {

// A newcomer is taken to have stood at least this far from the line at the snap.
constexpr double kOffTheBallYd = 1.5;
// The clouds start tight, so that neighbors in the line do not trade places at once.
constexpr double kStartDeviationYd = 0.1;
// A filter that is this many squared deviations from its player's detection has lost him.
constexpr double kLostGate = 9;

Vec2 VelocityAt(const Track& track, double time_s) {
  return (track.At(time_s + 0.2) - track.At(time_s - 0.2)) / 0.4;
}

// A box is centered on the hips. The shoulders, whose place is wanted, are half a yard above them,
// and lean into a run and into every start and cut.
Track AtTheShoulders(const Track& hips) {
  constexpr double kLeanPerSpeedS = 0.05;
  constexpr double kLeanPerAccelerationS2 = 0.04;
  constexpr double kMaxLeanYd = 0.45;
  const double first_s = hips.samples.front().time_s + 0.4;
  const double last_s = hips.samples.back().time_s - 0.4;
  if (first_s > last_s) return hips;
  Track shoulders = hips;
  for (TrackSample& sample : shoulders.samples) {
    const double time_s = std::clamp(sample.time_s, first_s, last_s);
    const Vec2 acceleration =
        (VelocityAt(hips, time_s + 0.2) - VelocityAt(hips, time_s - 0.2)) / 0.4;
    sample.position +=
        ClampNorm(kLeanPerSpeedS * VelocityAt(hips, time_s) + kLeanPerAccelerationS2 * acceleration,
                  kMaxLeanYd);
  }
  return shoulders;
}

struct Player {
  int team = 0;
  Gaussian2d start;  // at the anchor
  Vec2 velocity;     // likewise
  // For each frame, his detection or kUnseen: at first those that are known, and after a sweep all.
  std::vector<int> detections;
  std::vector<Observation> observations;  // one for each frame
};

class Tracker {
 public:
  Tracker(std::span<const FrameDetections> frames, int anchor, bool in_formation,
          const TrackerOptions& options)
      : options_(options), frames_(frames), anchor_(anchor), in_formation_(in_formation) {}

  void Add(const Identity& identity, const Gaussian2d& place, Vec2 velocity) {
    Player& player =
        players_.emplace_back(Player{identity.team, place, velocity, identity.detections});
    player.observations.resize(frames_.size());
  }

  // Runs the filters from the anchor to the shot's end if `step` is 1, and to its start if it is
  // -1.
  void Sweep(int step) {
    std::vector<PlayerFilter> filters;
    for (const Player& player : players_) {
      filters.push_back(
          {player.team, ParticleCloud(player.start.mean, player.velocity,
                                      player.start.deviation_across, Seed(Count(filters)))});
    }
    for (int at = anchor_; at >= 0 && at < Count(frames_); at += step) {
      for (int i = 0; i < Count(filters) && at != anchor_; ++i) {
        filters[i].cloud.Predict(frames_[at].time_s - frames_[at - step].time_s, filters[i].seen(),
                                 options_.motion);
        filters[i].assigned = players_[i].detections[at];
        if (filters[i].assigned >= 0) RestartIfLost(at, players_[i], filters[i]);
      }
      UpdateFilters(filters, frames_[at], options_.measurement);
      for (int i = 0; i < Count(filters); ++i) Record(filters[i], at, players_[i]);
    }
  }

  std::vector<Identity> Identities() const {
    std::vector<Identity> identities;
    for (const Player& player : players_) identities.push_back({player.team, player.detections});
    return identities;
  }

  std::vector<Track> Tracks() const {
    std::vector<Track> tracks;
    for (const Player& player : players_) {
      Track track{"p" + std::to_string(tracks.size() + 1), player.team};
      // The formation knows more of the anchor than any one detection does.
      std::vector<Observation> observations = player.observations;
      if (in_formation_) observations[anchor_].position = player.start;
      const std::vector<Vec2> path = SmoothPath(observations);
      for (size_t at = 0; at < path.size(); ++at) {
        track.samples.push_back({frames_[at].time_s, path[at], player.detections[at] != kUnseen,
                                 player.observations[at].position.Covariance()});
      }
      tracks.push_back(AtTheShoulders(track));
    }
    return tracks;
  }

 private:
  // Each cloud draws from a stream of its own, so that clouds can be updated in any order.
  uint64_t Seed(int stream) const { return (uint64_t{options_.seed} << 32) + stream; }

  // Records the filter's detection rather than its mean, because a filter lags behind a cut and a
  // smoother of detections does not.
  void Record(const PlayerFilter& filter, int at, Player& player) const {
    const double time_s = frames_[at].time_s;
    player.detections[at] = filter.detection;
    player.observations[at] =
        filter.seen()
            ? ObservationOf(frames_[at].detections[filter.detection], time_s)
            : Observation{time_s, Gaussian2d::Isotropic(filter.cloud.Mean(),
                                                        1 + 2 * filter.cloud.Deviation())};
  }

  // A filter that was wrong starts again, and what it believed since its last sure detection is
  // discounted.
  void RestartIfLost(int at, Player& player, PlayerFilter& filter) const {
    constexpr double kUnknownYd = 30;
    const FieldDetection& detection = frames_[at].detections[filter.assigned];
    if (player.detections[at - 1] != kUnseen ||
        detection.position.SquaredMahalanobis(filter.cloud.Mean(),
                                              std::min(filter.cloud.Deviation(), 0.5)) < kLostGate)
      return;
    for (int before = at - 1; before > anchor_ && player.detections[before] == kUnseen; --before) {
      Observation& observation = player.observations[before];
      observation = {observation.time_s,
                     Gaussian2d::Isotropic(observation.position.mean, kUnknownYd)};
    }
    filter.cloud = ParticleCloud(detection.position.mean,
                                 detection.movement ? detection.movement->velocity.mean : Vec2{},
                                 detection.position.deviation_across, Seed(at));
  }

  const TrackerOptions& options_;
  std::span<const FrameDetections> frames_;
  int anchor_;
  bool in_formation_;
  std::vector<Player> players_;
};

// Somebody who is inferred in the open may be far from the middle of his alignment.
Gaussian2d StartOf(const LineupPlayer& player) {
  constexpr double kTrustInAlignment = 0.4;
  return player.seen
             ? Gaussian2d::Isotropic(player.position, kStartDeviationYd)
             : Gaussian2d::Of(player.position, Square(kTrustInAlignment) * player.covariance);
}

// A newcomer is taken to have come straight down the field, from his own side of the line.
Gaussian2d StartOfNewcomer(const Identity& newcomer, std::span<const FrameDetections> frames,
                           const LineupReading& lineup) {
  const auto first =
      std::ranges::find_if(newcomer.detections, [](int index) { return index != kUnseen; });
  Vec2 place = frames[first - newcomer.detections.begin()].detections[*first].position.mean;
  if (lineup.in_formation()) {
    const double side = newcomer.team == lineup.offense_team ? -1 : 1;
    const auto [lateral, downfield] = lineup.scrimmage.OffenseFromField(place);
    place = lineup.scrimmage.FieldFromOffense(
        {lateral, side * std::max(side * downfield, kOffTheBallYd)});
  }
  return Gaussian2d::Isotropic(place, 1);
}

}  // namespace

std::vector<Track> TrackPlayers(std::span<const FrameDetections> frames,
                                std::span<const Tracklet> tracklets, double anchor_s,
                                const LineupReading& lineup, int players_a_side,
                                const TrackerOptions& options) {
  const int anchor = NearestFrame(frames, anchor_s);
  const auto start = [&](std::span<const Identity> identities) {
    Tracker tracker(frames, anchor, lineup.in_formation(), options);
    for (size_t i = 0; i < identities.size(); ++i) {
      if (identities[i].newcomer) {
        tracker.Add(identities[i], StartOfNewcomer(identities[i], frames, lineup), {});
      } else {
        tracker.Add(identities[i], StartOf(lineup.players[i]), lineup.players[i].velocity);
      }
    }
    return tracker;
  };
  std::vector<Identity> identities;
  for (const LineupPlayer& player : lineup.players)
    identities.push_back({player.team, std::vector(frames.size(), kUnseen)});
  Tracker first_pass = start(identities);
  first_pass.Sweep(1);
  identities = first_pass.Identities();
  ReviseIdentities(frames, tracklets, anchor, lineup, players_a_side, options.identity, identities);

  Tracker tracker = start(identities);
  tracker.Sweep(1);
  tracker.Sweep(-1);
  std::vector<Track> tracks = tracker.Tracks();
  // Whatever a filter made of a neighbor's box, a place that the formation inferred was not seen.
  for (size_t i = 0; i < lineup.players.size(); ++i) {
    for (int at = 0; at <= anchor && !lineup.players[i].seen; ++at)
      tracks[i].samples[at].observed = false;
  }
  return tracks;
}

}  // namespace filmroom::tracking
