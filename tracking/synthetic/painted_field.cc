#include "tracking/synthetic/painted_field.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <string>

#include "data/base/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::synthetic {
namespace {

constexpr double kPixelsPerYard = 22;
constexpr double kSurroundYd = 5;
constexpr double kStrokeYd = 0.06;  // with its smoothed edges, this comes to four inches
constexpr int kFractionBits = 4;

const cv::Scalar kTurf(62, 128, 78);
const cv::Scalar kMownTurf(58, 120, 72);
const cv::Scalar kEndZone(110, 52, 36);
const cv::Scalar kRunningTrack(62, 72, 128);
const cv::Scalar kPaint(238, 240, 238);

// The picture of the ground has y growing downward like any other, so it shows the field flipped.
cv::Point2f TextureFromField(Vec2 on_field) {
  return cv::Point2d(on_field.x + kSurroundYd, on_field.y + kSurroundYd) * kPixelsPerYard;
}

void Fill(cv::Mat3b& ground, std::initializer_list<Vec2> corners, const cv::Scalar& color) {
  std::vector<cv::Point> points;
  for (const Vec2 corner : corners)
    points.emplace_back(TextureFromField(corner) * (1 << kFractionBits));
  cv::fillConvexPoly(ground, points, color, cv::LINE_AA, kFractionBits);
}

void FillBox(cv::Mat3b& ground, Vec2 center, Vec2 size, const cv::Scalar& color) {
  const Vec2 half = size / 2;
  const Vec2 other = {half.x, -half.y};
  Fill(ground, {center - half, center + other, center + half, center - other}, color);
}

// `facing` is 1 for the near row, and -1 for the far one, which is read from the far sideline.
void PaintDigit(cv::Mat3b& ground, int digit, Vec2 center, double facing) {
  cv::Mat1b glyph(120, 120, uchar{0});
  cv::putText(glyph, std::to_string(digit), {20, 100}, cv::FONT_HERSHEY_DUPLEX, 3.5, 255, 10,
              cv::LINE_AA);
  const cv::Size size(Round((digit == 1 ? 0.8 : 1.33) * kPixelsPerYard), Round(2 * kPixelsPerYard));
  cv::resize(glyph(cv::boundingRect(glyph)), glyph, size, 0, 0, cv::INTER_AREA);
  cv::flip(glyph, glyph, facing > 0 ? 0 : 1);
  const cv::Point corner = cv::Point(TextureFromField(center)) - cv::Point(size / 2);
  ground(cv::Rect(corner, size)).setTo(kPaint, glyph > 127);
}

void PaintNumerals(cv::Mat3b& ground, const Field& field, double x) {
  const double from_left = x - field.left_goal();
  const double from_right = field.right_goal() - x;
  const int yards = Round(std::min(from_left, from_right));
  if (yards == 0 || yards % 10 != 0) return;
  for (const double facing : {1, -1}) {
    const double y =
        facing > 0 ? field.numerals_from_sideline : field.width - field.numerals_from_sideline;
    PaintDigit(ground, yards / 10, {x - facing, y}, facing);
    PaintDigit(ground, 0, {x + facing, y}, facing);
    if (from_left == from_right) continue;
    const double toward_goal = from_left < from_right ? -1 : 1;
    const Vec2 base = {x + 1.9 * toward_goal, y + 0.35 * facing};
    Fill(ground, {base + Vec2{0, 0.25}, base - Vec2{0, 0.25}, base + Vec2{toward_goal, 0}}, kPaint);
  }
}

void AddNoise(cv::Mat3b& ground) {
  cv::Mat noise(ground.size() / 3, CV_16SC1);
  cv::RNG(1).fill(noise, cv::RNG::NORMAL, 0, 2.5);
  cv::resize(noise, noise, ground.size());
  cv::merge(std::array{noise, noise, noise}, noise);
  cv::add(ground, noise, ground, cv::noArray(), CV_8U);
}

}  // namespace

PaintedField::PaintedField(const Field& field)
    : ground_(Round((field.width + 2 * kSurroundYd) * kPixelsPerYard),
              Round((field.length() + 2 * kSurroundYd) * kPixelsPerYard)) {
  const double middle = field.width / 2;
  ground_.setTo(kRunningTrack);
  FillBox(ground_, {field.length() / 2, middle}, {field.length() + 3, field.width + 3}, kPaint);
  FillBox(ground_, {field.length() / 2, middle}, {field.length(), field.width}, kEndZone);
  for (int yard = 0; yard < field.goal_to_goal; yard += kYardsBetweenLines) {
    FillBox(ground_, {field.left_goal() + yard + 2.5, middle}, {5, field.width},
            yard % 10 == 0 ? kTurf : kMownTurf);
  }
  for (int yard = 0; yard <= field.goal_to_goal; ++yard) {
    const double x = field.left_goal() + yard;
    if (yard % kYardsBetweenLines == 0) {
      FillBox(ground_, {x, middle}, {kStrokeYd, field.width}, kPaint);
      PaintNumerals(ground_, field, x);
    } else {
      for (const double y : field.tick_rows())
        FillBox(ground_, {x, y}, {kStrokeYd, kTickLengthYd}, kPaint);
    }
  }
  AddNoise(ground_);
  cv::GaussianBlur(ground_, ground_, {0, 0}, 0.6, 1.0);  // against aliasing, which is worse across
}

cv::Mat3b PaintedField::SeenBy(const Camera& camera) const {
  const tracking::Projection projection(camera);
  const double width = camera.rig.width_px;
  const double height = camera.rig.height_px;
  std::vector<cv::Point2f> in_image;
  std::vector<cv::Point2f> in_texture;
  for (const Vec2 pixel :
       {Vec2{0, height}, {width, height}, {0, 0.6 * height}, {width, 0.6 * height}}) {
    in_image.emplace_back(cv::Point2d(pixel.x, pixel.y));
    in_texture.push_back(TextureFromField(projection.FieldFromImage(pixel).value()));
  }
  cv::Mat3b picture;
  cv::warpPerspective(ground_, picture, cv::getPerspectiveTransform(in_image, in_texture),
                      {camera.rig.width_px, camera.rig.height_px},
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_CONSTANT,
                      cv::Scalar(70, 64, 66));
  return picture;
}

}  // namespace filmroom::synthetic
