#include "tracking/players/burst.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kFaintestCounted = 0.25;
constexpr int kFewestPlayers = 6;
// Below the middle, so that men in motion, of whom Canada allows six, do not count.
constexpr double kTypicalShare = 0.4;

// A second into a play the players stir at over 0.6 yd/s, and into a place kick at over 0.3.
constexpr double kNoiseYdPerS = 0.06;
constexpr double kStillBeforeS = 0.6;
constexpr double kBurstFromS = 0.3;
constexpr double kBurstToS = 1.3;
constexpr double kFullBurstYdPerS = 1.2;
constexpr double kMostRestlessYdPerS = 0.35;
constexpr double kRestlessCost = 2.5;
constexpr double kLeastMerit = 0.25;
// The ball moves as the stir first rises this far over its resting level.
constexpr double kOnsetYdPerS = 0.12;

// The trench is the ground on which the two lines stand.
constexpr Vec2 kTrenchHalfSizeYd = {2.2, 5.5};
constexpr double kFewestInTrench = 3.5;
// A huddle is round. The lines reach farther across the field than along it, by more than this.
constexpr double kLeastTrenchShape = 1.2;

constexpr double kOpeningStirYdPerS = 0.8;
constexpr double kOpeningS = 0.25;
constexpr double kOnsideYd = 1;
constexpr double kLeastShareOnside = 0.93;

class StirCurve {
 public:
  explicit StirCurve(std::span<const Snapshot> snapshots) {
    for (const Snapshot& snapshot : snapshots) {
      std::vector<double> stirs;
      for (const Sighting& sighting : snapshot.sightings) {
        if (sighting.score >= kFaintestCounted && sighting.movement) {
          stirs.push_back(sighting.movement->stir_yd_per_s);
        }
      }
      if (Count(stirs) >= kFewestPlayers) {
        points_.push_back({snapshot.time_s, Quantile(stirs, kTypicalShare)});
      }
    }
  }

  // The mean stir in a period, in which no one snapshot counts for more than a full burst.
  // Empty if too little of it was measured.
  std::optional<double> During(double from_s, double to_s) const {
    double sum = 0;
    int count = 0;
    for (const auto& [time_s, stir] : points_) {
      if (time_s <= from_s || time_s > to_s) continue;
      sum += std::min(stir, kFullBurstYdPerS);
      ++count;
    }
    return count < 2 ? std::nullopt : std::optional(sum / count);
  }

  // The last instant at rest before the burst that follows `rough_s`.
  double Onset(double rough_s) const {
    const double limit = During(rough_s - kStillBeforeS, rough_s).value_or(0) + kOnsetYdPerS;
    double onset_s = rough_s - kStillBeforeS;
    for (const auto& [time_s, stir] : points_) {
      if (time_s > rough_s + kStillBeforeS) break;
      if (stir < limit) onset_s = std::max(onset_s, time_s);
    }
    return onset_s;
  }

 private:
  struct Point {
    double time_s;
    double stir_yd_per_s;
  };
  std::vector<Point> points_;
};

struct Trench {
  Vec2 centre;
  double players = 0;  // in a snapshot, on average
  double shape = 0;    // its spread across the field over its spread along it
};

struct Crowd {
  Crowd(std::span<const Snapshot> snapshots, double from_s, double to_s) {
    for (const Snapshot& snapshot : snapshots) {
      if (snapshot.time_s < from_s || snapshot.time_s > to_s) continue;
      ++frames;
      for (const Sighting& sighting : snapshot.sightings) {
        if (sighting.score >= kFaintestCounted) sightings.push_back(&sighting);
      }
    }
  }

  Trench Around(Vec2 middle) const {
    double count = 0;
    Vec2 sum;
    Vec2 squares;
    for (const Sighting* sighting : sightings) {
      const Vec2 offset = sighting->position.value - middle;
      if (std::abs(offset.x) > kTrenchHalfSizeYd.x || std::abs(offset.y) > kTrenchHalfSizeYd.y) {
        continue;
      }
      ++count;
      sum += offset;
      squares += {Square(offset.x), Square(offset.y)};
    }
    if (count == 0) return {middle};
    return {middle + sum / count, count / frames, std::sqrt(squares.y / (squares.x + 0.1))};
  }

  Trench Densest() const {
    Trench best;
    for (const Sighting* sighting : sightings) {
      const Trench trench = Around(sighting->position.value);
      if (trench.players > best.players) best = trench;
    }
    return Around(best.centre);
  }

  std::vector<const Sighting*> sightings;
  int frames = 0;
};

bool IsLinedUp(const Trench& trench) {
  return trench.players >= kFewestInTrench && trench.shape >= kLeastTrenchShape;
}

}  // namespace

std::optional<Burst> FindBurst(std::span<const Snapshot> snapshots) {
  const StirCurve stir(snapshots);
  std::vector<std::pair<double, Burst>> candidates;
  for (const Snapshot& snapshot : snapshots) {
    const double time_s = snapshot.time_s;
    const auto before = stir.During(time_s - kStillBeforeS, time_s);
    const auto after = stir.During(time_s + kBurstFromS, time_s + kBurstToS);
    if (!before || !after || *before > kMostRestlessYdPerS) continue;
    const double merit = *after - kRestlessCost * std::max(*before - kNoiseYdPerS, 0.0);
    if (merit < kLeastMerit) continue;
    const double onset_s = std::max(stir.Onset(time_s), snapshots.front().time_s);
    const Trench trench = Crowd(snapshots, onset_s - kStillBeforeS, onset_s + 0.1).Densest();
    if (IsLinedUp(trench)) candidates.emplace_back(merit, Burst{onset_s, 0, trench.centre});
  }
  if (candidates.empty()) return std::nullopt;
  auto [merit, burst] =
      *std::ranges::max_element(candidates, {}, [](const auto& entry) { return entry.first; });
  double rival = kLeastMerit;
  for (const auto& [other_merit, other] : candidates) {
    if (std::abs(other.time_s - burst.time_s) > kBurstToS) rival = std::max(rival, other_merit);
  }
  burst.confidence = Logistic(6 * (merit - rival));
  return burst;
}

std::optional<Burst> FindOpeningBurst(std::span<const Snapshot> snapshots) {
  const double first_s = snapshots.front().time_s;
  const auto stir = StirCurve(snapshots).During(first_s, first_s + kBurstToS);
  const Crowd crowd(snapshots, first_s, first_s + kOpeningS);
  const Trench trench = crowd.Densest();
  if (stir.value_or(0) < kOpeningStirYdPerS || !IsLinedUp(trench)) return std::nullopt;
  double clear = 0;
  double team_1_on_right = 0;
  for (const Sighting* sighting : crowd.sightings) {
    const double offset = sighting->position.value.x - trench.centre.x;
    if (sighting->score < kConfidentScore || std::abs(offset) < kOnsideYd) continue;
    ++clear;
    team_1_on_right += (offset > 0) == (sighting->team_log_odds > 0) ? 1 : 0;
  }
  const double onside = std::max(team_1_on_right, clear - team_1_on_right);
  if (clear < kFewestPlayers * crowd.frames || onside < kLeastShareOnside * clear) {
    return std::nullopt;
  }
  return Burst{first_s, 0, trench.centre};
}

}  // namespace filmroom::tracking
