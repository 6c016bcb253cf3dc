#include "labeling/cards/drawn_routes.h"

#include <algorithm>

#include "data/base/polyline.h"
#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {
namespace {

// The routes that run up the field from `x` and then break. `out` is the sign of the nearer
// sideline. Empty for any other route.
std::vector<Vec2> StemAndBreak(std::string_view name, double x, double out, double depth_yd) {
  const auto breaking = [&](double min_yd, double max_yd, Vec2 last_leg) {
    const Vec2 corner = {x, std::clamp(std::round(depth_yd), min_yd, max_yd)};
    return std::vector{corner, corner + Vec2{out * last_leg.x, last_leg.y}};
  };
  if (name == "go") return {{x, kCardDeepestYd}};
  if (name == "hitch") return breaking(4, 15, {-2.2, -1.8});
  if (name == "out") return breaking(3, 15, {6, 0});
  if (name == "in") return breaking(4, 15, {-8, 0});
  if (name == "post") return breaking(7, 12, {-6, 6});
  if (name == "corner") return breaking(7, 12, {6, 6});
  if (name == "slant") return breaking(2, 3, {-6, 4.5});
  return {};
}

}  // namespace

std::vector<Vec2> DrawnRoute(std::string_view name, double depth_yd, std::span<const Vec2> filmed) {
  const Vec2 from = filmed.front();
  const Vec2 end = filmed.back();
  const bool from_backfield = from.y < kCardOffLineYd - 0.5 && std::abs(from.x) < 5;
  const double way = SignOf(end.x - from.x);
  const double out = from_backfield ? SignOf(filmed[filmed.size() / 2].x) : SignOf(from.x);
  // A back goes around the end of the line.
  const Vec2 release = from_backfield ? Vec2{out * 3.5 * kCardSplitYd, kCardOffLineYd} : from;

  if (std::vector<Vec2> route = StemAndBreak(name, release.x, out, depth_yd); !route.empty()) {
    if (from_backfield) route.insert(route.begin(), release);
    return route;
  }
  if (name == "flat" && from_backfield)
    return {{way * 5.5, std::max(from.y + 0.5, -5.0)}, {way * 13, 2}};
  if (name == "flat" && way != out)
    return {{from.x + way * 2, -3.3}, {way * 5.5, -3.3}, {way * 13, 2}};
  if (name == "flat") return {{from.x + way * 2, 1}, {from.x + way * 9, 2.5}};
  if (name == "angle") return {{release.x + out * 2, 0}, {release.x - out * 3, 5}};
  if (name == "wheel")
    return {{release.x + way * 4, 0}, {release.x + way * 7, 3}, {release.x + way * 7, 16}};
  if (name == "cross") {
    const double depth = std::clamp(std::round(depth_yd), 3.0, 13.0);
    const Vec2 corner = {release.x - out * std::max(0.5 * depth, 2.0), depth};
    return {corner, {-out * std::max(7.0, 7 - out * corner.x), depth + 1}};
  }
  if (name == "screen") {
    const double width_yd = std::clamp(std::abs(end.x - from.x), from_backfield ? 5.0 : 3.5, 9.0);
    const Vec2 caught = {from.x + way * width_yd, -4};
    return {caught, {caught.x + way * 2.5, 6}};
  }
  // Tracks wander by up to this much, which is no break.
  constexpr double kWanderYd = 1.5;
  std::vector<Vec2> route = SimplifiedPolyline(filmed, kWanderYd, 3);
  if (PolylineLength(route) < 2 * kWanderYd) return {{from.x, 5}};
  route.erase(route.begin());
  return route;
}

}  // namespace filmroom::labeling
