#include <algorithm>

#include "data/tables/review_text.h"
#include "data/tables/tracking_reader.h"
#include "labeling/action/result.h"
#include "labeling/action/segmentation.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/training/film_faults.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

using synthetic::OutRoutePass;
using synthetic::Script;

std::vector<std::string_view> EventNames(const ChartedPlay& play) {
  std::vector<std::string_view> names;
  for (const Event& event : play.chart.events) names.push_back(Name(event.kind));
  return names;
}

TEST(Pass, IsFollowedFromTracksAlone) {
  const ChartedPlay play = Label(OutRoutePass());
  EXPECT_EQ(play.review.status, Status::kOk) << tables::NoteOf(play.review);
  EXPECT_EQ(play.chart.outcome, Outcome::kComplete);
  EXPECT_EQ(play.chart.carrier, "slot");
  EXPECT_NEAR(play.chart.gain.value(), 14, 2);
  EXPECT_EQ(play.chart.call.pass_zone, "short right");
  EXPECT_EQ(play.chart.call.to_strength, "strong");
  EXPECT_THAT(EventNames(play), ElementsAre("snap", "throw", "catch", "tackle"));
}

TEST(Pass, GivesRoutesWithDepthAndBreak) {
  const ChartedPlay play = Label(OutRoutePass());
  const PlayerChart& slot = ChartOf(play, "slot");
  EXPECT_EQ(slot.route, "out");
  EXPECT_EQ(slot.route_break, "out");
  EXPECT_NEAR(slot.route_depth_yd.value(), 9, 1.5);
  EXPECT_EQ(ChartOf(play, "split end").route, "go");
  EXPECT_EQ(ChartOf(play, "RB").route, "flat");
  EXPECT_EQ(ChartOf(play, "LT").route, "");
}

TEST(Pass, MirroredIsTheSamePlayToTheOtherSide) {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  for (Track& track : recording.tracks) {
    for (TrackSample& sample : track.samples)
      sample.position.y = recording.field.width - sample.position.y;
  }
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.chart.call.side, Flank::kLeft);
  EXPECT_EQ(ChartOf(play, "slot").route, "out");
  EXPECT_EQ(ChartOf(play, "LT").role, "RT");
}

TEST(Run, NamesTheCarrierSideAndScheme) {
  struct Case {
    Script script;
    Flank side;
    std::string scheme;
  };
  for (const Case& run :
       {Case{TossRight(), Flank::kRight, "toss"}, Case{BuckSweep(), Flank::kRight, "power"},
        Case{FlexboneDive(), Flank::kMiddle, "inside zone"},
        Case{UnbalancedPower(), Flank::kRight, "inside zone"},
        Case{WildcatKeeper(), Flank::kMiddle, "option"}}) {
    SCOPED_TRACE(run.script.carrier + " " + run.scheme);
    const ChartedPlay play = Label(run.script);
    EXPECT_EQ(play.chart.call.type, PlayType::kRun);
    EXPECT_EQ(play.chart.carrier, run.script.carrier);
    EXPECT_EQ(play.chart.call.side, run.side);
    EXPECT_EQ(play.chart.call.scheme, run.scheme);
    EXPECT_NEAR(play.chart.gain.value_or(99), 5.5, 3);
  }
}

TEST(Goals, SayWhatACoachWould) {
  EXPECT_EQ(ChartOf(Label(TossRight()), "QB").goal.name, "toss-made");
  const ChartedPlay sweep = Label(BuckSweep());
  EXPECT_THAT(ToText(ChartOf(sweep, "LG").goal), testing::StartsWith("(pulled-and-led LG E "));
  EXPECT_EQ(ChartOf(sweep, "LT").goal.name, "run-blocked");
  EXPECT_EQ(ChartOf(sweep, "MLB").goal.name, "run-fitted");
}

