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

ShotCamera Follow(std::span<const GroundEvidence> frames, const Field& field) {
  return FollowCamera(frames, field, FindSeeds(frames.first(1), field).at(0));
}

TEST(Marks, VisitsEachMarkWithinReachOnceEvenFromOutsideThePicture) {
  std::mt19937 dice(4);
  std::vector<Mark> scattered(500);
  for (Mark& mark : scattered)
    mark = {static_cast<float>(Between(0, 100, dice)), static_cast<float>(Between(0, 60, dice))};
  const Marks marks(scattered, {100, 60});
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 centre = {Between(-20, 120, dice), Between(-20, 80, dice)};
    const Vec2 reach = {Between(0, 30, dice), Between(0, 30, dice)};
    const auto near = [&](const Mark& mark) {
      return std::abs(mark.x - centre.x) <= reach.x && std::abs(mark.y - centre.y) <= reach.y;
    };
    int visited = 0;
    marks.VisitNear(centre, reach, [&](const Mark& mark) { visited += near(mark) ? 1 : 0; });
    EXPECT_EQ(visited, std::ranges::count_if(scattered, near));
  }
}

TEST(Projection, RoundTripsThroughDistortionAndCrown) {
  std::mt19937 dice(10);
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 point = {Between(10, 110, dice), Between(0, 53, dice)};
    const Mount mount{Between(30, 90, dice),      Between(-80, -10, dice), Between(8, 50, dice),
                      Between(-0.03, 0.03, dice), Between(0, 0.45, dice),  53.3};
    const Projection projection(
        LookingAt(point + Vec2{6, 3}, mount, 45, Between(-0.05, 0.05, dice)));
    const double above_yd = Between(0, 2, dice);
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
  std::mt19937 dice(11);
  for (const char* code : {"nfl", "ncaa", "nfhs", "cfl"}) {
    const Field field = *FindField(code);
    const synthetic::PaintedField painted(field);
    for (int trial = 0; trial < 4; ++trial) {
      const Vec2 point = {Between(35, 85, dice), field.width / 2};
      const Mount mount{
          Between(45, 75, dice), Between(-60, -15, dice), Between(16, 40, dice), 0, 0, field.width};
      const Camera truth =
          LookingAt(point, mount, Between(38, 55, dice), Between(-0.02, 0.02, dice));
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
  const Mount mount{60, -35, 24, 0, 0, field.width};
  const Camera before = LookingAt({45, 24}, mount, 50);
  const Camera after = LookingAt({77.5, 30}, mount, 42);
  std::vector<GroundEvidence> frames(3, {FindPaint(painted.SeenBy(before), {})});
  frames.resize(8, {FindPaint(painted.SeenBy(after), {})});
  const ShotCamera camera = FollowCamera(frames, field, {0, before});
  EXPECT_LT(WorstError({camera.mount, camera.aims.back()}, after, {77.5, 30}), 0.4);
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
  const auto matches = FindGroundMotion({pictures[0], pictures[1]}, FindPaint(pictures[1], {}));
  ASSERT_FALSE(matches.empty());
  for (const GroundMatch& match : matches) EXPECT_NEAR(match.before.x - match.now.x, 6.4, 1.5);
}

TEST(CameraFromLandmarks, FindsRandomCamerasAllAroundTheField) {
  const Field field = *FindField("nfhs");
  std::mt19937 dice(13);
  for (int trial = 0; trial < 20; ++trial) {
    const Vec2 point = {Between(20, 100, dice), Between(15, 38, dice)};
    const double bearing = Between(0, CV_2PI, dice);
    const Vec2 tripod = point + Between(35, 90, dice) * Vec2{std::cos(bearing), std::sin(bearing)};
    const Camera truth =
        LookingAt(point, {tripod.x, tripod.y, Between(6, 35, dice), 0, 0, field.width}, 45,
                  Between(-0.04, 0.04, dice));
    const auto found = CameraFromLandmarks(LandmarksAround(point, truth), {960, 540}, field);
    EXPECT_LT(WorstError(found.value(), truth, point), 0.15) << trial;
  }
}

TEST(SettledOnPaint, MendsPointsThatWereClickedAFewPixelsOff) {
  const Field field = *FindField("nfhs");
  const Camera truth = LookingAt({50, 26}, {60, -30, 20, 0, 0, field.width}, 50);
  std::vector landmarks = LandmarksAround({50, 26}, truth);
  landmarks[0].in_picture += {5, -3};
  landmarks[3].in_picture += {4, 4};
  const Camera rough = CameraFromLandmarks(landmarks, {960, 540}, field).value();
  ASSERT_GT(WorstError(rough, truth, {50, 26}), 0.3);
  const Paint paint = FindPaint(synthetic::PaintedField(field).SeenBy(truth), {});
  EXPECT_LT(WorstError(SettledOnPaint(rough, landmarks, paint, field), truth, {50, 26}), 0.2);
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
  std::vector<GroundEvidence> frames(
      4, {FindPaint(synthetic::PaintedField(field).SeenBy(camera), {})});
  const double evidence = Follow(frames, field).evidence;
  frames.resize(7, {FindPaint(synthetic::PaintedField(wider).SeenBy(camera), {})});
  EXPECT_GE(Follow(frames, field).evidence, 0.95 * evidence);
}

}  // namespace
}  // namespace filmroom::tracking
