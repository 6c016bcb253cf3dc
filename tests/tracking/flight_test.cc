#include <opencv2/imgproc.hpp>

#include "tests/support/detections.h"
#include "tests/support/fixtures.h"
#include "tracking/detection/moving_specks.h"
#include "tracking/events/flight_detection.h"

namespace filmroom::tracking {
namespace {

// Three seconds under a camera that pans, with clutter in every frame.
std::vector<FrameDetections> FramesWith(const std::optional<BallFlight>& flight,
                                        std::mt19937& rng) {
  std::vector<FrameDetections> frames;
  for (int i = 0; i < 30; ++i) {
    FrameDetections& frame = frames.emplace_back(FrameDetections{0.1 * i, kPressBox});
    frame.camera.aim.pan_rad += 0.003 * i;
    for (int speck = 0; speck < 12; ++speck)
      frame.specks.push_back({Between(0, 960, rng), Between(0, 540, rng)});
    if (!flight || frame.time_s < flight->from_s || frame.time_s > flight->to_s || i == 16)
      continue;
    const Vec2 pixel = Projection(frame.camera)
                           .ImageFromField(flight->At(frame.time_s), flight->HeightAt(frame.time_s))
                           .value();
    frame.specks.push_back(pixel + Vec2{Noise(0.4, rng), Noise(0.4, rng)});
  }
  return frames;
}

TEST(FindFlights, FindsAPassAmongClutterAndPlacesItOnTheField) {
  std::mt19937 rng(5);
  for (int trial = 0; trial < 10; ++trial) {
    const BallFlight truth{
        0.95, 2.45, {52, Between(20, 30, rng)}, {Between(10, 18, rng), Between(-8, 8, rng)}, 2, 8};
    const std::vector<BallFlight> flights = FindFlights(FramesWith(truth, rng));
    ASSERT_EQ(flights.size(), 1U);
    EXPECT_LT(Distance(flights[0].At(2.4), truth.At(2.4)), 4);
    EXPECT_NEAR(flights[0].from_s, 1, 0.11);
    EXPECT_THAT(FindFlights(FramesWith(std::nullopt, rng)), IsEmpty());
  }
}

TEST(FindMovingSpecks, FindsTheBallButNotPaintThatPansNorAPlayer) {
  const auto picture = [](int pan_px, cv::Point ball, cv::Point helmet) {
    cv::Mat3b frame(360, 640, cv::Vec3b(50, 120, 60));
    for (int x = 40; x < 600; x += 30)
      cv::rectangle(frame, cv::Rect(x + pan_px, 200, 4, 12), cv::Scalar::all(240), cv::FILLED);
    for (const cv::Point at : {ball, helmet}) cv::circle(frame, at, 3, {30, 45, 80}, cv::FILLED);
    return frame;
  };
  // The pan is 12 px, and is measured as 10.
  std::vector<GroundMatch> ground;
  for (const Vec2 at : {Vec2{50, 50}, {500, 60}, {300, 300}, {90, 280}})
    ground.push_back({at, at + Vec2{10, 0}});
  const std::vector<cv::Rect2d> players = {{400, 260, 40, 70}};
  const std::vector<Vec2> specks = FindMovingSpecks(
      FramePair(picture(0, {200, 100}, {380, 270}), picture(12, {260, 90}, {420, 270})), ground,
      players);
  ASSERT_EQ(specks.size(), 1U);
  EXPECT_LT(Distance(specks[0], {260, 90}), 3);
}

}  // namespace
}  // namespace filmroom::tracking