TEST(Activities, RunEndToEndFromSnapToWhistle) {
  const ChartedPlay play = Label(OutRoutePass());
  for (const PlayerChart& player : play.chart.players) {
    double time_s = play.chart.snap_s.value();
    for (const ActivityInterval& interval : player.activities) {
      EXPECT_NEAR(interval.start_s, time_s, 1e-9);
      time_s = interval.end_s;
    }
    EXPECT_NEAR(time_s, play.chart.end_s.value(), 1e-9);
  }
}

TEST(Percepts, FollowTheBallFromTheQuarterbackThroughTheAir) {
  const ChartedPlay play = Label(OutRoutePass());
  std::vector<std::string> phases;
  for (const PerceptualState& state : play.percepts) {
    const std::string phase = std::string(Name(state.ball.state)) + state.ball.holder;
    if (phases.empty() || phases.back() != phase) phases.push_back(phase);
  }
  EXPECT_THAT(phases, ElementsAre("heldQB", "in_air", "heldRSR", "dead"));
}

TEST(Events, FromATableOverruleTheTracks) {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  recording.events = {
      {1.5, EventKind::kSnap}, {3.7, EventKind::kThrow}, {4.9, EventKind::kIncompletion}};
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.chart.outcome, Outcome::kIncomplete);
  EXPECT_EQ(play.chart.gain, 0);
  EXPECT_NEAR(play.chart.end_s.value(), 4.9, 1e-9);
}

TEST(TableEvents, WinOverWhatTheTracksShow) {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  ASSERT_EQ(LabelPlay(recording, ShippedModels()).chart.call.type, PlayType::kPass);
  recording.events = {{2.5, EventKind::kHandoff}, {5, EventKind::kTackle}};
  EXPECT_EQ(LabelPlay(recording, ShippedModels()).chart.outcome, Outcome::kRush);
}

TEST(TableEvents, MakeASackOfWhatLooksLikeAQuarterbacksRun) {
  Recording recording = SimulatePlay(WildcatKeeper(), OwnThirtyFive());
  ASSERT_EQ(LabelPlay(recording, ShippedModels()).chart.outcome, Outcome::kRush);
  recording.events = {{1.5, EventKind::kSnap}, {2.6, EventKind::kSack}};
  EXPECT_EQ(LabelPlay(recording, ShippedModels()).chart.outcome, Outcome::kSack);
}

TEST(BallTrack, DecidesWhoCarries) {
  Recording recording = SimulatePlay(FlexboneDive(), OwnThirtyFive());
  recording.ball = *std::ranges::find(recording.tracks, "QB", &Track::player);
  EXPECT_EQ(LabelPlay(recording, ShippedModels()).chart.carrier, "QB");
}

TEST(ReviewFlag, IsRaisedByAMarkedFumble) {
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  recording.events = {{4, EventKind::kFumble}};
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.review.status, Status::kReview);
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("fumbled"));
}

TEST(ReviewFlag, IsRaisedWhenADefenderRunsTheBallBack) {
  Script script = FlexboneDive();
  script.carrier = "MLB";
  script.whistle_s = 7;
  PlayerOf(script, "MLB") = {"MLB", {0.5, 4.8}, {{2.6, {2.3, 3}}, {7, {-6, -26}}}};
  for (synthetic::ScriptedPlayer& part : script.offense) part.chases_from_s = 3.2;
  EXPECT_THAT(tables::NoteOf(Label(script).review), HasSubstr("fumbled"));
}

TEST(ReviewFlag, IsRaisedByAPlayBlownDead) {
  Script script = FlexboneDive();
  script.whistle_s = 0.8;
  synthetic::PlaySetup setup = OwnThirtyFive();
  setup.after_whistle_s = 3;
  const ChartedPlay play = Label(script, setup);
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("blown dead"));
  EXPECT_TRUE(play.percepts.empty());
}

TEST(ReviewFlag, IsRaisedAndTheGainLeftBlankWhenTracksStopMidRun) {
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  for (Track& track : recording.tracks) track.samples.resize(36);
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("stop before"));
  EXPECT_FALSE(play.chart.gain.has_value());
}

