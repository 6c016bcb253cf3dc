#pragma once

#include <cmath>

namespace filmroom {

// A point or displacement in a plane: yards on the field, pixels in a picture.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend bool operator==(Vec2, Vec2) = default;
  friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec2 operator*(double k, Vec2 a) { return {k * a.x, k * a.y}; }
  friend Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
  Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

inline double Square(double value) { return value * value; }
inline double Dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double Cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double Norm(Vec2 a) { return std::sqrt(Dot(a, a)); }
inline double Distance(Vec2 a, Vec2 b) { return Norm(a - b); }
inline Vec2 Perpendicular(Vec2 a) { return {-a.y, a.x}; }
inline Vec2 Lerp(Vec2 a, Vec2 b, double share) { return a + share * (b - a); }

// Returns zero for the zero vector.
inline Vec2 Normalized(Vec2 a) {
  const double length = Norm(a);
  return length > 0 ? a / length : Vec2{};
}

inline Vec2 ClampNorm(Vec2 a, double max_length) {
  return Norm(a) > max_length ? max_length * Normalized(a) : a;
}

}  // namespace filmroom
