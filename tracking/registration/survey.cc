#include "tracking/registration/survey.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "data/model/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

constexpr double kLinePointsApartYd = 2.5;
constexpr double kLookBeyondSidelineYd = 15;
constexpr int kReachYd = 65;             // along the field, from the middle of the picture
constexpr double kClosestTicksPx = 3.5;  // closer ticks blur into one stroke

// Log-odds for each kind of finding. Points of one line are far from independent, and any camera
// with the right comb finds them, so ticks carry most of the weight.
constexpr double kLineFound = 0.3;
constexpr double kLineMissing = -0.15;
constexpr double kLineBeyondSideline = -0.8;
constexpr double kTurfBeyondSideline = -0.06;
constexpr double kFieldNotTurf = -0.1;
constexpr double kTickFound = 1.0;
constexpr double kTickMissing = -0.4;

// A point of the model in the picture, with the image of a yard in x and in y from there.
struct Spot {
  Vec2 on_field;
  Vec2 pixel;
  Vec2 per_x;
  Vec2 per_y;

  Vec2 along() const { return Normalised(per_y); }
  Vec2 across() const { return Perpendicular(along()); }
  double yard_across_px() const { return std::abs(Dot(per_x, across())); }
};

std::optional<Spot> SpotAt(const Projection& projection, Vec2 on_field) {
  const auto pixel = projection.InPicture(on_field);
  if (!pixel) return std::nullopt;
  const auto right = projection.ImageFromField(on_field + Vec2{1, 0});
  const auto away = projection.ImageFromField(on_field + Vec2{0, 1});
  if (!right || !away) return std::nullopt;
  return Spot{on_field, *pixel, *right - *pixel, *away - *pixel};
}

// The centre of the marks in a window that lies along the spot's yard line, if they are enough.
std::optional<Vec2> StrokeNear(const Paint& paint, const Spot& spot, Vec2 centre, double along_px,
                               double across_px, double least_alignment, double least_strength) {
  const Vec2 along = spot.along();
  const Vec2 reach = {std::abs(along.x) * along_px + std::abs(along.y) * across_px,
                      std::abs(along.y) * along_px + std::abs(along.x) * across_px};
  double strength = 0;
  Vec2 sum;
  paint.marks.VisitNear(centre, reach, [&](const Mark& mark) {
    const Vec2 offset = mark.position() - centre;
    if (std::abs(Cross(offset, along)) > across_px || std::abs(Dot(offset, along)) > along_px ||
        std::abs(Cross(mark.normal(), along)) < least_alignment) {
      return;
    }
    strength += mark.strength;
    sum += mark.strength * mark.position();
  });
  return strength >= least_strength ? std::optional(sum / strength) : std::nullopt;
}

void SurveyLinePoint(const Paint& paint, const Spot& spot, const Field& field, double tolerance_px,
                     Survey& survey) {
  const Ground ground = paint.GroundAt(spot.pixel);
  const double beyond_yd = std::max(-spot.on_field.y, spot.on_field.y - field.width);
  if (ground == Ground::kOther && beyond_yd < 0) survey.evidence += kFieldNotTurf;
  if (ground != Ground::kTurf) return;
  const double across_px = std::min(tolerance_px, 1.5 * spot.yard_across_px());
  const auto stroke = StrokeNear(paint, spot, spot.pixel, 4, across_px, 0.95, 1.5);
  if (beyond_yd > 0) {
    if (beyond_yd > 2) survey.evidence += stroke ? kLineBeyondSideline : kTurfBeyondSideline;
    return;
  }
  ++survey.line_points;
  survey.evidence += stroke ? kLineFound : kLineMissing;
  if (!stroke) return;
  ++survey.line_points_found;
  survey.matches.push_back({spot.on_field, *stroke, spot.across()});
}

void SurveyTick(const Paint& paint, const Spot& spot, double tolerance_px, Survey& survey) {
  if (paint.GroundAt(spot.pixel) != Ground::kTurf || spot.yard_across_px() < kClosestTicksPx) {
    return;
  }
  const double length_px = kTickLengthYd * Norm(spot.per_y);
  const double across_px = std::min(tolerance_px, spot.yard_across_px() / 4);
  const double along_px = length_px / 2 + 1.5 * tolerance_px;
  // A tick of a few pixels is a blob, with no direction of its own.
  const double alignment = length_px > 6 ? 0.8 : 0;
  const auto stroke_at = [&](Vec2 centre) {
    return StrokeNear(paint, spot, centre, along_px, across_px, alignment, 0.3 + 0.1 * length_px);
  };
  ++survey.ticks;
  const auto stroke = stroke_at(spot.pixel);
  // Paint half a yard on is not a tick: it is a logo, a numeral or a line along the field.
  if (stroke_at(spot.pixel + 0.5 * spot.per_x)) {
    if (!stroke) survey.evidence += kTickMissing;
    return;
  }
  survey.evidence += stroke ? kTickFound : kTickMissing;
  if (!stroke) return;
  ++survey.ticks_found;
  survey.matches.push_back({spot.on_field, *stroke, 0.7 * spot.across()});
  survey.matches.push_back({spot.on_field, *stroke, spot.along() / (1 + 0.1 * length_px)});
}

}  // namespace

Survey SurveyPaint(const Paint& paint, const Camera& camera, const Field& field,
                   double tolerance_px) {
  const Projection projection(camera);
  const auto middle = projection.FieldFromImage({paint.size.width / 2.0, paint.size.height * 0.6});
  Survey survey;
  if (!middle || std::abs(middle->x) > 1e4) return survey;
  const int line_points = Round((field.width + 2 * kLookBeyondSidelineYd) / kLinePointsApartYd);
  for (int yard = Round(middle->x) - kReachYd; yard <= Round(middle->x) + kReachYd; ++yard) {
    const double x = yard;
    if (yard % kYardsBetweenLines != 0) {
      for (const double y : field.tick_rows()) {
        if (auto spot = SpotAt(projection, {x, y})) SurveyTick(paint, *spot, tolerance_px, survey);
      }
      continue;
    }
    for (int i = 0; i < line_points; ++i) {
      const double y = (i + 0.5) * kLinePointsApartYd - kLookBeyondSidelineYd;
      if (auto spot = SpotAt(projection, {x, y})) {
        SurveyLinePoint(paint, *spot, field, tolerance_px, survey);
      }
    }
  }
  return survey;
}

}  // namespace filmroom::tracking
