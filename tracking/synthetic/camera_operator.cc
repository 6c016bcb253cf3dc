#include "tracking/synthetic/camera_operator.h"

#include <algorithm>
#include <cmath>

#include "data/base/random.h"
#include "data/base/statistics.h"
#include "data/model/percept.h"

namespace filmroom::synthetic {

// The ranges are those of the cameras that were fitted to 54 real clips.
std::vector<Camera> SimulateOperator(const Recording& truth, double view_scale, std::mt19937& rng) {
  const Track& ball = truth.ball.value();
  const Field& field = truth.field;
  constexpr double kShareLow = 0.7;
  constexpr double kBallMovedYd = 2;
  const bool low = Between(0, 1, rng) < kShareLow;
  const double height_yd = low ? Between(5, 13, rng) : Between(15, 45, rng);
  const CameraRig rig{.x = field.length() / 2 + Between(-20, 20, rng),
                      .y = low ? -Between(7, 28, rng) : -height_yd * Between(1.6, 2.6, rng),
                      .height = height_yd,
                      .field_width = field.width,
                      .width_px = 960,
                      .height_px = 540};
  const Vec2 tripod = {rig.x, rig.y};
  const Vec2 spot = ball.samples.front().position;
  const double view_width_yd = view_scale * Between(18, 42, rng);
  const double focal_px = rig.width_px * Distance(spot, tripod) / view_width_yd;
  const double zoom_per_s = low ? std::max(Between(-0.2, 0.08, rng), 0.0) : Between(0, 0.16, rng);
  const double lag_s = Between(0.25, low ? 1.1 : 0.7, rng);
  const Vec2 bias = 0.12 * view_width_yd * Vec2{Between(-1, 1, rng), Between(-1, 1, rng)};

  const double share_crowd = Between(0.2, 1, rng);
  const double slack_yd = Between(0.1, 0.35, rng) * view_width_yd;
  const double dead_zone_yd = Between(0, 0.1, rng) * view_width_yd;
  const auto subject = [&](double time_s) {
    Vec2 crowd;
    for (const Track& track : truth.tracks) crowd += track.At(time_s) / Count(truth.tracks);
    return ball.At(time_s) + ClampNorm(share_crowd * (crowd - ball.At(time_s)), slack_yd);
  };

  std::vector<Camera> cameras;
  Vec2 aim = subject(ball.samples.front().time_s);
  double live_s = 0;
  for (const TrackSample& sample : ball.samples) {
    const Vec2 error = subject(sample.time_s + 0.3) - aim;
    aim += kTickS / lag_s * (error - ClampNorm(error, dead_zone_yd));
    if (live_s > 0 || Distance(sample.position, spot) > kBallMovedYd) live_s += kTickS;
    const double zoom = std::exp(zoom_per_s * std::min(live_s, 6.0));
    const Vec2 ahead = aim + bias / zoom - tripod;
    cameras.push_back({rig,
                       {.pan_rad = std::atan2(ahead.x, ahead.y),
                        .tilt_rad = std::atan2(height_yd - 0.5, Norm(ahead)),
                        .focal_px = zoom * focal_px}});
  }
  return cameras;
}

}  // namespace filmroom::synthetic
