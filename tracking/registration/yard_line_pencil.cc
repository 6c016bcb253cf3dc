#include "tracking/registration/yard_line_pencil.h"

#include <Eigen/Core>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"
#include "data/model/field.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kVanishingPoints = 4;
constexpr size_t kLinesPaired = 16;
constexpr int kMinYardLines = 3;
constexpr double kOnYardLineYd = 0.3;
constexpr double kMaxUnevennessYd = 0.13;
constexpr double kMinLineGapPx = 22;
constexpr double kMaxLineGapPx = 520;
// A predicted line that is not there costs this share of what a found one earns, pixel for pixel.
constexpr double kMissingLineCost = 0.3;

// How far a line's ends would have to move for it to pass through the point.
double EndpointError(const ImageLine& line, Vec2 point) {
  return line.spread_px * std::abs(Cross(line.direction, Normalized(point - line.center)));
}

std::vector<ImageLine> LinesThrough(Vec2 point, std::span<const ImageLine> lines) {
  std::vector<ImageLine> through;
  for (const ImageLine& line : lines) {
    const Vec2 offset = line.center - point;
    const bool below = offset.y > std::max(30.0, 0.06 * std::abs(offset.x));
    if (below && EndpointError(line, point) < 0.6 + 0.01 * line.spread_px) through.push_back(line);
  }
  return through;
}

Vec2 LeastSquaresIntersection(Vec2 rough, std::span<const ImageLine> lines) {
  Eigen::Matrix2d normal_matrix = Eigen::Matrix2d::Zero();
  Eigen::Vector2d right_side = Eigen::Vector2d::Zero();
  for (const ImageLine& line : lines) {
    const Eigen::Vector2d normal(-line.direction.y, line.direction.x);
    const double weight = line.support * Square(line.spread_px / Distance(rough, line.center));
    normal_matrix += weight * normal * normal.transpose();
    right_side += weight * normal * normal.dot(Eigen::Vector2d(line.center.x, line.center.y));
  }
  if (normal_matrix.determinant() < 1e-9) return rough;
  const Eigen::Vector2d point = normal_matrix.inverse() * right_side;
  return {point.x(), point.y()};
}

// Finds vanishing points greedily. Each is the intersection with the most support among the lines
// that earlier points did not claim.
std::vector<Vec2> VanishingPoints(std::span<const ImageLine> lines) {
  std::vector<ImageLine> left(lines.begin(), lines.end());
  std::vector<Vec2> points;
  while (points.size() < kVanishingPoints) {
    double best_support = 0;
    Vec2 best;
    for (size_t i = 0; i < std::min(left.size(), kLinesPaired); ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double sine = Cross(left[i].direction, left[j].direction);
        if (std::abs(sine) < 0.005) continue;
        const double reach = Cross(left[j].center - left[i].center, left[j].direction) / sine;
        const Vec2 point = left[i].center + reach * left[i].direction;
        double support = 0;
        for (const ImageLine& line : LinesThrough(point, left)) support += line.support;
        if (support > best_support) std::tie(best_support, best) = std::tuple(support, point);
      }
    }
    if (best_support == 0) break;
    const std::vector<ImageLine> claimed = LinesThrough(best, left);
    std::erase_if(left, [&](const ImageLine& line) {
      return std::ranges::count(claimed, line.center, &ImageLine::center) > 0;
    });
    points.push_back(LeastSquaresIntersection(best, LinesThrough(best, lines)));
  }
  return points;
}

// Keeps the strongest line near each multiple of five yards, so a doubled line counts once.
std::vector<YardLinePencil::YardLine> YardLinesOf(const YardLinePencil& pencil,
                                                  std::span<const ImageLine> lines) {
  std::vector<YardLinePencil::YardLine> yard_lines;
  for (const ImageLine& line : lines) {
    const double x = pencil.XAt(line.center);
    const double line_x = kYardsBetweenLines * std::round(x / kYardsBetweenLines);
    if (std::abs(x - line_x) > kOnYardLineYd) continue;
    const auto same = std::ranges::find(yard_lines, line_x, &YardLinePencil::YardLine::x);
    if (same == yard_lines.end()) {
      yard_lines.push_back({line, line_x});
    } else if (line.support > same->line.support) {
      same->line = line;
    }
  }
  return yard_lines;
}

// The support of the yard lines found, less a cost for each one missing between them.
double PencilScore(const YardLinePencil& pencil) {
  if (Count(pencil.yard_lines) < kMinYardLines) return 0;
  double support = 0;
  for (const auto& yard_line : pencil.yard_lines) support += yard_line.line.support;
  const auto [first, last] =
      std::ranges::minmax(pencil.yard_lines, {}, &YardLinePencil::YardLine::x);
  const double missing = (last.x - first.x) / kYardsBetweenLines + 1 - Count(pencil.yard_lines);
  return support * (1 - 2 * kMissingLineCost * missing / Count(pencil.yard_lines));
}

