#include "tracking/players/player_tracks.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/players/particle_filter.h"
#include "tracking/players/rough_tracks.h"
#include "tracking/players/smoothing.h"

namespace filmroom::tracking {
namespace {

// A rough track is a stray once nobody's filter has been on it for this many sightings, if it is
// surely a player's and goes on for this many more.
constexpr int kUnclaimedSightings = 3;
constexpr int kSightingsToCome = 4;
constexpr double kLeastStrayScore = 0.42;
// Newcomers appear this soon after the anchor: later ones are substitutes and officials.
constexpr double kNewcomerWithinS = 4;
constexpr double kOffTheBallYd = 1.5;
constexpr double kInTheOpenYd = 8;

// A player is lost when he has been seen in under this share of the last few snapshots.
constexpr double kLostShare = 0.35;
constexpr double kShareMemory = 0.75;
constexpr double kRunningYdPerS = 8.5;
// A lost player strays from his filter's belief by about this much, and more with time.
constexpr double kAstrayYd = 1;
constexpr double kAstrayYdPerS = 2.2;
// In negative log-likelihoods: what it costs to call a stray a newcomer, or nobody.
constexpr double kNewcomerCost = 5.5;
constexpr double kNobodyCost = 8.5;

int NearestSnapshot(std::span<const Snapshot> snapshots, double time_s) {
  const auto nearest = std::ranges::min_element(
      snapshots, {}, [&](const Snapshot& snapshot) { return std::abs(snapshot.time_s - time_s); });
  return static_cast<int>(nearest - snapshots.begin());
}

Vec2 VelocityAt(const Track& track, double time_s) {
  return (track.At(time_s + 0.2) - track.At(time_s - 0.2)) / 0.4;
}

// A box is centred on the hips. The shoulders, whose place is wanted, are half a yard above them,
// and lean into a run and into every start and cut.
Track AtTheShoulders(const Track& hips) {
  constexpr double kLeanPerSpeedS = 0.05;
  constexpr double kLeanPerAccelerationS2 = 0.04;
  constexpr double kMostLeanYd = 0.45;
  const double first_s = hips.samples.front().time_s + 0.4;
  const double last_s = hips.samples.back().time_s - 0.4;
  if (first_s > last_s) return hips;
  Track shoulders = hips;
  for (TrackSample& sample : shoulders.samples) {
    const double time_s = std::clamp(sample.time_s, first_s, last_s);
    const Vec2 acceleration =
        (VelocityAt(hips, time_s + 0.2) - VelocityAt(hips, time_s - 0.2)) / 0.4;
    sample.position +=
        Capped(kLeanPerSpeedS * VelocityAt(hips, time_s) + kLeanPerAccelerationS2 * acceleration,
               kMostLeanYd);
  }
  return shoulders;
}

struct Player {
  int team = 0;
  std::vector<Fix> fixes;  // one for each snapshot
  std::vector<bool> observed;
  Measured start;     // at the anchor
  Vec2 velocity;      // likewise
  int last_seen = 0;  // in the order of the sweep
  double seen_share = 1;
};

class Tracker {
 public:
  Tracker(std::span<const Snapshot> snapshots, int anchor, int players_a_side,
          std::optional<double> line_x)
      : snapshots_(snapshots),
        rough_(LinkSightings(snapshots)),
        anchor_(anchor),
        players_a_side_(players_a_side),
        line_x_(line_x) {}

  void Add(int team, const Measured& place, Vec2 velocity) {
    Player& player = players_.emplace_back(
        Player{.team = team, .start = place, .velocity = velocity, .last_seen = anchor_});
    for (const Snapshot& snapshot : snapshots_) player.fixes.push_back({snapshot.time_s, place});
    player.observed.resize(snapshots_.size());
    filters_.push_back(
        {team, ParticleCloud(place.value, velocity, place.deviation_along, Count(filters_))});
  }

