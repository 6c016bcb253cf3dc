#include "tracking/registration/paint_matching.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "data/base/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

constexpr double kLinePointsApartYd = 2.5;
constexpr double kLookBeyondSidelineYd = 15;
constexpr int kReachYd = 65;           // along the field, from the middle of the picture
constexpr double kMinTickGapPx = 3.5;  // closer ticks blur into one stroke

// Each result of a search adds these log-odds. Points of one line are far from independent, and any
// camera with the right pencil finds them, so ticks carry most of the weight.
constexpr double kLineFound = 0.3;
constexpr double kLineMissing = -0.15;
constexpr double kLineBeyondSideline = -0.8;
constexpr double kTurfBeyondSideline = -0.06;
constexpr double kFieldNotTurf = -0.1;
constexpr double kTickFound = 1.0;
constexpr double kTickMissing = -0.4;

// A point of the model in the picture, with the image of a yard in x and in y from there.
struct ProjectedPoint {
  Vec2 on_field;
  Vec2 pixel;
  Vec2 per_x;
  Vec2 per_y;

  Vec2 along() const { return Normalized(per_y); }
  Vec2 across() const { return Perpendicular(along()); }
  double yard_across_px() const { return std::abs(Dot(per_x, across())); }
};

std::optional<ProjectedPoint> ProjectPoint(const Projection& projection, Vec2 on_field) {
  const auto pixel = projection.InPicture(on_field);
  if (!pixel) return std::nullopt;
  const auto right = projection.ImageFromField(on_field + Vec2{1, 0});
  const auto away = projection.ImageFromField(on_field + Vec2{0, 1});
  if (!right || !away) return std::nullopt;
  return ProjectedPoint{on_field, *pixel, *right - *pixel, *away - *pixel};
}

// Returns the centroid of the ridge points in a window along the point's yard line, if their total
// strength is enough.
std::optional<Vec2> StrokeNear(const Paint& paint, const ProjectedPoint& point, Vec2 center,
                               double along_px, double across_px, double min_alignment,
                               double min_strength) {
  const Vec2 along = point.along();
  const Vec2 reach = {std::abs(along.x) * along_px + std::abs(along.y) * across_px,
                      std::abs(along.y) * along_px + std::abs(along.x) * across_px};
  double strength = 0;
  Vec2 sum;
  paint.ridge_points.VisitNear(center, reach, [&](const RidgePoint& ridge) {
    const Vec2 offset = ridge.position() - center;
    if (std::abs(Cross(offset, along)) > across_px || std::abs(Dot(offset, along)) > along_px ||
        std::abs(Cross(ridge.normal(), along)) < min_alignment) {
      return;
    }
    strength += ridge.strength;
    sum += ridge.strength * ridge.position();
  });
  return strength >= min_strength ? std::optional(sum / strength) : std::nullopt;
}

void MatchLinePoint(const Paint& paint, const ProjectedPoint& point, const Field& field,
                    double tolerance_px, PaintMatching& matching) {
  const Ground ground = paint.GroundAt(point.pixel);
  const double beyond_yd = std::max(-point.on_field.y, point.on_field.y - field.width);
  if (ground == Ground::kOther && beyond_yd < 0) matching.evidence += kFieldNotTurf;
  if (ground != Ground::kTurf) return;
  const double across_px = std::min(tolerance_px, 1.5 * point.yard_across_px());
  const auto stroke = StrokeNear(paint, point, point.pixel, 4, across_px, 0.95, 1.5);
  if (beyond_yd > 0) {
    if (beyond_yd > 2) matching.evidence += stroke ? kLineBeyondSideline : kTurfBeyondSideline;
    return;
  }
  ++matching.line_points;
  matching.evidence += stroke ? kLineFound : kLineMissing;
  if (!stroke) return;
  ++matching.line_points_found;
  matching.matches.push_back({point.on_field, *stroke, point.across()});
}

void MatchTick(const Paint& paint, const ProjectedPoint& point, double tolerance_px,
               PaintMatching& matching) {
  if (paint.GroundAt(point.pixel) != Ground::kTurf || point.yard_across_px() < kMinTickGapPx) {
    return;
  }
  const double length_px = kTickLengthYd * Norm(point.per_y);
  const double across_px = std::min(tolerance_px, point.yard_across_px() / 4);
  const double along_px = length_px / 2 + 1.5 * tolerance_px;
  // A tick of a few pixels is a blob, with no direction of its own.
  const double alignment = length_px > 6 ? 0.8 : 0;
  const auto stroke_at = [&](Vec2 center) {
    return StrokeNear(paint, point, center, along_px, across_px, alignment, 0.3 + 0.1 * length_px);
  };
  ++matching.ticks;
  const auto stroke = stroke_at(point.pixel);
  // Paint half a yard farther on is not a tick: it is a logo, a numeral or a line along the field.
  if (stroke_at(point.pixel + 0.5 * point.per_x)) {
    if (!stroke) matching.evidence += kTickMissing;
    return;
  }
  matching.evidence += stroke ? kTickFound : kTickMissing;
  if (!stroke) return;
  ++matching.ticks_found;
  matching.matches.push_back({point.on_field, *stroke, 0.7 * point.across()});
  matching.matches.push_back({point.on_field, *stroke, point.along() / (1 + 0.1 * length_px)});
}

}  // namespace

PaintMatching MatchPaint(const Paint& paint, const Camera& camera, const Field& field,
                         double tolerance_px) {
  const Projection projection(camera);
  const auto middle = projection.FieldFromImage({paint.size.width / 2.0, paint.size.height * 0.6});
  PaintMatching matching;
  if (!paint.was_sought() || !middle || std::abs(middle->x) > 1e4) return matching;
  const int line_points = Round((field.width + 2 * kLookBeyondSidelineYd) / kLinePointsApartYd);
  for (int yard = Round(middle->x) - kReachYd; yard <= Round(middle->x) + kReachYd; ++yard) {
    const double x = yard;
    if (yard % kYardsBetweenLines != 0) {
      for (const double y : field.tick_rows()) {
        if (auto point = ProjectPoint(projection, {x, y}))
          MatchTick(paint, *point, tolerance_px, matching);
      }
      continue;
    }
    for (int i = 0; i < line_points; ++i) {
      const double y = (i + 0.5) * kLinePointsApartYd - kLookBeyondSidelineYd;
      if (auto point = ProjectPoint(projection, {x, y})) {
        MatchLinePoint(paint, *point, field, tolerance_px, matching);
      }
    }
  }
  return matching;
}

}  // namespace filmroom::tracking
