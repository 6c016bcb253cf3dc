// Charting the defense: its front, its jobs and its coverage.

#include <algorithm>
#include <array>
#include <map>

#include "labeling/defense/coverage.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

// The scripts' guards are 1.55 yd from the ball, their tackles 3.1, and the tight end is on the
// right.
Front FrontWithLineAt(const std::array<double, 4>& places) {
  synthetic::Script script = TossRight();
  for (size_t i = 0; i < places.size(); ++i) script.defense[i].start.x = places.at(i);
  return Label(script).chart.front;
}

TEST(Front, IsNamedByItsTechniques) {
  const Front over = FrontWithLineAt({-3.7, -0.5, 2.1, 5.3});
  EXPECT_EQ(over.techniques, "5 1 3 9");
  EXPECT_EQ(over.alignment, FrontAlignment::kOver);
  EXPECT_EQ(FrontWithLineAt({-3.7, -2.1, 0.5, 3.6}).alignment, FrontAlignment::kUnder);
  EXPECT_EQ(FrontWithLineAt({-3.7, -1.55, 1.55, 4.7}).alignment, FrontAlignment::kEven);
  EXPECT_EQ(FrontWithLineAt({-3.1, 0, 3.1, 5.3}).alignment, FrontAlignment::kOdd);
  EXPECT_EQ(FrontWithLineAt({-2.1, 0, 2.1, 5.3}).alignment, FrontAlignment::kBear);
}

TEST(Defense, InManFollowsEachReceiverUnderOneDeepSafety) {
  const Play play = LabelPass(PassAgainstCover1(), 2.6, 3.4);
  const Front& front = play.chart.front;
  EXPECT_EQ(front.coverage, Coverage::kCover1);
  EXPECT_EQ(front.shell, Shell::kOneHigh);
  EXPECT_EQ(front.corners, Corners::kPress);
  EXPECT_EQ(front.blitz, false);
  EXPECT_EQ(front.rushers, 4);
  EXPECT_EQ(ChartOf(play, "FS").defender.job, Job::kDeepMiddle);
  EXPECT_EQ(ChartOf(play, "SS").defender, (DefenderChart{"", Job::kMan, "RTE"}));
  EXPECT_THAT(ToText(ChartOf(play, "SLB").goal),
              AllOf(HasSubstr("(man-covered"), HasSubstr(" RSR inside 2)")));
}

TEST(Defense, InZoneDropsThreeDeepWhicheverWayItIsFilmed) {
  for (const Direction direction : {Direction::kLeft, Direction::kRight}) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    setup.scrimmage.direction = direction;
    const Play play = Label(PassAgainstCover3(), setup);
    EXPECT_EQ(play.chart.front.coverage, Coverage::kCover3);
    EXPECT_EQ(play.chart.front.corners, Corners::kOff);
    EXPECT_EQ(ChartOf(play, "RCB").defender, (DefenderChart{"", Job::kDeepThird, "left"}));
    EXPECT_EQ(ChartOf(play, "LCB").defender, (DefenderChart{"", Job::kDeepThird, "right"}));
  }
}

TEST(Defense, BlitzesWithAFifthRusher) {
  synthetic::Script script = PassAgainstCover1();
  PlayerOf(script, "MLB").path = {{2, {0.7, -4}}};
  const Play play = LabelPass(script, 2.6, 3.4);
  EXPECT_EQ(play.chart.front.blitz, true);
  EXPECT_EQ(ChartOf(play, "MLB").defender, (DefenderChart{"", Job::kRush, "right A"}));
}

TEST(Defense, HasNoCoverageOrShellWhileItsSafetyIsOutOfThePicture) {
  Recording recording = SimulatePlay(PassAgainstCover3(), OwnThirtyFive());
  for (TrackSample& sample : std::ranges::find(recording.tracks, "FS", &Track::player)->samples)
    sample.observed = false;
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.chart.front.coverage, Coverage::kUnknown);
  EXPECT_EQ(play.chart.front.shell, Shell::kUnknown);
  EXPECT_EQ(ChartOf(play, "FS").defender.job, Job::kUnknown);
  EXPECT_EQ(ChartOf(play, "LDE").defender.job, Job::kRush);
}

TEST(Defense, FitsGapsAndShowsNoCoverageOnARun) {
  const Play play = Label(FlexboneDive());
  EXPECT_EQ(play.chart.front.coverage, Coverage::kUnknown);
  EXPECT_FALSE(play.chart.front.blitz);
  EXPECT_EQ(ChartOf(play, "MLB").defender.job, Job::kGap);
  EXPECT_EQ(ChartOf(play, "LCB").defender.job, Job::kSupport);
}

TEST(Coverage, AlwaysHasTheDeepJobsOfItsName) {
  const std::map<Coverage, int> deep_men = {{Coverage::kCover0, 0},    {Coverage::kCover1, 1},
                                            {Coverage::kCover2Man, 2}, {Coverage::kCover2, 2},
                                            {Coverage::kCover3, 3},    {Coverage::kCover4, 4},
                                            {Coverage::kCover6, 3}};
  std::mt19937 rng(3);
  for (int trial = 0; trial < Trials(); ++trial) {
    std::vector<ScoredDefender> defenders(8 + trial % 5);
    for (ScoredDefender& defender : defenders) {
      defender.side = rng() % 2 == 0 ? -1 : 1;
      defender.scores.resize(NamesOf(ScoredJob()).size());
      for (float& score : defender.scores) score = static_cast<float>(rng() % 100) / 10;
    }
    const Coverage ruled =
        trial % 2 == 0 ? Coverage::kUnknown : static_cast<Coverage>(1 + trial % 7);
    const CoverageReading reading = ReadCoverage(defenders, ruled);
    EXPECT_TRUE(ruled == Coverage::kUnknown || reading.coverage == ruled);
    EXPECT_EQ(std::ranges::count_if(reading.jobs, IsDeepZone), deep_men.at(reading.coverage));
    EXPECT_TRUE(FamilyOf(reading.coverage) == "man" ||
                std::ranges::count(reading.jobs, Job::kMan) == 0);
  }
}

}  // namespace
}  // namespace filmroom::labeling
