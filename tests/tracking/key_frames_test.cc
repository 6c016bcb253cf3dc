#include "data/base/statistics.h"
#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tracking/registration/projection.h"
#include "tracking/synthetic/painted_field.h"

namespace filmroom::tracking {
namespace {

// A camera on a tripod that pans to look at each of these places along the field.
struct Pan {
  explicit Pan(const std::vector<double>& xs) {
    const synthetic::PaintedField painted(field);
    for (const double x : xs) {
      cameras.push_back(LookingAt({x, 26}, {60, -35, 24, 0, 0, field.width}, 48));
      pictures.push_back(painted.SeenBy(cameras.back()));
    }
  }

  Field field = FieldOf("ncaa");
  std::vector<Camera> cameras;
  std::vector<cv::Mat3b> pictures;
};

TEST(KeyFrames, AreFewInASlowPanAndIncludeEveryFastStep) {
  const Pan pan({50, 50.2, 50.4, 50.6, 50.8, 51, 52.3, 52.5, 52.7});
  std::vector<int> key_frames;
  const std::vector<FrameFeatures> frames = FeaturesOf(pan.pictures);
  for (int i = 0; i < Count(frames); ++i) {
    if (frames[i].ground.paint.was_sought()) key_frames.push_back(i);
  }
  EXPECT_THAT(key_frames, ElementsAre(0, 2, 5, 6, 7));
}

TEST(KeyFrames, LeaveNoFrameBetweenThemOffThePaint) {
  const std::vector<double> xs = {50, 50.1, 50.4, 50.9, 51.1, 51.1, 50.7, 50.5, 50.6, 51};
  const Pan pan(xs);
  const FieldFit fit = std::get<FieldFit>(Fit(pan.pictures, {pan.field}));
  for (int i = 0; i < Count(xs); ++i) {
    EXPECT_TRUE(fit.Covers(i));
    EXPECT_LT(WorstError({fit.camera.rig, fit.camera.aims[i]}, pan.cameras[i], {xs[i], 26}), 0.25)
        << i;
  }
}

TEST(KeyFrames, TakeACalibrationThatWasMadeBetweenThem) {
  const Pan pan({50, 50.4, 50.8, 51.2, 51.6});
  Calibration calibration{.time_s = 0.4};
  for (const Vec2 place : {Vec2{42, 17}, {62, 18}, {43, 36}, {62, 35}})
    calibration.landmarks.push_back(
        {Projection(pan.cameras[4]).ImageFromField(place).value(), place});
  const FieldFit fit = std::get<FieldFit>(Fit(pan.pictures, {pan.field, {calibration}}));
  ASSERT_EQ(fit.basis, FieldFit::Basis::kCalibration);
  for (const int i : {0, 4})
    EXPECT_LT(WorstError({fit.camera.rig, fit.camera.aims[i]}, pan.cameras[i], {51, 26}), 0.25);
}

}  // namespace
}  // namespace filmroom::tracking
