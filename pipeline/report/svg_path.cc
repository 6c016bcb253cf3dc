#include "pipeline/report/svg_path.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/base/polyline.h"
#include "data/base/statistics.h"

namespace filmroom::report {
namespace {

std::string PathStep(char command, Vec2 point) {
  return fmt::format("{}{:.2f} {:.2f}", command, point.x, point.y);
}

Vec2 DirectionAtEnd(std::span<const Vec2> line) {
  return Normalized(line.back() - line[line.size() - 2]);
}

}  // namespace

std::string StraightPath(const std::vector<Vec2>& line) {
  std::string path;
  for (const Vec2 point : line) path += PathStep(path.empty() ? 'M' : 'L', point);
  return path;
}

// Each corner becomes the control point of a quadratic curve.
std::string RoundedPath(std::span<const Vec2> line) {
  constexpr double kCornerReach = 2.2;
  const auto toward = [](Vec2 corner, Vec2 other) {
    return corner + ClampNorm((other - corner) / 2, kCornerReach);
  };
  std::string path = PathStep('M', line.front());
  for (size_t i = 1; i + 1 < line.size(); ++i) {
    path += PathStep('L', toward(line[i], line[i - 1])) + PathStep('Q', line[i]) +
            PathStep(' ', toward(line[i], line[i + 1]));
  }
  return path + PathStep('L', line.back());
}

std::string ZigzagPath(std::span<const Vec2> line) {
  constexpr double kTooth = 0.55;
  const int teeth = std::max(Round(PolylineLength(line) / kTooth), 1);
  const double step = PolylineLength(line) / teeth;
  std::vector<Vec2> points = {line.front()};
  for (int i = 1; i < teeth; ++i) {
    const Vec2 at = PointAlongPolyline(line, i * step);
    const Vec2 across = Perpendicular(Normalized(PointAlongPolyline(line, (i + 0.5) * step) - at));
    points.push_back(at + (i % 2 == 0 ? 0.33 : -0.33) * across);
  }
  points.push_back(line.back());
  return StraightPath(points);
}

std::string ArrowheadAtEnd(std::span<const Vec2> line) {
  const Vec2 along = DirectionAtEnd(line);
  const Vec2 tip = line.back() + 0.2 * along;
  const Vec2 across = 0.48 * Perpendicular(along);
  return StraightPath({tip, tip - 1.1 * along + across, tip - 1.1 * along - across}) + "Z";
}

std::string BarAtEnd(std::span<const Vec2> line) {
  const Vec2 across = 0.7 * Perpendicular(DirectionAtEnd(line));
  return StraightPath({line.back() + across, line.back() - across});
}

std::vector<Vec2> WithoutEnd(std::vector<Vec2> line, double distance) {
  const Vec2 end = line.back();
  // A corner that is already that near would turn the line back on itself.
  while (distance > 0 && line.size() > 2 && Distance(line[line.size() - 2], end) < distance + 0.2)
    line.erase(line.end() - 2);
  line.back() = end + ClampNorm(0.9 * (line[line.size() - 2] - end), distance);
  return line;
}

}  // namespace filmroom::report
