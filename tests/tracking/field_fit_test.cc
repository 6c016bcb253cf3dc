#include "tracking/registration/field_fit.h"

#include <opencv2/imgproc.hpp>

#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/synthetic/figure.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::tracking {
namespace {

using synthetic::FilmRenderer;
using synthetic::PaintedField;

Recording ThePass() { return SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()); }

TEST(FitField, FollowsAPanAndZoomAndReadsTheYardLineOnEitherHalf) {
  const Field field = *FindField("ncaa");
  const PaintedField painted(field);
  for (const double start_x : {30, 82}) {
    std::vector<Camera> cameras;
    std::vector<cv::Mat3b> pictures;
    for (int i = 0; i < 10; ++i) {
      cameras.push_back(
          LookingAt({start_x + 0.8 * i, 24}, {60, -40, 28, 0, 0, field.width}, 52 - 0.7 * i));
      pictures.push_back(painted.SeenBy(cameras.back()));
    }
    const auto fit = std::get<FieldFit>(Fit(pictures, {field}));
    ASSERT_TRUE(fit.x_is_absolute);
    for (size_t i = 0; i < cameras.size(); ++i) {
      EXPECT_LT(WorstError({fit.camera.rig, fit.camera.aims[i]}, cameras[i], {start_x + 4, 24}),
                0.3);
    }
  }
}

TEST(FitField, TellsTheCodeFromTheHashMarks) {
  for (const char* code : {"nfl", "ncaa", "nfhs"}) {
    const Field field = *FindField(code);
    const Camera camera = LookingAt({50, 24}, {60, -35, 26, 0, 0, field.width}, 62);
    EXPECT_EQ(std::get<FieldFit>(Fit({PaintedField(field).SeenBy(camera)}, {})).field.code, code);
  }
}

TEST(FitField, KnowsTheYardLineWithoutNumeralsOnlyFromTheGamesOwnTripod) {
  const Field field = *FindField("nfhs");
  const Camera camera = LookingAt({45, 26}, {71, -25, 16, 0, 0, field.width}, 55);
  const cv::Mat3b picture = PaintedField(WithoutNumerals(field)).SeenBy(camera);
  EXPECT_FALSE(std::get<FieldFit>(Fit({picture}, {field})).x_is_absolute);

  const auto helped = std::get<FieldFit>(Fit({picture}, {field, {}, camera.rig}));
  EXPECT_TRUE(helped.x_is_absolute);
  EXPECT_LT(WorstError({helped.camera.rig, helped.camera.aims[0]}, camera, {45, 26}), 0.4);
  for (const CameraRig& other :
       {CameraRig{73.5, -25, 16, 0, 0, field.width}, {71, -60, 35, 0, 0, field.width}}) {
    EXPECT_FALSE(std::get<FieldFit>(Fit({picture}, {field, {}, other})).x_is_absolute);
  }
}

TEST(FitField, SearchesAndTrustsOnlyAsFarAsItsOptionsSay) {
  const Field field = *FindField("nfl");
  const Camera camera = LookingAt({50, 24}, {60, -35, 26, 0, 0, field.width}, 62);
  const cv::Mat3b grass(540, 960, cv::Vec3b(60, 130, 70));
  const auto frames = FeaturesOf({PaintedField(field).SeenBy(camera), grass, grass});
  const auto fit = [&](const RegistrationOptions& options) {
    return FitField(frames, {field}, ShippedNetworks(), options);
  };
  EXPECT_TRUE(std::get<FieldFit>(fit({})).Covers(2));
  const auto wary = std::get<FieldFit>(fit({.max_frames_from_paint = 1}));
  EXPECT_TRUE(wary.Covers(1));
  EXPECT_FALSE(wary.Covers(2));
  EXPECT_TRUE(std::holds_alternative<RegistrationFailure>(fit({.max_height_yd = 3})));
  EXPECT_THAT([&] { fit({.roll_steps = 0}); },
              testing::ThrowsMessage<std::invalid_argument>(
                  HasSubstr("roll_steps is 0; it must be at least 1")));
}

TEST(FitField, FindsNoFieldInNoiseAndNoYardLinesInGrass) {
  cv::Mat3b noise(540, 960);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 255);
  EXPECT_EQ(std::get<RegistrationFailure>(Fit({noise}, {FindField("nfl")})),
            RegistrationFailure::kNoField);
  EXPECT_EQ(std::get<RegistrationFailure>(
                Fit({cv::Mat3b(540, 960, cv::Vec3b(60, 130, 70))}, {FindField("nfl")})),
            RegistrationFailure::kNoYardLines);
}

TEST(FitField, RejectsEndZoneAndTightViews) {
  for (const double y : {27, 20}) {
    const FilmRenderer behind(ThePass(), {{-15, y, 18, 0, 0, 0, 960, 540}, 36});
    EXPECT_EQ(std::get<RegistrationFailure>(Fit({behind.PictureAt(1)}, {FindField("nfl")})),
              RegistrationFailure::kEndZoneView);
  }
  const FilmRenderer close(ThePass(), {.view_width_yd = 10});
  EXPECT_EQ(std::get<RegistrationFailure>(Fit({close.PictureAt(1)}, {FindField("nfl")})),
            RegistrationFailure::kTightView);
}

TEST(FitField, EstimatesDistancesByThePlayersWhereNoPaintIsSeen) {
  const Recording truth = ThePass();
  const Projection filmed(LookingAt({45, 28}, {45, -45, 26, 0, 0, truth.field.width}, 42));
  cv::Mat3b picture(540, 960, cv::Vec3b(70, 120, 80));
  for (const Track& track : truth.tracks) {
    synthetic::DrawFigure({track.team, track.At(4), {1, 0}, 5, 1}, filmed, picture);
  }
  const auto fit = std::get<FieldFit>(Fit({picture}, {truth.field}));
  EXPECT_EQ(fit.basis, FieldFit::Basis::kPlayerSizes);
  EXPECT_FALSE(fit.x_is_absolute);
  const Projection guessed({fit.camera.rig, fit.camera.aims[0]});
  const auto place = [&](Vec2 on_field) {
    return guessed.FieldFromImage(*filmed.ImageFromField(on_field)).value();
  };
  EXPECT_NEAR(place({50, 28}).x - place({40, 28}).x, 10, 2);
}

}  // namespace
}  // namespace filmroom::tracking
