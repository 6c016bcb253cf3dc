#include "pipeline/report/film_drawing.h"

#include <opencv2/imgproc.hpp>

#include "data/model/field.h"
#include "data/model/statistics.h"
#include "tracking/registration/projection.h"
#include "tracking/video/jpeg.h"

namespace filmroom::report {
namespace {

constexpr double kTrailS = 1.5;

const cv::Scalar kModel(255, 235, 60);
const cv::Scalar kScrimmage(255, 90, 0);
const cv::Scalar kOffense(40, 220, 255);
const cv::Scalar kDefense(255, 120, 255);

class Pen {
 public:
  Pen(const Camera& camera, cv::Mat3b& picture) : projection_(camera), picture_(picture) {}

  // Draws in short pieces, which follow the lens and the crown.
  void Line(Vec2 from, Vec2 to, const cv::Scalar& colour, int width_px = 1) const {
    const int pieces = 1 + static_cast<int>(Distance(from, to));
    for (int i = 0; i < pieces; ++i) {
      const auto a = projection_.InPicture(Lerp(from, to, static_cast<double>(i) / pieces));
      const auto b = projection_.InPicture(Lerp(from, to, static_cast<double>(i + 1) / pieces));
      if (a && b)
        cv::line(picture_, Fine(*a), Fine(*b), colour, width_px, cv::LINE_AA, kFractionBits);
    }
  }

  void Ring(Vec2 centre, const cv::Scalar& colour, bool dashed) const {
    constexpr int kSides = 12;
    const auto corner = [&](int i) {
      return centre + 0.55 * Vec2{std::cos(CV_2PI * i / kSides), std::sin(CV_2PI * i / kSides)};
    };
    for (int i = 0; i < kSides; i += dashed ? 2 : 1)
      Line(corner(i), corner(i + 1), colour, dashed ? 1 : 2);
  }

  void Text(Vec2 on_field, double above_yd, const std::string& text,
            const cv::Scalar& colour) const {
    const auto pixel = projection_.InPicture(on_field, above_yd);
    if (!pixel) return;
    const cv::Point corner(Round(pixel->x) - 4 * Count(text), Round(pixel->y));
    cv::putText(picture_, text, corner, cv::FONT_HERSHEY_SIMPLEX, 0.4, {0, 0, 0}, 3, cv::LINE_AA);
    cv::putText(picture_, text, corner, cv::FONT_HERSHEY_SIMPLEX, 0.4, colour, 1, cv::LINE_AA);
  }

 private:
  static constexpr int kFractionBits = 4;
  static cv::Point Fine(Vec2 pixel) { return cv::Point2d(pixel.x, pixel.y) * (1 << kFractionBits); }

  tracking::Projection projection_;
  cv::Mat3b& picture_;
};

void DrawField(const Field& field, bool numbered, const Pen& pen) {
  for (int yard = 0; yard <= field.goal_to_goal; ++yard) {
    const double x = field.left_goal() + yard;
    if (yard % kYardsBetweenLines != 0) {
      for (const double y : field.tick_rows())
        pen.Line({x, y - kTickLengthYd / 2}, {x, y + kTickLengthYd / 2}, kModel);
      continue;
    }
    pen.Line({x, 0}, {x, field.width}, kModel);
    const std::string name = std::to_string(std::min(yard, Round(field.goal_to_goal) - yard));
    if (numbered) pen.Text({x, field.hash_ticks_from_sideline - 2}, 0, name, kModel);
  }
  for (const double y : {0.0, field.width}) pen.Line({0, y}, {field.length(), y}, kModel);
}

}  // namespace

void DrawPlayOnFrame(const Play& play, double time_s, cv::Mat3b& picture) {
  const std::optional<Field> field = FindField(play.field);
  if (!field || play.footage.aims.empty()) return;
  const Pen pen(tracking::CameraAt(play.footage, time_s), picture);
  const Chart& chart = play.chart;
  DrawField(*field, chart.yards_to_goal.has_value(), pen);
  if (chart.scrimmage.direction != Direction::kUnknown) {
    pen.Line({chart.scrimmage.spot.x, 0}, {chart.scrimmage.spot.x, field->width}, kScrimmage, 2);
  }
  for (size_t i = 0; i < std::min(play.tracks.size(), chart.players.size()); ++i) {
    const Track& track = play.tracks[i];
    const PlayerChart& player = chart.players[i];
    const bool offense =
        player.side == Side::kUnknown ? track.team == 0 : player.side == Side::kOffense;
    const cv::Scalar& colour = offense ? kOffense : kDefense;
    for (int tick = 0; tick < kTrailS / kTickS; ++tick) {
      pen.Line(track.At(time_s - tick * kTickS), track.At(time_s - (tick + 1) * kTickS), colour);
    }
    pen.Ring(track.At(time_s), colour, !track.ObservedAt(time_s));
    pen.Text(track.At(time_s), 2.4, player.role, colour);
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
