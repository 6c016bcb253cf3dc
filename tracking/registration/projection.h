#pragma once

// A pinhole camera with one term of radial distortion, over a field with a parabolic crown.

#include <array>
#include <cmath>
#include <optional>

#include "data/base/vec2.h"
#include "data/model/camera.h"

namespace filmroom::tracking {

// The camera model, written once for plain numbers and for Ceres' derivatives.
template <typename T>
class Lens {
 public:
  using Point2 = std::array<T, 2>;
  using Point3 = std::array<T, 3>;

  Lens(T pan, T tilt, T roll, T focal_px, T distortion, const CameraRig& rig)
      : focal_px_(focal_px),
        distortion_(distortion / Square(rig.width_px / 2.0)),
        center_{(rig.width_px - 1) / 2.0, (rig.height_px - 1) / 2.0} {
    using std::cos;
    using std::sin;
    const Point3 level_right = {cos(pan), -sin(pan), T(0)};
    const Point3 level_down = {-sin(pan) * sin(tilt), -cos(pan) * sin(tilt), -cos(tilt)};
    forward_ = {sin(pan) * cos(tilt), cos(pan) * cos(tilt), -sin(tilt)};
    for (int i = 0; i < 3; ++i) {
      right_[i] = cos(roll) * level_right[i] + sin(roll) * level_down[i];
      down_[i] = cos(roll) * level_down[i] - sin(roll) * level_right[i];
    }
  }

  T Depth(const Point3& ray) const { return Along(forward_, ray); }

  Point2 PixelFromRay(const Point3& ray) const {
    const T scale = focal_px_ / Depth(ray);
    const T x = scale * Along(right_, ray);
    const T y = scale * Along(down_, ray);
    // The term levels off outside the picture, where a polynomial would fold points back in.
    const T radius2 = x * x + y * y;
    const T bend = 1.0 + distortion_ * radius2 / (1.0 + radius2 / Square(4 * center_.x));
    return {center_.x + bend * x, center_.y + bend * y};
  }

  Point3 RayFromPixel(Vec2 pixel) const {
    const Vec2 offset = pixel - center_;
    T shrink(1);
    for (int i = 0; i < 3; ++i) {
      const T radius2 = shrink * shrink * Dot(offset, offset);
      shrink = 1.0 / (1.0 + distortion_ * radius2 / (1.0 + radius2 / Square(4 * center_.x)));
    }
    const T scale = shrink / focal_px_;
    Point3 ray;
    for (int i = 0; i < 3; ++i) {
      ray[i] = forward_[i] + scale * (offset.x * right_[i] + offset.y * down_[i]);
    }
    return ray;
  }

 private:
  static T Along(const Point3& a, const Point3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  Point3 right_;
  Point3 down_;
  Point3 forward_;
  T focal_px_;
  T distortion_;
  Vec2 center_;
};

// The ground's height at `y` as a share of the crown: 1 in the middle, 0 at the sidelines.
double CrownShare(double y, double field_width);

// Maps between the field and one frame. `above_yd` is a height over the ground.
class Projection {
 public:
  explicit Projection(const Camera& camera);

  // Returns nothing for a point behind the camera.
  std::optional<Vec2> ImageFromField(Vec2 on_field, double above_yd = 0) const;

  // Returns nothing for a pixel at or above the horizon.
  std::optional<Vec2> FieldFromImage(Vec2 pixel, double above_yd = 0) const;

  // As ImageFromField, but also empty outside the picture.
  std::optional<Vec2> InPicture(Vec2 on_field, double above_yd = 0) const;

 private:
  CameraRig rig_;
  Lens<double> lens_;
};

// The camera at any time in a shot, interpolated between its frames. The footage must have at least
// one aim.
Camera CameraAt(const Footage& footage, double time_s);

}  // namespace filmroom::tracking
