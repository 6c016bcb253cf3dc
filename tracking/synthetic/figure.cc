#include "tracking/synthetic/figure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"

namespace filmroom::synthetic {
namespace {

struct KitColors {
  cv::Scalar helmet;
  cv::Scalar jersey;
  cv::Scalar pants;
  cv::Scalar trim;
};

const std::array<KitColors, 2> kKits = {
    {{{45, 35, 190}, {45, 35, 200}, {232, 232, 235}, {240, 240, 240}},
     {{90, 45, 25}, {240, 240, 240}, {95, 50, 30}, {90, 45, 25}}}};
const cv::Scalar kSkin(70, 95, 140);
const cv::Scalar kBlack(30, 30, 30);
const cv::Scalar kShadow(44, 92, 54);

// A point of the body, in yards: ahead of the shoulders, to the left, and over the ground.
struct Joint {
  double ahead;
  double left;
  double up;
};

class FigurePainter {
 public:
  FigurePainter(const Pose& pose, const tracking::Projection& projection, cv::Mat3b& picture)
      : pose_(pose), projection_(projection), picture_(picture) {}

  // A rounded limb, shaded from below.
  void Limb(Joint from, Joint to, double width_yd, const cv::Scalar& color) const {
    const double width_px = width_yd * Distance(Pixel({0, 0, 1}), Pixel({0, 0, 2})) * 1.1;
    Stroke(Pixel(from), Pixel(to), width_px, color * 0.62);
    const Vec2 lit = width_px * Vec2{-0.08, -0.12};
    Stroke(Pixel(from) + lit, Pixel(to) + lit, 0.62 * width_px, color);
  }

 private:
  Vec2 Pixel(Joint joint) const {
    const Vec2 ground =
        pose_.position + joint.ahead * pose_.facing + joint.left * Perpendicular(pose_.facing);
    return projection_.ImageFromField(ground, joint.up).value_or(Vec2{});
  }

  void Stroke(Vec2 from, Vec2 to, double width_px, const cv::Scalar& color) const {
    constexpr int kFractionBits = 4;
    const auto fixed = [](Vec2 p) {
      return cv::Point(cv::Point2d(p.x, p.y) * (1 << kFractionBits));
    };
    cv::line(picture_, fixed(from), fixed(to), color, std::max(Round(width_px - 1), 1), cv::LINE_AA,
             kFractionBits);
  }

  const Pose& pose_;
  const tracking::Projection& projection_;
  cv::Mat3b& picture_;
};

}  // namespace

void DrawFigure(const Pose& pose, const tracking::Projection& projection, cv::Mat3b& picture) {
  if (!projection.ImageFromField(pose.position)) return;
  const FigurePainter painter(pose, projection, picture);
  const KitColors& colors = kKits.at(pose.team);
  const double effort = std::min(pose.speed_yd_per_s / 5, 1.0);
  const double shoulders = 1.45 + 0.12 * effort;
  painter.Limb({-0.35, 0.1, 0}, {0.3, -0.1, 0}, 0.3, kShadow * 1.3);

  const double far_side = pose.facing.x > 0 ? 1 : -1;  // which of his sides is away from the camera
  for (const double side : {far_side, -far_side}) {
    const double swing = side * (0.2 * (1 - effort) + 0.42 * effort * std::sin(pose.stride_rad));
    const Joint hip = {-0.22, 0.13 * side, 0.95};
    const Joint knee = {-0.02 + 0.8 * swing, 0.2 * side, 0.55};
    const Joint ankle = {-0.25 + 1.3 * swing, 0.22 * side,
                         0.1 + 0.4 * effort * std::max(-swing, 0.0)};
    painter.Limb(knee, ankle, 0.17, colors.jersey);
    painter.Limb(ankle, {ankle.ahead + 0.16, ankle.left, ankle.up - 0.05}, 0.13, kBlack);
    painter.Limb(hip, knee, 0.29, colors.pants);
    if (side != far_side) {
      painter.Limb({-0.18, 0, 1.08}, {0, 0, shoulders - 0.08}, 0.48, colors.jersey);
      painter.Limb({0, -0.22, shoulders}, {0, 0.22, shoulders}, 0.3, colors.jersey);
      painter.Limb({-0.12, -0.2 * far_side, 1.2}, {-0.08, -0.2 * far_side, 1.33}, 0.12,
                   colors.trim);
    }
    const Joint elbow = {-0.05 - 0.6 * swing, 0.36 * side, shoulders - 0.35};
    painter.Limb({0, 0.32 * side, shoulders - 0.1}, elbow, 0.15, kSkin);
    painter.Limb(elbow, {elbow.ahead + 0.28, elbow.left, elbow.up - 0.12}, 0.13, kSkin);
  }
  painter.Limb({0.26, 0, shoulders + 0.16}, {0.26, 0, shoulders + 0.22}, 0.16, kBlack);
  painter.Limb({0.1, 0, shoulders + 0.27}, {0.13, 0, shoulders + 0.28}, 0.33, colors.helmet);
}

}  // namespace filmroom::synthetic
