#include "labeling/action/set_network.h"

#include <algorithm>

#include "labeling/action/ball_features.h"
#include "labeling/action/ball_scores.h"
#include "labeling/action/seen_throw.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

Scene SceneOf(const Recording& recording) {
  return SetScene(recording, FindLine(recording, 1.5).value(), 1.5);
}

TEST(SetNetwork, GivesTheSameChancesForAnyOrderOfPlayersAndForAMirroredPlay) {
  Scene scene = SceneOf(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()));
  const SetNetwork& network = ShippedModels().of_tables.ball;
  const std::vector<double> chances = MeanChances(network.Scores(BallFeatures(scene)));
  std::ranges::reverse(scene.actors);
  for (Actor& actor : scene.actors) {
    for (Vec2& at : actor.path) at.x = -at.x - 1e-9;
  }
  scene.left_sideline = -std::exchange(scene.right_sideline, -scene.left_sideline);
  EXPECT_THAT(MeanChances(network.Scores(BallFeatures(scene))),
              testing::Pointwise(testing::DoubleNear(0.01), chances));
  EXPECT_GT(std::ranges::max(chances), 0.4);
}

TEST(SetNetwork, RefusesAFileThatIsNotItsModel) {
  const Scratch scratch;
  for (const char* text : {"", "{}", R"({"members":[]})",
                           R"({"members":[{"embedding":{"weights":[1],"biases":[]}}]})"})
    EXPECT_THAT(Refusal([&] { ReadBallNetwork(scratch.Write("ball.json", text)); }),
                HasSubstr("damaged"));
  EXPECT_THAT(Refusal([] { ReadBallNetwork(FILMROOM_SOURCE "/labeling/models/kind.json"); }),
              HasSubstr("damaged"));
}

TEST(FindThrow, TracesAFlightBackToThePasserAndIgnoresOneFromElsewhere) {
  const Scene scene = SceneOf(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()));
  const Vec2 passer = scene.scrimmage.FieldFromOffense(scene.Quarterback()->At(22));
  // It is first seen at its apex, half a second after the release.
  const Vec2 velocity = {14, -10};
  BallFlight flight{scene.TimeOf(27), scene.TimeOf(30),          passer + 0.5 * velocity,
                    velocity,         1.7 + kGravityYdPerS2 / 8, 0};
  const std::optional<SeenThrow> thrown = FindThrow(scene, {&flight, 1});
  ASSERT_TRUE(thrown);
  EXPECT_EQ(thrown->release_tick, 22);
  EXPECT_EQ(thrown->arrival_tick, 32);
  EXPECT_LT(Distance(scene.scrimmage.FieldFromOffense(thrown->arrival), passer + velocity), 0.1);
  flight.position.x += 20;
  EXPECT_FALSE(FindThrow(scene, {&flight, 1}));
}

TEST(SeenThrow, TimesThePassAndMakesARunLessLikely) {
  Recording recording = SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive());
  recording.filming = {.snap_s = 1.5, .snap_confidence = 1, .ball_was_sought = true};
  const Chart unseen = LabelPlay(recording, ShippedModels()).chart;
  const Vec2 passer = std::ranges::find(recording.tracks, "QB", &Track::player)->At(3.4);
  recording.filming->flights = {{3.4, 4.2, passer, {13, -12}, 1.7, 5.9}};
  const Chart seen = LabelPlay(recording, ShippedModels()).chart;
  EXPECT_LT(seen.chances.outcomes[Outcome::kRush], unseen.chances.outcomes[Outcome::kRush] / 20);
  ASSERT_EQ(seen.events.at(1).kind, EventKind::kThrow);
  EXPECT_NEAR(seen.events[1].time_s, 3.4, 0.01);
}

}  // namespace
}  // namespace filmroom::labeling
