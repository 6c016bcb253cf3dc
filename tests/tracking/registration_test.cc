#include "pipeline/resources.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/film/registered_shot.h"
#include "tracking/registration/camera_search.h"
#include "tracking/registration/projection.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::tracking {
namespace {

Camera LookingAt(Vec2 point, Mount mount, double view_width_yd, double roll_rad = 0) {
  const Vec2 offset = point - Vec2{mount.x, mount.y};
  mount.width_px = 960;
  mount.height_px = 540;
  return {mount,
          {std::atan2(offset.x, offset.y), std::atan2(mount.height, Norm(offset)), roll_rad,
           960 * std::hypot(Norm(offset), mount.height) / view_width_yd}};
}

// The worst error on the ground near `point`, with x compared modulo `period_yd`.
double WorstError(const Camera& found, const Camera& truth, Vec2 point, double period_yd) {
  double worst = 0;
  for (const Vec2 offset : {Vec2{-8, -8}, {8, -8}, {-8, 8}, {8, 8}}) {
    const Vec2 error = Projection(found)
                           .FieldFromImage(*Projection(truth).ImageFromField(point + offset))
                           .value() -
                       (point + offset);
    worst = std::max(worst, std::hypot(std::remainder(error.x, period_yd), error.y));
  }
  return worst;
}

std::optional<RegisteredShot> Register(const std::vector<cv::Mat3b>& pictures,
                                       const std::optional<Field>& field) {
  const Networks networks{pipeline::Resources()};
  std::vector<Evidence> frames;
  frames.reserve(pictures.size());
  for (int i = 0; i < std::ssize(pictures); ++i) {
    frames.push_back(
        GatherEvidence({i * 0.1, pictures[i]}, i > 0 ? pictures[i - 1] : cv::Mat3b(), i, networks));
  }
  return RegisterShot(std::move(frames), field, networks);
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

TEST(RegisterShot, FollowsAPanAndZoomAndReadsTheYardLineOnEitherHalf) {
  const Field field = *FindField("ncaa");
  const synthetic::PaintedField painted(field);
  for (const double start_x : {30, 82}) {
    std::vector<Camera> cameras;
    std::vector<cv::Mat3b> pictures;
    for (int i = 0; i < 10; ++i) {
      cameras.push_back(
          LookingAt({start_x + 0.8 * i, 24}, {60, -40, 28, 0, 0, field.width}, 52 - 0.7 * i));
      pictures.push_back(painted.SeenBy(cameras.back()));
    }
    const RegisteredShot shot = Register(pictures, field).value();
    ASSERT_TRUE(shot.x_is_absolute);
    ASSERT_EQ(shot.snapshots.size(), cameras.size());
    for (size_t i = 0; i < cameras.size(); ++i)
      EXPECT_LT(WorstError(shot.snapshots[i].camera, cameras[i], {start_x + 4, 24}, 1000), 0.3);
  }
}

TEST(FitShotCamera, IsNoLessSureForFramesThatShowLinesButNoTicks) {
  const Field field = *FindField("ncaa");
  Field wider = field;
  wider.hash_ticks_from_sideline = -4;
  const Camera camera = LookingAt({50, 26}, {60, -40, 28, 0, 0, field.width}, 32);
  std::vector<GroundEvidence> frames(
      4, {FindPaint(synthetic::PaintedField(field).SeenBy(camera), {})});
  const double evidence = FitShotCamera(frames, field).value().evidence;
  frames.resize(7, {FindPaint(synthetic::PaintedField(wider).SeenBy(camera), {})});
  EXPECT_GE(FitShotCamera(frames, field).value().evidence, 0.95 * evidence);
}

TEST(RegisterShot, TellsTheCodeFromTheHashMarks) {
  for (const char* code : {"nfl", "ncaa", "nfhs"}) {
    const Field field = *FindField(code);
    const auto shot = Register({synthetic::PaintedField(field).SeenBy(
                                   LookingAt({50, 24}, {60, -35, 26, 0, 0, field.width}, 62))},
                               std::nullopt);
    EXPECT_EQ(shot.value().field.code, code);
  }
}

TEST(RegisterShot, FindsNoFieldInGrassOrNoise) {
  cv::Mat3b noise(540, 960);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 255);
  EXPECT_FALSE(Register({noise}, FindField("nfl")).has_value());
  EXPECT_FALSE(
      Register({cv::Mat3b(540, 960, cv::Vec3b(60, 130, 70))}, FindField("nfl")).has_value());
}

}  // namespace
}  // namespace filmroom::tracking
