#include <opencv2/imgproc.hpp>

#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tracking/registration/camera_search.h"
#include "tracking/registration/landmarks.h"
#include "tracking/registration/projection.h"
#include "tracking/registration/shot_camera.h"
#include "tracking/synthetic/painted_field.h"

namespace filmroom::tracking {
namespace {

std::vector<Landmark> LandmarksAround(Vec2 point, const Camera& camera) {
  std::vector<Landmark> landmarks;
  for (const Vec2 offset : {Vec2{-10, -9}, {10, -8}, {-9, 10}, {10, 9}}) {
    landmarks.push_back({*Projection(camera).ImageFromField(point + offset), point + offset});
  }
  return landmarks;
}

ShotCamera Follow(std::span<const GroundFeatures> frames, const Field& field) {
  return FollowCamera(frames, field, FindInitialCameras(frames.first(1), field).at(0));
}

TEST(RidgePoints, VisitsEachPointWithinReachOnceEvenFromOutsideThePicture) {
  std::mt19937 rng(4);
  std::vector<RidgePoint> scattered(500);
  for (RidgePoint& point : scattered)
    point = {static_cast<float>(Between(0, 100, rng)), static_cast<float>(Between(0, 60, rng))};
  const RidgePoints points(scattered, {100, 60});
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 center = {Between(-20, 120, rng), Between(-20, 80, rng)};
    const Vec2 reach = {Between(0, 30, rng), Between(0, 30, rng)};
    const auto near = [&](const RidgePoint& point) {
      return std::abs(point.x - center.x) <= reach.x && std::abs(point.y - center.y) <= reach.y;
    };
    int visited = 0;
    points.VisitNear(center, reach,
                     [&](const RidgePoint& point) { visited += near(point) ? 1 : 0; });
    EXPECT_EQ(visited, std::ranges::count_if(scattered, near));
  }
}

TEST(Projection, RoundTripsThroughDistortionAndCrown) {
  std::mt19937 rng(10);
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 point = {Between(10, 110, rng), Between(0, 53, rng)};
    const CameraRig rig{Between(30, 90, rng),      Between(-80, -10, rng), Between(8, 50, rng),
                        Between(-0.03, 0.03, rng), Between(0, 0.45, rng),  53.3};
    const Projection projection(LookingAt(point + Vec2{6, 3}, rig, 45, Between(-0.05, 0.05, rng)));
    const double above_yd = Between(0, 2, rng);
    EXPECT_LT(
        Distance(
            projection.FieldFromImage(projection.ImageFromField(point, above_yd).value(), above_yd)
                .value(),
            point),
        0.02);
  }
}

TEST(Projection, HasXToTheRightAndYAwayAndNothingOverTheHorizon) {
  const Projection projection(LookingAt({60, 26}, {60, -10, 8, 0, 0, 53.3}, 45));
  EXPECT_GT(projection.ImageFromField({65, 26})->x, 480);
  EXPECT_LT(projection.ImageFromField({60, 30})->y, 270);
  EXPECT_FALSE(projection.FieldFromImage({480, 0}).has_value());
  EXPECT_FALSE(projection.ImageFromField({60, -40}).has_value());
}

TEST(SearchCamera, FindsRandomCamerasOnEveryKindOfField) {
  std::mt19937 rng(11);
  for (const char* code : {"nfl", "ncaa", "nfhs", "cfl"}) {
    const Field field = *FindField(code);
    const synthetic::PaintedField painted(field);
    for (int trial = 0; trial < 4; ++trial) {
      const Vec2 point = {Between(35, 85, rng), field.width / 2};
      const CameraRig rig{Between(45, 75, rng), Between(-60, -15, rng), Between(16, 40, rng), 0, 0,
                          field.width};
      const Camera truth = LookingAt(point, rig, Between(38, 55, rng), Between(-0.02, 0.02, rng));
      const std::vector<CameraCandidate> found =
          SearchCamera(FindPaint(painted.SeenBy(truth), {}), field);
      ASSERT_FALSE(found.empty()) << code << trial;
      EXPECT_LT(WorstError(found[0].camera, truth, point, kYardsBetweenLines), 0.35)
          << code << trial;
    }
  }
}

TEST(FollowCamera, FindsTheRightLinesAgainAfterAWhipPan) {
  const Field field = *FindField("ncaa");
  const synthetic::PaintedField painted(field);
  const CameraRig rig{60, -35, 24, 0, 0, field.width};
  const Camera before = LookingAt({45, 24}, rig, 50);
  const Camera after = LookingAt({77.5, 30}, rig, 42);
  std::vector<GroundFeatures> frames(3, {FindPaint(painted.SeenBy(before), {})});
  frames.resize(8, {FindPaint(painted.SeenBy(after), {})});
  const ShotCamera camera = FollowCamera(frames, field, {0, before});
  EXPECT_LT(WorstError({camera.rig, camera.aims.back()}, after, {77.5, 30}), 0.4);
}

