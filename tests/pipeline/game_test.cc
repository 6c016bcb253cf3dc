// The clips of one game help each other.

#include "pipeline/batch/ingest.h"
#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/association/game_prior.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;
using library::Library;

tracking::Clip ClearClip(const std::string& id, double tripod_x, double jersey = 50,
                         int light_team = 1) {
  tracking::Clip clip{id, {"nfhs", {120, 100, 150}, {}, true}, {tripod_x, -20, 12, 0, 0, 53.3}};
  clip.appearance.uniforms = {{1 - light_team}, {light_team, {0, 0, 0, jersey}}};
  return clip;
}

TEST(GamePrior, ComesFromClipsThatLookAlikeAndNotFromOtherGames) {
  const std::vector clips = {ClearClip("a", 60), ClearClip("b", 30, 120),
                             ClearClip("c", 61, 52, 0)};
  ClipAppearance hard = ClearClip("", 0).appearance;
  hard.field.clear();
  const tracking::GamePrior prior = tracking::FindGamePrior(hard, clips);
  EXPECT_EQ(prior.field, "nfhs");
  EXPECT_NEAR(prior.rig.value().x, 60.5, 0.6);
  ASSERT_EQ(prior.uniforms.size(), 4U);
  for (const UniformSample& uniform : prior.uniforms)
    EXPECT_EQ(uniform.team, uniform.colors[3] > 0 ? 1 : 0);

  hard.turf[1] += 20;
  EXPECT_EQ(tracking::FindGamePrior(hard, clips).name, "");
}

TEST(GamePrior, GivesTheTripodButNoUniformsForOtherColorsOnTheSameTurf) {
  ClipAppearance hard = ClearClip("", 0, 120).appearance;
  hard.uniforms[0].colors[3] = -80;
  const tracking::GamePrior prior =
      tracking::FindGamePrior(hard, std::array{ClearClip("a", 60), ClearClip("b", 60)});
  EXPECT_EQ(prior.rig.value().x, 60);
  EXPECT_THAT(prior.uniforms, IsEmpty());
}

TEST(GamePrior, GivesNoTripodFromOneClipOrFromSeveralCameras) {
  const ClipAppearance hard = ClearClip("", 0).appearance;
  EXPECT_FALSE(tracking::FindGamePrior(hard, std::array{ClearClip("a", 60)}).rig.has_value());
  EXPECT_FALSE(tracking::FindGamePrior(
                   hard, std::array{ClearClip("a", 35), ClearClip("b", 35), ClearClip("c", 85)})
                   .rig.has_value());
}

class GameOfClips : public testing::Test {
 protected:
  fs::path Film(const std::string& name, const Field& painted, double line_x) const {
    Recording play =
        SimulatePlay(synthetic::OutRoutePass(), {painted, {{line_x, 27}, Direction::kRight}, 0.6});
    for (Track& track : play.tracks) track.samples.resize(20);
    synthetic::FilmRenderer(play, {{71, -42, 26, 0, 0, 0, 960, 540}, 50, 10})
        .WriteVideo(scratch / name);
    return scratch / name;
  }

  IngestSummary Add(const std::string& library, const std::vector<fs::path>& clips) {
    return Ingest(clips, {field}, Library::OpenOrCreate(scratch / library), Resources(), observer);
  }

  Play Stored(const std::string& library, const std::string& id) const {
    return Library::Open(scratch / library).Load(id);
  }

  Scratch scratch;
  Observer observer;
  Field field = *FindField("ncaa");
};

TEST_F(GameOfClips, GivesAClipWithoutNumeralsItsYardLineInWhateverOrderTheClipsCome) {
  const fs::path hard = Film("hard.mp4", WithoutNumerals(field), 47);
  const std::vector easy = {Film("one.mp4", field, 40), Film("two.mp4", field, 75)};
  const std::string id = Add("steps", {hard}).filmed_plays.at(0);
  EXPECT_FALSE(Stored("steps", id).chart.yards_to_goal.has_value());
  EXPECT_EQ(Add("steps", easy).refined_plays, 1);
  EXPECT_NEAR(Stored("steps", id).chart.yards_to_goal.value(), 63, 1);
  EXPECT_EQ(Add("steps", {easy[0]}).refined_plays, 0);

  Add("at once", {easy[1], hard, easy[0]});
  EXPECT_TRUE(Stored("at once", id) == Stored("steps", id));
}

}  // namespace
}  // namespace filmroom::pipeline