TEST(Labeler, FollowsAPlayToItsMarkedEndThoughEveryoneHasSlowedToAWalk) {
  synthetic::PlaySetup setup = OwnThirtyFive();
  setup.after_whistle_s = 6;
  Recording recording = SimulatePlay(TossRight(), setup);
  const double end_s = recording.tracks.front().samples.back().time_s - 0.5;
  recording.events = {{end_s, EventKind::kTackle}};
  EXPECT_NEAR(LabelPlay(recording, ShippedModels()).chart.end_s.value_or(0), end_s, 0.15);
}

TEST(MeasureGain, IsNotLeftBlankForAJerkAtTheEndOfAHeldRunnersTrack) {
  Actor runner{.path = std::vector(30, Vec2{0, 4})};
  runner.path.push_back({1.2, 4});
  const Possession held{Outcome::kRush, &runner, 10, 10, 30, /*end_is_seen=*/false};
  EXPECT_NEAR(MeasureGain({}, held).value_or(0), 4, 0.5);
}

TEST(Labeler, GivesAChartOrAReasonForAnyFragments) {
  std::mt19937 rng(6);
  // Each trial labels a whole play, which is slow under a sanitizer.
  for (int trial = 0; trial < std::min(Trials() / 2, 200); ++trial) {
    Recording recording =
        AsFilmed(SimulatePlay(trial % 2 == 0 ? OutRoutePass() : BuckSweep(), OwnThirtyFive()),
                 {0.1, Between(0, 1, rng), static_cast<int>(rng() % 23)}, rng);
    const size_t kept = 1 + rng() % 70;
    for (Track& track : recording.tracks)
      track.samples.resize(std::min(track.samples.size(), kept + rng() % 3));
    const ChartedPlay play = LabelPlay(recording, ShippedModels());
    EXPECT_TRUE(play.review.status == Status::kOk || !play.review.flags.empty());
    EXPECT_EQ(play.review.status == Status::kReview, play.review.chance.value_or(1) < 0.95);
    EXPECT_EQ(play.chart.players.size(), recording.tracks.size());
  }
}

TEST(Segment, PutsBoundariesWhereScoresChangeWithinTheLimits) {
  const std::vector<double> early = {0, 0, 0, -1, -1, -1};
  const std::vector<double> late = {-1, -1, -1, 0, 0, 0};
  EXPECT_THAT(Segment(std::array{Stage{&early, 1, 9}, Stage{&late, 1, 9}}, 2)->ends,
              ElementsAre(3, 6));
  EXPECT_THAT(Segment(std::array{Stage{&early, 1, 2}, Stage{&late, 1, 9}}, 2)->ends,
              ElementsAre(2, 6));
  EXPECT_THAT(Segment(std::array{Stage{&early, 1, 2, 5}, Stage{&late, 1, 9}}, 2)->ends,
              ElementsAre(5, 6));
}

TEST(RealHighlights, ComeOutAsTheirDescriptionsSay) {
  const std::filesystem::path folder = RealData() / "tracking/highlights";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder << " is absent";
  const auto chart = [&](const char* name) {
    return LabelPlay(tables::TrackingReader(folder / name, *FindField("nfl")).Next()->recording,
                     ShippedModels())
        .chart;
  };
  const Chart scramble = chart("2018_BUF_2018112501_4105.tsv");
  EXPECT_EQ(scramble.outcome, Outcome::kScramble);
  EXPECT_NEAR(scramble.gain.value(), 45, 3);
  const Chart touchdown = chart("2019_WAS_2019121508_700.tsv");
  EXPECT_EQ(touchdown.call.pass_zone, "short middle");
  EXPECT_NEAR(touchdown.gain.value(), 75, 1);
  EXPECT_EQ(chart("2018_SF_2018121609_442.tsv").call.type, PlayType::kKick);
  EXPECT_EQ(chart("2019_KC_2020011200_1287.tsv").call.type, PlayType::kKick);
}

}  // namespace
}  // namespace filmroom::labeling