// Tries each pair of lines as neighbors, under each roll.
std::optional<YardLinePencil> BestPencil(Vec2 vanishing_point, std::span<const ImageLine> lines,
                                         cv::Size size) {
  const Vec2 center = {size.width / 2.0, size.height / 2.0};
  YardLinePencil best;
  double best_score = 0;
  for (int step = -6; step <= 6; ++step) {
    YardLinePencil pencil{.vanishing_point = vanishing_point, .roll_rad = step * kMaxRollRad / 6};
    const auto slope = [&](const ImageLine& line) {
      const Vec2 offset = pencil.Leveled(line.center);
      return offset.x / offset.y;
    };
    for (const ImageLine& left : lines.first(std::min(lines.size(), kLinesPaired))) {
      for (const ImageLine& right : lines.first(std::min(lines.size(), kLinesPaired))) {
        const double apart_px = (slope(right) - slope(left)) * pencil.Leveled(center).y;
        if (apart_px < kMinLineGapPx || apart_px > kMaxLineGapPx) continue;
        pencil.yards_per_slope = kYardsBetweenLines / (slope(right) - slope(left));
        pencil.x_at_zero_slope = -slope(left) * pencil.yards_per_slope;
        pencil.yard_lines = YardLinesOf(pencil, lines);
        const double score = PencilScore(pencil) - std::abs(step);
        if (score > best_score) std::tie(best_score, best) = std::tuple(score, pencil);
      }
    }
  }
  if (best_score == 0) return std::nullopt;
  std::vector<ImageLine> yard_lines;
  for (const auto& yard_line : best.yard_lines) yard_lines.push_back(yard_line.line);
  best.vanishing_point = LeastSquaresIntersection(vanishing_point, yard_lines);
  return best;
}

}  // namespace

Vec2 YardLinePencil::Leveled(Vec2 pixel) const {
  const Vec2 offset = pixel - vanishing_point;
  return std::cos(roll_rad) * offset + std::sin(roll_rad) * Perpendicular(offset);
}

double YardLinePencil::XAt(Vec2 pixel) const {
  const Vec2 offset = Leveled(pixel);
  return x_at_zero_slope + yards_per_slope * offset.x / offset.y;
}

std::optional<YardLinePencil> YardLinePencil::WithRoll(double new_roll_rad) const {
  YardLinePencil pencil = *this;
  pencil.roll_rad = new_roll_rad;
  Eigen::Matrix2d normal_matrix = Eigen::Matrix2d::Zero();
  Eigen::Vector2d right_side = Eigen::Vector2d::Zero();
  for (const YardLine& yard_line : yard_lines) {
    const Vec2 offset = pencil.Leveled(yard_line.line.center);
    if (offset.y < 1) return std::nullopt;
    const Eigen::Vector2d terms(1, offset.x / offset.y);
    normal_matrix += yard_line.line.support * terms * terms.transpose();
    right_side += yard_line.line.support * terms * yard_line.x;
  }
  const Eigen::Vector2d fit = normal_matrix.inverse() * right_side;
  pencil.x_at_zero_slope = fit[0];
  pencil.yards_per_slope = fit[1];
  double squares = 0;
  for (const YardLine& yard_line : yard_lines) {
    squares += yard_line.line.support * Square(pencil.XAt(yard_line.line.center) - yard_line.x);
  }
  const bool even = std::sqrt(squares / normal_matrix(0, 0)) < kMaxUnevennessYd;
  return even ? std::optional(pencil) : std::nullopt;
}

std::vector<YardLinePencil> FindYardLinePencils(std::span<const ImageLine> lines,
                                                const Paint& paint) {
  std::vector<YardLinePencil> pencils;
  for (const Vec2 point : VanishingPoints(lines)) {
    if (auto pencil = BestPencil(point, LinesThrough(point, lines), paint.size))
      pencils.push_back(*pencil);
  }
  std::ranges::stable_sort(pencils, std::greater(), PencilScore);
  // Weaker pencils are kept in case the best is of soccer lines or bleachers. Much weaker ones are
  // only stray strokes.
  if (!pencils.empty()) {
    const double min_score = PencilScore(pencils.front()) / 3;
    std::erase_if(pencils,
                  [&](const YardLinePencil& pencil) { return PencilScore(pencil) < min_score; });
  }
  return pencils;
}

}  // namespace filmroom::tracking