  // From the anchor to the shot's end if `step` is 1, and to its start if it is -1.
  void Sweep(int step) {
    unclaimed_.assign(rough_.size(), 0);
    for (int at = anchor_; at >= 0 && at < Count(snapshots_); at += step) {
      if (at != anchor_) {
        const double step_s = snapshots_[at].time_s - snapshots_[at - step].time_s;
        for (Filter& filter : filters_) filter.cloud.Predict(step_s, filter.seen());
      }
      UpdateFilters(filters_, snapshots_[at]);
      for (int i = 0; i < Count(filters_); ++i) Record(i, at);
      if (at == anchor_) continue;
      TakeUpStrays(at, step);
    }
  }

  std::vector<Track> Tracks() const {
    std::vector<Track> tracks;
    for (const Player& player : players_) {
      Track track{"p" + std::to_string(tracks.size() + 1), player.team};
      // The formation knows more of the anchor than any one sighting does.
      std::vector<Fix> fixes = player.fixes;
      if (line_x_) fixes[anchor_].position = player.start;
      const std::vector<Vec2> path = SmoothPath(fixes);
      for (size_t at = 0; at < path.size(); ++at) {
        track.samples.push_back({snapshots_[at].time_s, path[at], player.observed[at]});
      }
      tracks.push_back(AtTheShoulders(track));
    }
    return tracks;
  }

  void Rewind() {
    for (int i = 0; i < Count(players_); ++i) {
      Player& player = players_[i];
      filters_[i] = {player.team, ParticleCloud(player.start.value, player.velocity,
                                                player.start.deviation_along, i)};
      player.last_seen = anchor_;
      player.seen_share = 1;
    }
  }

 private:
  // A filter lags behind a cut, since it knows only the past. Smoothing its sightings does not.
  void Record(int index, int at) {
    const Filter& filter = filters_[index];
    Player& player = players_[index];
    const double time_s = snapshots_[at].time_s;
    player.observed[at] = filter.seen();
    player.seen_share = std::lerp(filter.seen() ? 1 : 0, player.seen_share, kShareMemory);
    if (filter.seen()) {
      player.fixes[at] = FixOf(snapshots_[at].sightings[filter.sighting], time_s);
      player.last_seen = at;
    } else {
      player.fixes[at] = {time_s,
                          Measured::Round(filter.cloud.Mean(), 1 + 2 * filter.cloud.Deviation())};
    }
  }

  void TakeUpStrays(int at, int step) {
    for (size_t i = 0; i < rough_.size(); ++i) {
      const RoughTrack& rough = rough_[i];
      const auto link = std::ranges::find(rough.links, at, &RoughTrack::Link::snapshot);
      if (link == rough.links.end() || rough.score < kLeastStrayScore) continue;
      const bool claimed = std::ranges::count(filters_, link->sighting, &Filter::sighting) > 0;
      unclaimed_[i] = claimed ? 0 : unclaimed_[i] + 1;
      const auto to_come = step > 0 ? rough.links.end() - link - 1 : link - rough.links.begin();
      if (unclaimed_[i] < kUnclaimedSightings || to_come < kSightingsToCome) continue;
      if (const std::optional<int> owner = OwnerOf(rough, at, step)) {
        Resume(*owner, rough, *link, step);
        unclaimed_[i] = 0;
      }
    }
  }

  double ResumptionCost(int index, const RoughTrack& stray, int at) const {
    const Player& player = players_[index];
    const double time_s = snapshots_[at].time_s;
    const Vec2 place = stray.track.At(time_s);
    const Fix& last = player.fixes[player.last_seen];
    const double unseen_s = std::abs(time_s - last.time_s);
    if (player.seen_share > kLostShare || filters_[index].seen() ||
        last.position.Surprise(place, (1 + kRunningYdPerS * unseen_s) / 2) > 4) {
      return kNobodyCost;
    }
    const double astray_yd = kAstrayYd + kAstrayYdPerS * unseen_s;
    const double same_team =
        player.team == stray.track.team ? stray.chance_of_team : 1 - stray.chance_of_team;
    const double apart_yd = std::min(Distance(filters_[index].cloud.Mean(), place),
                                     Distance(last.position.value, place));
    return Square(apart_yd / astray_yd) / 2 + 2 * std::log(astray_yd) - 3 * std::log(same_team);
  }

