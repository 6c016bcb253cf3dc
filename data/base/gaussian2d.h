#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/base/vec2.h"

namespace filmroom {

struct Covariance2d {
  double xx = 0;
  double xy = 0;
  double yy = 0;

  // The covariance of an error that lies along one vector, whose length is its deviation.
  static Covariance2d Along(Vec2 error) {
    return {error.x * error.x, error.x * error.y, error.y * error.y};
  }

  static Covariance2d OfDeviations(Vec2 deviation) {
    return {Square(deviation.x), 0, Square(deviation.y)};
  }

  double Determinant() const { return xx * yy - xy * xy; }
  Covariance2d Inverse() const { return 1 / Determinant() * Covariance2d{yy, -xy, xx}; }
  double SquaredMahalanobis(Vec2 offset) const { return Dot(offset, Inverse() * offset); }

  // The density of Student's t with four degrees of freedom and this scale. Unlike a Gaussian, it
  // forgives the occasional point that is far off.
  double StudentDensity(Vec2 offset) const {
    const double base = 1 + SquaredMahalanobis(offset) / 4;
    return 1 / (2 * std::numbers::pi * std::sqrt(Determinant()) * base * base * base);
  }

  friend Covariance2d operator*(double k, const Covariance2d& a) {
    return {k * a.xx, k * a.xy, k * a.yy};
  }
  friend Vec2 operator*(const Covariance2d& a, Vec2 v) {
    return {a.xx * v.x + a.xy * v.y, a.xy * v.x + a.yy * v.y};
  }
  friend Covariance2d operator+(const Covariance2d& a, const Covariance2d& b) {
    return {a.xx + b.xx, a.xy + b.xy, a.yy + b.yy};
  }
  friend bool operator==(const Covariance2d&, const Covariance2d&) = default;
};

// A normal distribution in the plane, with its covariance given by its principal axes. A camera
// measures a position or a velocity less well along its line of sight than across it.
struct Gaussian2d {
  Vec2 mean;
  Vec2 along;  // the unit vector of the first axis
  double deviation_along = 0;
  double deviation_across = 0;

  static Gaussian2d Isotropic(Vec2 mean, double deviation) {
    return {mean, {0, 1}, deviation, deviation};
  }

  // Finds the principal axes by the covariance's eigenvalues.
  static Gaussian2d Of(Vec2 mean, const Covariance2d& covariance) {
    const auto [xx, xy, yy] = covariance;
    const double middle = (xx + yy) / 2;
    const double spread = std::hypot((xx - yy) / 2, xy);
    const double angle = std::atan2(2 * xy, xx - yy) / 2;
    return {mean,
            {std::cos(angle), std::sin(angle)},
            std::sqrt(middle + spread),
            std::sqrt(std::max(middle - spread, 0.0))};
  }

  Covariance2d Covariance() const {
    return Covariance2d::Along(deviation_along * along) +
           Covariance2d::Along(deviation_across * Perpendicular(along));
  }

  // `extra_deviation` widens the distribution on both axes, for a point that is itself uncertain.
  double SquaredMahalanobis(Vec2 point, double extra_deviation = 0) const {
    const Vec2 offset = point - mean;
    return Square(Dot(offset, along)) / (Square(deviation_along) + Square(extra_deviation)) +
           Square(Cross(offset, along)) / (Square(deviation_across) + Square(extra_deviation));
  }

  friend bool operator==(const Gaussian2d&, const Gaussian2d&) = default;
};

}  // namespace filmroom
