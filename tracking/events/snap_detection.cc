#include "tracking/events/snap_detection.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "tracking/events/motion_energy.h"

namespace filmroom::tracking {
namespace {

// The step is measured between the window before an instant and this window after it.
constexpr double kRestWindowS = 0.6;
constexpr double kStepFromS = 0.3;
constexpr double kStepToS = 1.3;
constexpr int kMinFramesInWindow = 2;
// Energy before an instant counts this many times as much against it as energy after counts for it.
constexpr double kRestWeight = 2.5;

// The trench is the ground on which the two lines stand.
constexpr Vec2 kTrenchHalfSizeYd = {2.2, 5.5};

MotionEnergy EnergyOnField(std::span<const FrameDetections> frames, const SnapOptions& options) {
  MotionEnergy energy;
  for (const FrameDetections& frame : frames) {
    std::vector<double> players;
    for (const FieldDetection& detection : frame.detections) {
      if (detection.score >= options.min_detection_score && detection.movement)
        players.push_back(detection.movement->motion_energy_yd_per_s);
    }
    energy.Add(frame.time_s, std::move(players));
  }
  return energy;
}

struct Trench {
  Vec2 center;
  double players = 0;  // in a frame, on average
  double aspect = 0;   // its spread across the field over its spread along it

  bool IsLinedUp(const SnapOptions& options) const {
    return players >= options.min_in_trench && aspect >= options.min_trench_aspect;
  }
};

// The detections of a short period, taken together.
struct PooledDetections {
  PooledDetections(std::span<const FrameDetections> frames, double from_s, double to_s,
                   const SnapOptions& options) {
    for (const FrameDetections& frame : frames) {
      if (frame.time_s < from_s || frame.time_s > to_s) continue;
      ++frame_count;
      for (const FieldDetection& detection : frame.detections) {
        if (detection.score >= options.min_detection_score) detections.push_back(&detection);
      }
    }
  }

  Trench TrenchAround(Vec2 middle) const {
    double count = 0;
    Vec2 sum;
    Vec2 squares;
    for (const FieldDetection* detection : detections) {
      const Vec2 offset = detection->position.mean - middle;
      if (std::abs(offset.x) > kTrenchHalfSizeYd.x || std::abs(offset.y) > kTrenchHalfSizeYd.y)
        continue;
      ++count;
      sum += offset;
      squares += {Square(offset.x), Square(offset.y)};
    }
    if (count == 0) return {middle};
    return {middle + sum / count, count / frame_count, std::sqrt(squares.y / (squares.x + 0.1))};
  }

  Trench DensestTrench() const {
    Trench best;
    for (const FieldDetection* detection : detections) {
      const Trench trench = TrenchAround(detection->position.mean);
      if (trench.players > best.players) best = trench;
    }
    return TrenchAround(best.center);
  }

  std::vector<const FieldDetection*> detections;
  int frame_count = 0;
};

}  // namespace

std::optional<SnapDetection> DetectSnap(std::span<const FrameDetections> frames,
                                        const SnapOptions& options) {
  const MotionEnergy energy = EnergyOnField(frames, options);
  std::vector<std::pair<double, SnapDetection>> candidates;
  for (const FrameDetections& frame : frames) {
    const double time_s = frame.time_s;
    const auto before = energy.Mean(time_s - kRestWindowS, time_s, kMinFramesInWindow);
    const auto after = energy.Mean(time_s + kStepFromS, time_s + kStepToS, kMinFramesInWindow);
    if (!before || !after || *before > options.max_rest_yd_per_s) continue;
    const double step = *after - kRestWeight * std::max(*before - options.noise_yd_per_s, 0.0);
    if (step < options.min_step_yd_per_s) continue;
    const double earliest_s = std::max(time_s - kRestWindowS, frames.front().time_s);
    const double onset_s = std::max(
        earliest_s, energy.LastTimeBelow(*before + options.onset_yd_per_s, time_s + kRestWindowS)
                        .value_or(earliest_s));
    const Trench trench =
        PooledDetections(frames, onset_s - kRestWindowS, onset_s + 0.1, options).DensestTrench();
    if (trench.IsLinedUp(options))
      candidates.emplace_back(step, SnapDetection{onset_s, 0, trench.center});
  }
  if (candidates.empty()) return std::nullopt;

  auto [step, snap] =
      *std::ranges::max_element(candidates, {}, [](const auto& entry) { return entry.first; });
  double rival_step = options.min_step_yd_per_s;
  for (const auto& [other_step, other] : candidates) {
    if (std::abs(other.time_s - snap.time_s) > kStepToS)
      rival_step = std::max(rival_step, other_step);
  }
  snap.confidence = Logistic(6 * (step - rival_step));
  return snap;
}

std::optional<SnapDetection> DetectSnapAtOpening(std::span<const FrameDetections> frames,
                                                 const SnapOptions& options) {
  constexpr double kMinEnergyYdPerS = 0.8;
  constexpr double kOpeningS = 0.25;
  // Nearer the line than this, film cannot tell which side a player is on.
  constexpr double kOnsideYd = 1;
  constexpr double kMinShareOnside = 0.93;

  const double first_s = frames.front().time_s;
  const auto energy =
      EnergyOnField(frames, options).Mean(first_s, first_s + kStepToS, kMinFramesInWindow);
  const PooledDetections opening(frames, first_s, first_s + kOpeningS, options);
  const Trench trench = opening.DensestTrench();
  if (energy.value_or(0) < kMinEnergyYdPerS || !trench.IsLinedUp(options)) return std::nullopt;

  double counted = 0;
  double team_1_on_right = 0;
  for (const FieldDetection* detection : opening.detections) {
    const double offset = detection->position.mean.x - trench.center.x;
    if (detection->score < kConfidentScore || std::abs(offset) < kOnsideYd) continue;
    ++counted;
    team_1_on_right += (offset > 0) == (detection->team_log_odds > 0) ? 1 : 0;
  }
  const double onside = std::max(team_1_on_right, counted - team_1_on_right);
  if (counted < MotionEnergy::kMinPlayers * opening.frame_count ||
      onside < kMinShareOnside * counted)
    return std::nullopt;
  return SnapDetection{first_s, 0, trench.center, true};
}

}  // namespace filmroom::tracking