  // The filter of the lost player, or of the newcomer, that a stray most likely is.
  std::optional<int> OwnerOf(const RoughTrack& stray, int at, int step) {
    const double time_s = snapshots_[at].time_s;
    const int team = stray.track.team;
    const double anchor_s = snapshots_[anchor_].time_s;
    // One who stood in plain sight at the snap, and was left out, is an official.
    const bool passed_over = line_x_ && stray.track.Covers(anchor_s) &&
                             std::abs(stray.track.At(anchor_s).x - *line_x_) > kInTheOpenYd;
    const bool room = step > 0 && time_s < anchor_s + kNewcomerWithinS && !passed_over &&
                      std::ranges::count(players_, team, &Player::team) < players_a_side_;
    std::optional<int> owner;
    double least_cost = room ? kNewcomerCost : kNobodyCost;
    for (int i = 0; i < Count(filters_); ++i) {
      const double cost = ResumptionCost(i, stray, at);
      if (cost < least_cost) std::tie(least_cost, owner) = std::tuple(cost, i);
    }
    if (owner || !room) return owner;
    const Vec2 start = WhereAtAnchor(team, stray.track.At(time_s));
    const double reach_yd = kAstrayYd + kRunningYdPerS * (time_s - anchor_s);
    if (Distance(start, stray.track.At(time_s)) > reach_yd) return std::nullopt;
    Add(team, Measured::Round(start, kAstrayYd), {});
    return Count(players_) - 1;
  }

  // A newcomer is taken to have come straight down the field, from his own side of the line.
  Vec2 WhereAtAnchor(int team, Vec2 first_seen) const {
    if (!line_x_) return first_seen;
    double side = 0;
    for (const Player& player : players_) {
      side += (player.team == team ? 1 : -1) * (player.start.value.x - *line_x_);
    }
    const double onside_x = *line_x_ + std::copysign(kOffTheBallYd, side);
    return {side > 0 ? std::max(first_seen.x, onside_x) : std::min(first_seen.x, onside_x),
            first_seen.y};
  }

  // Puts a filter on a stray. Where it believed its player to be in the meantime was wrong.
  void Resume(int index, const RoughTrack& stray, RoughTrack::Link link, int step) {
    Player& player = players_[index];
    for (int at = link.snapshot; at != player.last_seen; at -= step) {
      player.fixes[at].position = Measured::Round(player.fixes[at].position.value, 30);
    }
    const double time_s = snapshots_[link.snapshot].time_s;
    filters_[index].cloud =
        ParticleCloud(stray.track.At(time_s), VelocityAt(stray.track, time_s), 0.3, link.snapshot);
    filters_[index].sighting = link.sighting;
    Record(index, link.snapshot);
    player.seen_share = 1;
  }

  std::span<const Snapshot> snapshots_;
  std::vector<RoughTrack> rough_;
  int anchor_;
  int players_a_side_;
  std::optional<double> line_x_;
  std::vector<Player> players_;
  std::vector<Filter> filters_;  // one for each player
  std::vector<int> unclaimed_;  // for each rough track, its run of sightings with no filter on them
};

}  // namespace

std::vector<Track> TrackPlayers(std::span<const Snapshot> snapshots, double anchor_s,
                                std::span<const KnownPlayer> known, int players_a_side,
                                std::optional<double> line_x) {
  Tracker tracker(snapshots, NearestSnapshot(snapshots, anchor_s), players_a_side, line_x);
  for (const KnownPlayer& player : known) {
    tracker.Add(player.team, Measured::Round(player.position, player.seen ? 0.1 : 0.2),
                player.velocity);
  }
  tracker.Sweep(1);
  tracker.Rewind();
  tracker.Sweep(-1);
  return tracker.Tracks();
}

}  // namespace filmroom::tracking
