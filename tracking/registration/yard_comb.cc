#include "tracking/registration/yard_comb.h"

#include <Eigen/Core>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <tuple>

#include "data/model/field.h"
#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kVanishingPoints = 4;
constexpr size_t kLinesPaired = 16;
constexpr int kFewestTeeth = 3;
constexpr double kOnToothYd = 0.3;
constexpr double kMostUnevennessYd = 0.13;
constexpr double kClosestTeethPx = 22;
constexpr double kFarthestTeethPx = 520;
// A predicted line that is not there costs this share of what a found one earns, pixel for pixel.
constexpr double kMissingLineCost = 0.3;

// How far a line's ends would have to move for it to pass through the point.
double Miss(const Line& line, Vec2 point) {
  return line.spread_px * std::abs(Cross(line.direction, Normalised(point - line.centre)));
}

std::vector<Line> LinesThrough(Vec2 point, std::span<const Line> lines) {
  std::vector<Line> through;
  for (const Line& line : lines) {
    const Vec2 offset = line.centre - point;
    const bool below = offset.y > std::max(30.0, 0.06 * std::abs(offset.x));
    if (below && Miss(line, point) < 0.6 + 0.01 * line.spread_px) through.push_back(line);
  }
  return through;
}

Vec2 BestMeetingPoint(Vec2 rough, std::span<const Line> lines) {
  Eigen::Matrix2d normal_matrix = Eigen::Matrix2d::Zero();
  Eigen::Vector2d right_side = Eigen::Vector2d::Zero();
  for (const Line& line : lines) {
    const Eigen::Vector2d normal(-line.direction.y, line.direction.x);
    const double weight = line.support * Square(line.spread_px / Distance(rough, line.centre));
    normal_matrix += weight * normal * normal.transpose();
    right_side += weight * normal * normal.dot(Eigen::Vector2d(line.centre.x, line.centre.y));
  }
  if (normal_matrix.determinant() < 1e-9) return rough;
  const Eigen::Vector2d point = normal_matrix.inverse() * right_side;
  return {point.x(), point.y()};
}

// Each is the meeting point of the most support among the lines that the earlier ones left.
std::vector<Vec2> VanishingPoints(std::span<const Line> lines) {
  std::vector<Line> left(lines.begin(), lines.end());
  std::vector<Vec2> points;
  while (points.size() < kVanishingPoints) {
    double best_support = 0;
    Vec2 best;
    for (size_t i = 0; i < std::min(left.size(), kLinesPaired); ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double sine = Cross(left[i].direction, left[j].direction);
        if (std::abs(sine) < 0.005) continue;
        const double reach = Cross(left[j].centre - left[i].centre, left[j].direction) / sine;
        const Vec2 point = left[i].centre + reach * left[i].direction;
        double support = 0;
        for (const Line& line : LinesThrough(point, left)) support += line.support;
        if (support > best_support) std::tie(best_support, best) = std::tuple(support, point);
      }
    }
    if (best_support == 0) break;
    const std::vector<Line> claimed = LinesThrough(best, left);
    std::erase_if(left, [&](const Line& line) {
      return std::ranges::count(claimed, line.centre, &Line::centre) > 0;
    });
    points.push_back(BestMeetingPoint(best, LinesThrough(best, lines)));
  }
  return points;
}

// Keeps the strongest line near each multiple of five yards, so a doubled line counts once.
std::vector<YardComb::Tooth> TeethOf(const YardComb& comb, std::span<const Line> lines) {
  std::vector<YardComb::Tooth> teeth;
  for (const Line& line : lines) {
    const double x = comb.XAt(line.centre);
    const double tooth_x = kYardsBetweenLines * std::round(x / kYardsBetweenLines);
    if (std::abs(x - tooth_x) > kOnToothYd) continue;
    const auto same = std::ranges::find(teeth, tooth_x, &YardComb::Tooth::x);
    if (same == teeth.end()) {
      teeth.push_back({line, tooth_x});
    } else if (line.support > same->line.support) {
      same->line = line;
    }
  }
  return teeth;
}

