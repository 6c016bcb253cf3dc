#include "tracking/association/identity.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "data/base/statistics.h"
#include "tracking/smoothing/kalman_filter.h"

namespace filmroom::tracking {
namespace {

using Path = std::vector<int>;  // a detection or kUnseen for each frame

// A player who is seen cuts this hard. One who is not may do anything, but is more likely to slow
// down.
constexpr double kSeenWanderYdPerS = 2;
constexpr double kUnseenWanderYdPerS = 3;
constexpr double kUnseenDecayPerS = 0.6;
// No player keeps up more than this while he is out of sight.
constexpr double kUnseenTopSpeedYdPerS = 8.5;
// A player is missed about this often in a pile, which is where identities are in doubt.
constexpr double kMissChance = 0.3;
constexpr double kClutterDensityPerYd2 = 0.012;
// The variances, in x and in y, of the velocities of all the players in a play.
constexpr Covariance2d kAnyonesVelocity = {6.25, 0, 6.25};
constexpr double kFlowMistakes = 0.2;
// Players who are farther apart than this are not mistaken for each other.
constexpr double kConfusedYd = 4;

// A filter has forgotten a change after this many frames.
constexpr int kGlanceFrames = 8;
// It slips onto a neighbor and back within this many.
constexpr int kMaxSlipFrames = 12;
// A free path is weighed against a lost player's own over this many.
constexpr int kTakeoverFrames = 20;

// A player as the frames so far leave him.
struct Follower {
  int team = 0;
  KalmanFilter filter;
  Gaussian2d last_seen;
  double unseen_s = 0;

  // Moves him on to the frame. Returns the log-likelihood of its detection's being his and not
  // clutter.
  double Step(const FrameDetections& frame, double step_s, int index) {
    constexpr double kOutOfReach = -30;
    filter.Predict(step_s, unseen_s > 0 ? kUnseenWanderYdPerS : kSeenWanderYdPerS,
                   unseen_s > 0 ? kUnseenDecayPerS : 0);
    unseen_s += step_s;
    if (index == kUnseen) return std::log(kMissChance);
    const FieldDetection& detection = frame.detections[index];
    const double reach_yd =
        1 + detection.position.deviation_along + kUnseenTopSpeedYdPerS * unseen_s;
    if (last_seen.SquaredMahalanobis(detection.position.mean, reach_yd / 2) > 4) return kOutOfReach;
    double likelihood = detection.OddsOfPlayer(team) / kClutterDensityPerYd2 *
                        filter.UpdatePosition(detection.position);
    if (detection.movement) {
      const Gaussian2d& flow = detection.movement->velocity;
      likelihood *= std::lerp(filter.UpdateVelocity(flow) /
                                  (kAnyonesVelocity + flow.Covariance()).StudentDensity(flow.mean),
                              1, kFlowMistakes);
    }
    last_seen = detection.position;
    unseen_s = 0;
    return std::log(likelihood);
  }
};

Follower FollowerOf(const LineupPlayer& player) {
  const Covariance2d error = player.covariance + Covariance2d::OfDeviations({0.1, 0.1});
  return {player.team,
          {player.position, error, player.velocity},
          Gaussian2d::Of(player.position, error)};
}

// The formation has passed judgment on everybody who was in sight at the anchor.
bool WasPassedOver(const Tracklet& tracklet, double anchor_s, const LineupReading& lineup) {
  return tracklet.track.Covers(anchor_s) &&
         std::ranges::none_of(lineup.players, [&](const LineupPlayer& player) {
           return Distance(player.position, tracklet.track.At(anchor_s)) < kConfusedYd;
         });
}

class IdentityReviser {
 public:
  IdentityReviser(std::span<const FrameDetections> frames, const LineupReading& lineup,
                  const IdentityOptions& options, std::vector<Identity>& identities)
      : frames_(frames), lineup_(lineup), options_(options), identities_(identities) {
    for (const LineupPlayer& player : lineup.players) followers_.push_back(FollowerOf(player));
  }

  void AddFreePath(const Tracklet& tracklet) {
    Path path(frames_.size(), kUnseen);
    for (const Tracklet::Link& link : tracklet.links) {
      if (std::ranges::none_of(identities_, [&](const Identity& identity) {
            return identity.detections[link.frame] == link.detection;
          }))
        path[link.frame] = link.detection;
    }
    free_.push_back({tracklet.track.team, std::move(path)});
  }

  void ReviseAt(int at) {
    for (size_t i = 0; i < followers_.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        if (Distance(followers_[i].filter.position(), followers_[j].filter.position()) >
            kConfusedYd)
          continue;
        ExchangeIfLikelier(i, j, at);
      }
    }
    for (Identity& free : free_) OfferPath(free.detections, at);
  }

  void AdmitNewcomers(int at, int players_a_side) {
    for (auto& [team, path, newcomer] : free_) {
      const auto seen =
          std::count_if(path.begin() + at, path.end(), [](int index) { return index != kUnseen; });
      if (path[at] == kUnseen || seen < options_.min_newcomer_frames) continue;
      const bool has_room = std::ranges::count(identities_, team, &Identity::team) < players_a_side;
      const Gaussian2d& place = frames_[at].detections[path[at]].position;
      const std::optional<size_t> player =
          has_room ? identities_.size() : PhantomToReplace(team, at, place.mean);
      if (!player) continue;
      const Follower follower = FollowerOf({team, place.mean, place.Covariance()});
      if (has_room) followers_.push_back(follower);
      followers_[*player] = follower;
      identities_.resize(followers_.size());
      identities_[*player] = {team, Path(frames_.size(), kUnseen), true};
      Exchange(at, Count(frames_) - at, identities_[*player].detections, path);
    }
  }

