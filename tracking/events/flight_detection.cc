#include "tracking/events/flight_detection.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <optional>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// A speck as a direction from the camera, which does not change when the camera turns.
struct SpeckSighting {
  int frame = 0;
  double time_s = 0;
  Eigen::Vector3d ray;  // of length 1
};
using SpeckChain = std::vector<SpeckSighting>;

std::vector<SpeckChain> SightingsByFrame(std::span<const FrameDetections> frames) {
  std::vector<SpeckChain> by_frame(frames.size());
  for (int i = 0; i < Count(frames); ++i) {
    const auto& [rig, aim] = frames[i].camera;
    const Lens<double> lens(aim.pan_rad, aim.tilt_rad, aim.roll_rad, aim.focal_px, rig.distortion,
                            rig);
    for (const Vec2 pixel : frames[i].specks)
      by_frame[i].push_back(
          {i, frames[i].time_s, Eigen::Vector3d(lens.RayFromPixel(pixel).data()).normalized()});
  }
  return by_frame;
}

// Extrapolates the chain's last two sightings, or along the curve of its last three.
Eigen::Vector3d ExpectedRay(const SpeckChain& chain, double time_s) {
  const auto slope = [&](size_t i) -> Eigen::Vector3d {
    return (chain[i].ray - chain[i - 1].ray) / (chain[i].time_s - chain[i - 1].time_s);
  };
  const size_t last = chain.size() - 1;
  Eigen::Vector3d velocity = slope(last);
  if (last >= 2) {
    velocity += (slope(last) - slope(last - 1)) * (time_s - chain[last - 1].time_s) /
                (chain[last].time_s - chain[last - 2].time_s);
  }
  return chain[last].ray + velocity * (time_s - chain[last].time_s);
}

// A ball is lost for a frame or two as it passes a player or a light.
void GrowChain(std::span<const SpeckChain> by_frame, SpeckChain& chain) {
  constexpr int kMaxMissed = 3;
  constexpr double kGateRad = 0.005;
  constexpr double kUnknownCurveRad = 0.008;
  for (int frame = chain.back().frame + 1; frame < Count(by_frame); ++frame) {
    const int missed = frame - chain.back().frame - 1;
    if (missed > std::min(kMaxMissed, Count(chain) - 2)) return;
    if (by_frame[frame].empty()) continue;
    const Eigen::Vector3d expected = ExpectedRay(chain, by_frame[frame].front().time_s);
    const auto error_rad = [&](const SpeckSighting& one) { return (one.ray - expected).norm(); };
    const SpeckSighting nearest = std::ranges::min(by_frame[frame], {}, error_rad);
    if (error_rad(nearest) < kGateRad * (1 + missed) + (chain.size() == 2 ? kUnknownCurveRad : 0))
      chain.push_back(nearest);
  }
}

// Minimizes the distances between the ball and the rays. Empty unless it flies as a pass does.
std::optional<BallFlight> FitParabola(std::span<const SpeckSighting> chain, const CameraRig& rig,
                                      const FlightOptions& options) {
  using Design = Eigen::Matrix<double, 3, 6>;  // takes the start and the velocity to a place
  const auto design = [](double t) {
    return (Design() << Eigen::Matrix3d::Identity(), t * Eigen::Matrix3d::Identity()).finished();
  };
  const auto fall = [](double t) { return Eigen::Vector3d(0, 0, kGravityYdPerS2 * t * t / 2); };
  const double from_s = chain.front().time_s;
  Eigen::Matrix<double, 6, 6> normal = Eigen::Matrix<double, 6, 6>::Zero();
  Eigen::Matrix<double, 6, 1> right = Eigen::Matrix<double, 6, 1>::Zero();
  for (const auto& [frame, time_s, ray] : chain) {
    const Design across =
        (Eigen::Matrix3d::Identity() - ray * ray.transpose()) * design(time_s - from_s);
    normal += across.transpose() * across;
    right += across.transpose() * fall(time_s - from_s);
  }
  const Eigen::Matrix<double, 6, 1> state = normal.ldlt().solve(right);  // relative to the camera

  const BallFlight flight{from_s,
                          chain.back().time_s,
                          {rig.x + state[0], rig.y + state[1]},
                          {state[3], state[4]},
                          rig.height + state[2],
                          state[5]};
  double squared_error = 0;
  for (const auto& [frame, time_s, ray] : chain) {
    const Eigen::Vector3d place = design(time_s - from_s) * state - fall(time_s - from_s);
    squared_error += (place.normalized() - ray).squaredNorm();
    if (flight.HeightAt(time_s) < 0 || flight.HeightAt(time_s) > options.max_height_yd)
      return std::nullopt;
  }
  const double speed = Norm(flight.velocity);
  const bool flies = squared_error < Square(options.max_error_rad) * Count(chain) &&
                     speed > options.min_speed_yd_per_s && speed < options.max_speed_yd_per_s;
  return flies ? std::optional(flight) : std::nullopt;
}

}  // namespace

std::vector<BallFlight> FindFlights(std::span<const FrameDetections> frames,
                                    const FlightOptions& options) {
  // A ball 20 to 100 yd from the camera crosses about this much of the view in a frame.
  constexpr double kMinStepRad = 0.004;
  constexpr double kMaxStepRad = 0.14;
  const std::vector<SpeckChain> by_frame = SightingsByFrame(frames);
  std::vector<std::pair<int, BallFlight>> found;  // each with its number of sightings
  for (int i = 0; i + 1 < Count(frames); ++i) {
    for (const SpeckSighting& first : by_frame[i]) {
      for (const SpeckSighting& second : by_frame[i + 1]) {
        const double step_rad = (second.ray - first.ray).norm();
        if (step_rad < kMinStepRad || step_rad > kMaxStepRad) continue;
        SpeckChain chain = {first, second};
        GrowChain(by_frame, chain);
        // A chain may run on into clutter where the flight ends.
        for (int count = Count(chain); count >= options.min_sightings; --count) {
          if (const auto flight =
                  FitParabola(std::span(chain).first(count), frames[i].camera.rig, options))
            found.emplace_back(count, *flight);
        }
      }
    }
  }
  std::ranges::stable_sort(found, std::greater(), &std::pair<int, BallFlight>::first);
  std::vector<BallFlight> flights;
  for (const auto& one : found) {
    const auto overlaps = [&](const BallFlight& other) {
      return one.second.from_s <= other.to_s && other.from_s <= one.second.to_s;
    };
    if (std::ranges::none_of(flights, overlaps)) flights.push_back(one.second);
  }
  std::ranges::sort(flights, {}, &BallFlight::from_s);
  return flights;
}

}  // namespace filmroom::tracking