TEST(FindGroundMotion, FollowsTheFieldAndNotTheScoreBug) {
  const Field field = *FindField("nfl");
  const synthetic::PaintedField painted(field);
  cv::Mat3b graphics(230, 960);
  cv::RNG(1).fill(graphics, cv::RNG::UNIFORM, 0, 255);
  cv::GaussianBlur(graphics, graphics, {0, 0}, 1.5);
  std::vector<cv::Mat3b> pictures;
  for (const double x : {50.0, 50.3}) {
    pictures.push_back(painted.SeenBy(LookingAt({x, 22}, {60, -40, 28, 0, 0, field.width}, 45)));
    graphics.copyTo(pictures.back().rowRange(310, 540));
  }
  const auto matches = FindGroundMotion({pictures[0], pictures[1]}, {});
  ASSERT_FALSE(matches.empty());
  for (const GroundMatch& match : matches) EXPECT_NEAR(match.before.x - match.now.x, 6.4, 1.5);
}

TEST(CameraFromLandmarks, FindsRandomCamerasAllAroundTheField) {
  const Field field = *FindField("nfhs");
  std::mt19937 rng(13);
  for (int trial = 0; trial < 20; ++trial) {
    const Vec2 point = {Between(20, 100, rng), Between(15, 38, rng)};
    const double bearing = Between(0, CV_2PI, rng);
    const Vec2 tripod = point + Between(35, 90, rng) * Vec2{std::cos(bearing), std::sin(bearing)};
    const Camera truth =
        LookingAt(point, {tripod.x, tripod.y, Between(6, 35, rng), 0, 0, field.width}, 45,
                  Between(-0.04, 0.04, rng));
    const auto found = CameraFromLandmarks(LandmarksAround(point, truth), {960, 540}, field);
    EXPECT_LT(WorstError(found.value(), truth, point), 0.15) << trial;
  }
}

TEST(RefinedOnPaint, MendsPointsThatWereClickedAFewPixelsOff) {
  const Field field = *FindField("nfhs");
  const Camera truth = LookingAt({50, 26}, {60, -30, 20, 0, 0, field.width}, 50);
  std::vector landmarks = LandmarksAround({50, 26}, truth);
  landmarks[0].in_picture += {5, -3};
  landmarks[3].in_picture += {4, 4};
  const Camera rough = CameraFromLandmarks(landmarks, {960, 540}, field).value();
  ASSERT_GT(WorstError(rough, truth, {50, 26}), 0.3);
  const Paint paint = FindPaint(synthetic::PaintedField(field).SeenBy(truth), {});
  EXPECT_LT(WorstError(RefinedOnPaint(rough, landmarks, paint, field), truth, {50, 26}), 0.2);
}

TEST(CameraFromLandmarks, RefusesAMirroredFieldAMistypedPointAndPointsInALine) {
  const Field field = *FindField("nfl");
  const Camera camera = LookingAt({50, 26}, {60, -40, 28, 0, 0, field.width}, 45);
  std::vector mirrored = LandmarksAround({50, 26}, camera);
  std::vector mistyped = mirrored;
  std::vector in_line = mirrored;
  mistyped.push_back({*Projection(camera).ImageFromField({50, 26}), {55, 26}});
  for (int i = 0; i < 4; ++i) {
    mirrored[i].on_field.y = field.width - mirrored[i].on_field.y;
    const Vec2 place = {40.0 + 5 * i, i == 3 ? 30.0 : 20.0};
    in_line[i] = {*Projection(camera).ImageFromField(place), place};
  }
  for (const auto& landmarks : {mirrored, mistyped, in_line}) {
    EXPECT_FALSE(CameraFromLandmarks(landmarks, {960, 540}, field).has_value());
  }
}

TEST(FollowCamera, IsNoLessSureForFramesThatShowLinesButNoTicks) {
  const Field field = *FindField("ncaa");
  Field wider = field;
  wider.hash_ticks_from_sideline = -4;
  const Camera camera = LookingAt({50, 26}, {60, -40, 28, 0, 0, field.width}, 32);
  std::vector<GroundFeatures> frames(
      4, {FindPaint(synthetic::PaintedField(field).SeenBy(camera), {})});
  const double evidence = Follow(frames, field).evidence;
  frames.resize(7, {FindPaint(synthetic::PaintedField(wider).SeenBy(camera), {})});
  EXPECT_GE(Follow(frames, field).evidence, 0.95 * evidence);
}

}  // namespace
}  // namespace filmroom::tracking
