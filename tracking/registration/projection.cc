#include "tracking/registration/projection.h"

#include <algorithm>

namespace filmroom::tracking {

double CrownShare(double y, double field_width) {
  return std::max(0.0, 1 - Square(2 * y / field_width - 1));
}

Projection::Projection(const Camera& camera)
    : rig_(camera.rig),
      lens_(camera.aim.pan_rad, camera.aim.tilt_rad, camera.aim.roll_rad, camera.aim.focal_px,
            camera.rig.distortion, camera.rig) {}

std::optional<Vec2> Projection::ImageFromField(Vec2 on_field, double above_yd) const {
  const double z = above_yd + rig_.crown * CrownShare(on_field.y, rig_.field_width);
  const std::array ray = {on_field.x - rig_.x, on_field.y - rig_.y, z - rig_.height};
  if (!(lens_.Depth(ray) > 1)) return std::nullopt;
  const auto [x, y] = lens_.PixelFromRay(ray);
  return Vec2{x, y};
}

std::optional<Vec2> Projection::FieldFromImage(Vec2 pixel, double above_yd) const {
  const auto ray = lens_.RayFromPixel(pixel);
  if (!(ray[2] < -1e-3)) return std::nullopt;
  Vec2 on_field = {0, rig_.field_width / 2};
  for (int i = 0; i < 8; ++i) {  // the ground's height depends on where the ray lands
    const double z = above_yd + rig_.crown * CrownShare(on_field.y, rig_.field_width);
    const double reach = (z - rig_.height) / ray[2];
    on_field = {rig_.x + reach * ray[0], rig_.y + reach * ray[1]};
  }
  return on_field;
}

std::optional<Vec2> Projection::InPicture(Vec2 on_field, double above_yd) const {
  const std::optional<Vec2> pixel = ImageFromField(on_field, above_yd);
  const bool inside = pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x <= rig_.width_px - 1 &&
                      pixel->y <= rig_.height_px - 1;
  return inside ? pixel : std::nullopt;
}

Camera CameraAt(const Footage& footage, double time_s) {
  const auto after = std::ranges::lower_bound(footage.aims, time_s, {}, &TimedAim::time_s);
  if (after == footage.aims.begin()) return {footage.rig, after->aim};
  const TimedAim& before = *std::prev(after);
  if (after == footage.aims.end()) return {footage.rig, before.aim};
  const double share = (time_s - before.time_s) / (after->time_s - before.time_s);
  const auto blend = [&](double PanTiltZoom::*value) {
    return std::lerp(before.aim.*value, after->aim.*value, share);
  };
  return {footage.rig,
          {blend(&PanTiltZoom::pan_rad), blend(&PanTiltZoom::tilt_rad),
           blend(&PanTiltZoom::roll_rad), blend(&PanTiltZoom::focal_px)}};
}

}  // namespace filmroom::tracking
