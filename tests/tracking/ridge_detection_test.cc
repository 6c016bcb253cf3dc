#include "tracking/detection/ridge_detection.h"

#include <numbers>

#include "data/base/statistics.h"
#include "tests/support/fixtures.h"

namespace filmroom::tracking {
namespace {

// Gray turf that is brighter by `rise(d)` at the signed distance d from a line.
cv::Mat1b TurfWith(cv::Size size, Vec2 center, Vec2 normal, const auto& rise) {
  cv::Mat1b gray(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      gray(y, x) =
          cv::saturate_cast<uint8_t>(80 + rise(Dot(Vec2{1.0 * x, 1.0 * y} - center, normal)));
  }
  return gray;
}

std::vector<RidgePoint> RidgesOf(const cv::Mat1b& gray, uint8_t searched = 1) {
  const RidgeDetector detector(gray);
  return detector.FindIn(cv::Mat1b(detector.noise().size(), searched));
}

TEST(RidgeDetector, FindsTheCenterOfAStrokeAtAnyAngleInAPictureOfAnySize) {
  std::mt19937 rng(6);
  for (int trial = 0; trial < 40; ++trial) {
    const cv::Size size(Round(Between(90, 130, rng)), Round(Between(90, 130, rng)));
    const Vec2 center = {Between(40, 50, rng), Between(40, 50, rng)};
    const double angle = Between(0, std::numbers::pi, rng);
    const Vec2 normal = {std::cos(angle), std::sin(angle)};
    const double width_px = Between(0.8, 2, rng);
    const std::vector<RidgePoint> points = RidgesOf(TurfWith(
        size, center, normal, [&](double d) { return 90 * std::exp(-Square(d / width_px)); }));
    EXPECT_GT(points.size(), 40U) << trial;
    for (const RidgePoint& point : points) {
      EXPECT_NEAR(Dot(point.position() - center, normal), 0, 0.2) << trial;
      EXPECT_GT(std::abs(Dot(point.normal(), normal)), 0.98) << trial;
    }
  }
}

TEST(RidgeDetector, FindsNothingAtAShadowsEdgeNorWhereItIsNotAsked) {
  const auto edge = [](double d) { return d > 0 ? 60 : 0; };
  const auto stroke = [](double d) { return std::abs(d) < 1 ? 90 : 0; };
  EXPECT_TRUE(RidgesOf(TurfWith({96, 96}, {48, 48}, {1, 0}, edge)).empty());
  EXPECT_FALSE(RidgesOf(TurfWith({96, 96}, {48, 48}, {1, 0}, stroke)).empty());
  EXPECT_TRUE(RidgesOf(TurfWith({96, 96}, {48, 48}, {1, 0}, stroke), 0).empty());
}

}  // namespace
}  // namespace filmroom::tracking
