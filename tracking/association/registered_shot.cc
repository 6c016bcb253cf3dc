#include "tracking/association/registered_shot.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// This quantile of the heights of the boxes in a play is this share of an upright player's, as
// measured on professional and college film. Smaller than the least height, the camera is wrong.
constexpr double kUprightQuantile = 0.8;
constexpr double kShareAtQuantile = 0.86;
constexpr double kMinPlayerHeightYd = 1.3;

double PlayerHeight(std::span<const FrameFeatures> frames, const FieldFit& fit) {
  constexpr double kClearOfBenchYd = 5;
  std::vector<double> heights;
  for (int i = 0; i < Count(frames); ++i) {
    const Camera camera = {fit.camera.rig, fit.camera.aims[i]};
    for (const Detection& in_image : frames[i].players.detections) {
      if (!fit.Covers(i) || in_image.score < kConfidentScore) break;
      const auto placed = PlaceOnField(in_image, camera, fit.field);
      if (placed && std::abs(placed->position.mean.y - fit.field.width / 2) <
                        fit.field.width / 2 - kClearOfBenchYd)
        heights.push_back(placed->height_share * kAdultHeightYd);
    }
  }
  if (heights.empty()) return kAdultHeightYd;
  return std::clamp(Quantile(heights, kUprightQuantile) / kShareAtQuantile, kMinPlayerHeightYd,
                    kAdultHeightYd);
}

FrameDetections PlaceDetections(const FrameFeatures& features, double step_s, const Camera& camera,
                                const RegisteredShot& shot) {
  const FieldFit& fit = shot.fit;
  FrameDetections frame{features.time_s, camera, {}, features.players.heatmap, features.specks};
  for (size_t i = 0; i < features.players.detections.size(); ++i) {
    const Detection& in_image = features.players.detections[i];
    auto detection = PlaceOnField(in_image, camera, fit.field, features.players.detections,
                                  shot.player_height_yd);
    if (!detection) continue;
    const double x = detection->position.mean.x;
    if (fit.x_is_absolute && (x < 0 || x > fit.field.length())) continue;
    detection->uniform = features.uniforms[i];
    if (const std::optional<BodyMotion>& motion = features.motions[i]) {
      detection->movement = MovementOnField(*motion, step_s, detection->position.mean, camera);
    }
    frame.detections.push_back(*detection);
  }
  return frame;
}

// Where a side edge of the picture meets the field, at the bottom or as near the top as it does.
Vec2 CornerOnField(const Camera& camera, double column, bool top) {
  constexpr double kMaxDistanceYd = 200;
  const Projection projection(camera);
  const Vec2 tripod = {camera.rig.x, camera.rig.y};
  for (int row = top ? 0 : camera.rig.height_px; row <= camera.rig.height_px; row += 4) {
    const auto corner = projection.FieldFromImage({column, 1.0 * row}, kBoxCenterYd);
    if (corner && Distance(*corner, tripod) < kMaxDistanceYd) return *corner;
  }
  return tripod;
}

}  // namespace

FieldOfView ViewOf(const Camera& camera, double time_s) {
  const double right = camera.rig.width_px;
  return {time_s,
          {CornerOnField(camera, 0, false), CornerOnField(camera, right, false),
           CornerOnField(camera, right, true), CornerOnField(camera, 0, true)}};
}

std::vector<FieldOfView> RegisteredShot::Views() const {
  std::vector<FieldOfView> views;
  views.reserve(frames.size());
  for (const FrameDetections& frame : frames) views.push_back(ViewOf(frame.camera, frame.time_s));
  return views;
}

Viewpoint RegisteredShot::ViewpointAt(double time_s) const {
  const Camera& camera = frames[NearestFrame(frames, time_s)].camera;
  return {
      {camera.rig.x, camera.rig.y}, camera.rig.height, ViewOf(camera, time_s), player_height_yd};
}

Footage RegisteredShot::Cameras() const {
  Footage footage{.rig = frames.front().camera.rig, .freezes = freezes};
  for (const FrameDetections& frame : frames) {
    footage.aims.push_back({frame.time_s, frame.camera.aim});
  }
  return footage;
}

RegistrationQuality RegisteredShot::Quality() const {
  return {fit.basis, fit.field_is_certain, fit.camera_is_certain, fit.camera.ticks_found};
}

void KeepPicture(const Pictures& pictures, double time_s, Footage& footage) {
  const auto nearest = std::ranges::min_element(
      pictures, {}, [&](const auto& picture) { return std::abs(picture.first - time_s); });
  if (nearest != pictures.end()) std::tie(footage.picture_time_s, footage.picture_jpeg) = *nearest;
}

RegisteredShot RegisterShot(std::vector<FrameFeatures> frames, FieldFit fit) {
  RegisteredShot shot{std::move(fit)};
  const ShotCamera& camera = shot.fit.camera;
  shot.player_height_yd = PlayerHeight(frames, shot.fit);
  for (int i = 0; i < Count(frames); ++i) {
    if (frames[i].held_s > (i == 0 ? 0 : frames[i - 1].held_s))
      shot.freezes.push_back({frames[i].time_s, frames[i].held_s});
    shot.repeated_frames += frames[i].repeats ? 1 : 0;
    if (!shot.fit.Covers(i)) continue;
    const double step_s = frames[i].time_s - frames[std::max(i - 1, 0)].time_s;
    shot.frames.push_back(PlaceDetections(frames[i], step_s, {camera.rig, camera.aims[i]}, shot));
    if (!frames[i].jpeg.empty()) shot.pictures[frames[i].time_s] = std::move(frames[i].jpeg);
  }

  return shot;
}

}  // namespace filmroom::tracking