// The support of the teeth found, less a cost for each one missing between them.
double Merit(const YardComb& comb) {
  if (Count(comb.teeth) < kFewestTeeth) return 0;
  double support = 0;
  for (const auto& tooth : comb.teeth) support += tooth.line.support;
  const auto [first, last] = std::ranges::minmax(comb.teeth, {}, &YardComb::Tooth::x);
  const double missing = (last.x - first.x) / kYardsBetweenLines + 1 - Count(comb.teeth);
  return support * (1 - 2 * kMissingLineCost * missing / Count(comb.teeth));
}

// Tries each pair of lines as neighbours, under each roll.
std::optional<YardComb> BestComb(Vec2 vanishing_point, std::span<const Line> lines, cv::Size size) {
  const Vec2 centre = {size.width / 2.0, size.height / 2.0};
  YardComb best;
  double best_merit = 0;
  for (int step = -6; step <= 6; ++step) {
    YardComb comb{.vanishing_point = vanishing_point, .roll_rad = step * kMostRollRad / 6};
    const auto slope = [&](const Line& line) {
      const Vec2 offset = comb.Levelled(line.centre);
      return offset.x / offset.y;
    };
    for (const Line& left : lines.first(std::min(lines.size(), kLinesPaired))) {
      for (const Line& right : lines.first(std::min(lines.size(), kLinesPaired))) {
        const double apart_px = (slope(right) - slope(left)) * comb.Levelled(centre).y;
        if (apart_px < kClosestTeethPx || apart_px > kFarthestTeethPx) continue;
        comb.yards_per_slope = kYardsBetweenLines / (slope(right) - slope(left));
        comb.x_at_zero_slope = -slope(left) * comb.yards_per_slope;
        comb.teeth = TeethOf(comb, lines);
        const double merit = Merit(comb) - std::abs(step);
        if (merit > best_merit) std::tie(best_merit, best) = std::tuple(merit, comb);
      }
    }
  }
  if (best_merit == 0) return std::nullopt;
  std::vector<Line> yard_lines;
  for (const auto& tooth : best.teeth) yard_lines.push_back(tooth.line);
  best.vanishing_point = BestMeetingPoint(vanishing_point, yard_lines);
  return best;
}

}  // namespace

Vec2 YardComb::Levelled(Vec2 pixel) const {
  const Vec2 offset = pixel - vanishing_point;
  return std::cos(roll_rad) * offset + std::sin(roll_rad) * Perpendicular(offset);
}

double YardComb::XAt(Vec2 pixel) const {
  const Vec2 offset = Levelled(pixel);
  return x_at_zero_slope + yards_per_slope * offset.x / offset.y;
}

std::optional<YardComb> YardComb::WithRoll(double new_roll_rad) const {
  YardComb comb = *this;
  comb.roll_rad = new_roll_rad;
  Eigen::Matrix2d normal_matrix = Eigen::Matrix2d::Zero();
  Eigen::Vector2d right_side = Eigen::Vector2d::Zero();
  for (const Tooth& tooth : teeth) {
    const Vec2 offset = comb.Levelled(tooth.line.centre);
    if (offset.y < 1) return std::nullopt;
    const Eigen::Vector2d terms(1, offset.x / offset.y);
    normal_matrix += tooth.line.support * terms * terms.transpose();
    right_side += tooth.line.support * terms * tooth.x;
  }
  const Eigen::Vector2d fit = normal_matrix.inverse() * right_side;
  comb.x_at_zero_slope = fit[0];
  comb.yards_per_slope = fit[1];
  double squares = 0;
  for (const Tooth& tooth : teeth) {
    squares += tooth.line.support * Square(comb.XAt(tooth.line.centre) - tooth.x);
  }
  const bool even = std::sqrt(squares / normal_matrix(0, 0)) < kMostUnevennessYd;
  return even ? std::optional(comb) : std::nullopt;
}

std::vector<YardComb> FindYardCombs(std::span<const Line> lines, const Paint& paint) {
  std::vector<YardComb> combs;
  for (const Vec2 point : VanishingPoints(lines)) {
    if (auto comb = BestComb(point, LinesThrough(point, lines), paint.size)) combs.push_back(*comb);
  }
  std::ranges::stable_sort(combs, std::greater(), Merit);
  // The runners-up are there for soccer lines and bleachers, not for a few stray strokes.
  if (!combs.empty()) {
    const double least = Merit(combs.front()) / 3;
    std::erase_if(combs, [&](const YardComb& comb) { return Merit(comb) < least; });
  }
  return combs;
}

}  // namespace filmroom::tracking
