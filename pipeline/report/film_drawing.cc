#include "pipeline/report/film_drawing.h"

#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"
#include "data/model/field.h"
#include "tracking/registration/projection.h"
#include "tracking/video/jpeg.h"

namespace filmroom::report {
namespace {

constexpr double kTrailS = 1.5;

const cv::Scalar kFieldModelColor(255, 235, 60);
const cv::Scalar kScrimmageColor(255, 90, 0);
const cv::Scalar kOffenseColor(40, 220, 255);
const cv::Scalar kDefenseColor(255, 120, 255);

// Draws on a picture in the field's coordinates.
class FieldPainter {
 public:
  FieldPainter(const Camera& camera, cv::Mat3b& picture) : projection_(camera), picture_(picture) {}

  // Draws in short segments, so that the line follows the lens's distortion and the field's crown.
  void Line(Vec2 from, Vec2 to, const cv::Scalar& color, int width_px = 1) const {
    const int segments = 1 + static_cast<int>(Distance(from, to));
    for (int i = 0; i < segments; ++i) {
      const auto a = projection_.InPicture(Lerp(from, to, static_cast<double>(i) / segments));
      const auto b = projection_.InPicture(Lerp(from, to, static_cast<double>(i + 1) / segments));
      if (a && b)
        cv::line(picture_, FixedPoint(*a), FixedPoint(*b), color, width_px, cv::LINE_AA,
                 kFractionBits);
    }
  }

  void Ring(Vec2 center, const cv::Scalar& color, bool dashed) const {
    constexpr int kSides = 12;
    const auto corner = [&](int i) {
      return center + 0.55 * Vec2{std::cos(CV_2PI * i / kSides), std::sin(CV_2PI * i / kSides)};
    };
    for (int i = 0; i < kSides; i += dashed ? 2 : 1)
      Line(corner(i), corner(i + 1), color, dashed ? 1 : 2);
  }

  void Text(Vec2 on_field, double above_yd, const std::string& text,
            const cv::Scalar& color) const {
    const auto pixel = projection_.InPicture(on_field, above_yd);
    if (!pixel) return;
    const cv::Point corner(Round(pixel->x) - 4 * Count(text), Round(pixel->y));
    cv::putText(picture_, text, corner, cv::FONT_HERSHEY_SIMPLEX, 0.4, {0, 0, 0}, 3, cv::LINE_AA);
    cv::putText(picture_, text, corner, cv::FONT_HERSHEY_SIMPLEX, 0.4, color, 1, cv::LINE_AA);
  }

 private:
  static constexpr int kFractionBits = 4;
  static cv::Point FixedPoint(Vec2 pixel) {
    return cv::Point2d(pixel.x, pixel.y) * (1 << kFractionBits);
  }

  tracking::Projection projection_;
  cv::Mat3b& picture_;
};

void DrawField(const Field& field, bool numbered, const FieldPainter& painter) {
  for (int yard = 0; yard <= field.goal_to_goal; ++yard) {
    const double x = field.left_goal() + yard;
    if (yard % kYardsBetweenLines != 0) {
      for (const double y : field.tick_rows())
        painter.Line({x, y - kTickLengthYd / 2}, {x, y + kTickLengthYd / 2}, kFieldModelColor);
      continue;
    }
    painter.Line({x, 0}, {x, field.width}, kFieldModelColor);
    const std::string name = std::to_string(std::min(yard, Round(field.goal_to_goal) - yard));
    if (numbered) painter.Text({x, field.hash_ticks_from_sideline - 2}, 0, name, kFieldModelColor);
  }
  for (const double y : {0.0, field.width})
    painter.Line({0, y}, {field.length(), y}, kFieldModelColor);
}

}  // namespace

void DrawPlayOnFrame(const Play& play, double time_s, cv::Mat3b& picture) {
  const std::optional<Field> field = FindField(play.field);
  if (!field || play.footage.aims.empty()) return;
  const FieldPainter painter(tracking::CameraAt(play.footage, time_s), picture);
  const Chart& chart = play.chart;
  DrawField(*field, chart.yards_to_goal.has_value(), painter);
  if (chart.scrimmage.direction != Direction::kUnknown) {
    painter.Line({chart.scrimmage.spot.x, 0}, {chart.scrimmage.spot.x, field->width},
                 kScrimmageColor, 2);
  }
  for (size_t i = 0; i < std::min(play.tracks.size(), chart.players.size()); ++i) {
    const Track& track = play.tracks[i];
    const PlayerChart& player = chart.players[i];
    const bool offense =
        player.side == Side::kUnknown ? track.team == 0 : player.side == Side::kOffense;
    const cv::Scalar& color = offense ? kOffenseColor : kDefenseColor;
    for (int tick = 0; tick < kTrailS / kTickS; ++tick) {
      painter.Line(track.At(time_s - tick * kTickS), track.At(time_s - (tick + 1) * kTickS), color);
    }
    painter.Ring(track.At(time_s), color, !track.ObservedAt(time_s));
    painter.Text(track.At(time_s), 2.4, player.role, color);
  }
}

std::string AnnotatedFrame(const Play& play) {
  if (play.footage.picture_jpeg.empty()) return "";
  cv::Mat3b picture = tracking::FromJpeg(play.footage.picture_jpeg);
  if (picture.empty()) return "";
  DrawPlayOnFrame(play, play.footage.picture_time_s, picture);
  const std::vector<unsigned char> jpeg = tracking::ToJpeg(picture, 90);
  return {jpeg.begin(), jpeg.end()};
}

}  // namespace filmroom::report