  void Advance(int at) {
    for (size_t i = 0; i < followers_.size(); ++i)
      followers_[i].Step(frames_[at], StepS(at), identities_[i].detections[at]);
  }

 private:
  // Whether he is a back or receiver whom the formation inferred, and whom the film has hardly
  // shown.
  bool IsPhantom(size_t player, int at) const {
    const Identity& identity = identities_[player];
    return !identity.newcomer && !lineup_.players[player].seen &&
           lineup_.players[player].role.empty() &&
           std::count(identity.detections.begin(), identity.detections.begin() + at, kUnseen) >
               at - options_.min_newcomer_frames;
  }

  // One who comes into view beside a teammate is more often a second box on him than the missing
  // man.
  std::optional<size_t> PhantomToReplace(int team, int at, Vec2 place) const {
    const auto is_near = [&](const Follower& other) {
      return other.team == team && Distance(other.filter.position(), place) < kConfusedYd / 2;
    };
    for (size_t i = 0; i < identities_.size() && std::ranges::none_of(followers_, is_near); ++i) {
      if (identities_[i].team == team && IsPhantom(i, at)) return i;
    }
    return std::nullopt;
  }

  double StepS(int at) const { return frames_[at].time_s - frames_[at - 1].time_s; }

  // The log-likelihood of a player's going on along a path.
  double Score(size_t player, const Path& path, int from, int frames) const {
    Follower follower = followers_[player];
    double score = 0;
    for (int at = from; at < std::min(Count(frames_), from + frames); ++at)
      score += follower.Step(frames_[at], StepS(at), path[at]);
    return score;
  }

  // Two players may exchange a few detections, or all the rest. The first is the usual slip of a
  // filter, and mending it by the second would turn it into a lasting mistake.
  void ExchangeIfLikelier(size_t i, size_t j, int at) {
    Path& first = identities_[i].detections;
    Path& second = identities_[j].detections;
    const auto gain = [&](int length, int frames, int delay = 0) {
      Path new_first = first;
      Path new_second = second;
      Exchange(at + delay, length - delay, new_first, new_second);
      return Score(i, new_first, at, frames) + Score(j, new_second, at, frames) -
             Score(i, first, at, frames) - Score(j, second, at, frames);
    };
    const int rest = Count(frames_) - at;
    if (first[at] == second[at] || (gain(1, 1) <= 0 && gain(rest, kGlanceFrames) <= 0)) return;
    int best_length = 0;
    double max_gain = 0;
    for (int length = 1; length <= std::min(kMaxSlipFrames, rest); ++length) {
      if (const double found = gain(length, length + kGlanceFrames); found > max_gain)
        std::tie(max_gain, best_length) = std::tuple(found, length);
    }
    if (gain(rest, rest) > max_gain + options_.min_exchange_gain) best_length = rest;
    // It waits if it would gain more from the next frame on.
    if (best_length > 1 && gain(best_length, kGlanceFrames, 1) > gain(best_length, kGlanceFrames))
      return;
    Exchange(at, best_length, first, second);
  }

  // The player who gains the most takes the path, and his own is left free in its place.
  void OfferPath(Path& path, int at) {
    if (path[at] == kUnseen) return;
    Path* taker = nullptr;
    double max_gain = options_.min_takeover_gain;
    for (size_t i = 0; i < followers_.size(); ++i) {
      Path& own = identities_[i].detections;
      // Somebody who turns up far across the field from where he was inferred is a newcomer.
      const Vec2 place = frames_[at].detections[path[at]].position.mean;
      if (IsPhantom(i, at) && std::abs(place.y - lineup_.players[i].position.y) > kConfusedYd)
        continue;
      if (own[at] != kUnseen || followers_[i].unseen_s < options_.min_lost_s) continue;
      if (const double gain =
              Score(i, path, at, kTakeoverFrames) - Score(i, own, at, kTakeoverFrames);
          gain > max_gain)
        std::tie(max_gain, taker) = std::tuple(gain, &own);
    }
    if (taker != nullptr) Exchange(at, Count(frames_) - at, *taker, path);
  }

  static void Exchange(int at, int length, Path& first, Path& second) {
    std::swap_ranges(first.begin() + at, first.begin() + at + length, second.begin() + at);
  }

  std::span<const FrameDetections> frames_;
  const LineupReading& lineup_;
  const IdentityOptions& options_;
  std::vector<Identity>& identities_;
  std::vector<Follower> followers_;  // one for each identity
  std::vector<Identity> free_;       // paths that nobody has claimed
};

}  // namespace

void ReviseIdentities(std::span<const FrameDetections> frames, std::span<const Tracklet> tracklets,
                      int anchor, const LineupReading& lineup, int players_a_side,
                      const IdentityOptions& options, std::vector<Identity>& identities) {
  const double anchor_s = frames[anchor].time_s;
  IdentityReviser reviser(frames, lineup, options, identities);
  for (const Tracklet& tracklet : tracklets) {
    if (tracklet.score >= options.min_score &&
        tracklet.chance_of_player >= options.min_chance_of_player &&
        !WasPassedOver(tracklet, anchor_s, lineup))
      reviser.AddFreePath(tracklet);
  }
  for (int at = anchor + 1; at < Count(frames); ++at) {
    reviser.ReviseAt(at);
    if (frames[at].time_s < anchor_s + options.newcomer_within_s)
      reviser.AdmitNewcomers(at, players_a_side);
    reviser.Advance(at);
  }
}

}  // namespace filmroom::tracking
