#include "tracking/registration/projection.h"

#include <algorithm>

namespace filmroom::tracking {

double CrownShare(double y, double field_width) {
  return std::max(0.0, 1 - Square(2 * y / field_width - 1));
}

Projection::Projection(const Camera& camera)
    : mount_(camera.mount),
      lens_(camera.aim.pan_rad, camera.aim.tilt_rad, camera.aim.roll_rad, camera.aim.focal_px,
            camera.mount.distortion, camera.mount) {}

std::optional<Vec2> Projection::ImageFromField(Vec2 on_field, double above_yd) const {
  const double z = above_yd + mount_.crown * CrownShare(on_field.y, mount_.field_width);
  const std::array ray = {on_field.x - mount_.x, on_field.y - mount_.y, z - mount_.height};
  if (!(lens_.Depth(ray) > 1)) return std::nullopt;
  const auto [x, y] = lens_.PixelFromRay(ray);
  return Vec2{x, y};
}

std::optional<Vec2> Projection::FieldFromImage(Vec2 pixel, double above_yd) const {
  const auto ray = lens_.RayFromPixel(pixel);
  if (!(ray[2] < -1e-3)) return std::nullopt;
  Vec2 on_field = {0, mount_.field_width / 2};
  for (int i = 0; i < 8; ++i) {  // the ground's height depends on where the ray lands
    const double z = above_yd + mount_.crown * CrownShare(on_field.y, mount_.field_width);
    const double reach = (z - mount_.height) / ray[2];
    on_field = {mount_.x + reach * ray[0], mount_.y + reach * ray[1]};
  }
  return on_field;
}

std::optional<Vec2> Projection::InPicture(Vec2 on_field, double above_yd) const {
  const std::optional<Vec2> pixel = ImageFromField(on_field, above_yd);
  const bool inside = pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x <= mount_.width_px - 1 &&
                      pixel->y <= mount_.height_px - 1;
  return inside ? pixel : std::nullopt;
}

Camera CameraAt(const Footage& footage, double time_s) {
  const auto after = std::ranges::lower_bound(footage.aims, time_s, {}, &TimedAim::time_s);
  if (after == footage.aims.begin()) return {footage.mount, after->aim};
  const TimedAim& before = *std::prev(after);
  if (after == footage.aims.end()) return {footage.mount, before.aim};
  const double share = (time_s - before.time_s) / (after->time_s - before.time_s);
  const auto blend = [&](double Aim::*value) {
    return std::lerp(before.aim.*value, after->aim.*value, share);
  };
  return {
      footage.mount,
      {blend(&Aim::pan_rad), blend(&Aim::tilt_rad), blend(&Aim::roll_rad), blend(&Aim::focal_px)}};
}

}  // namespace filmroom::tracking
