#include "labeling/review/chart_chance.h"

#include "data/tables/review_text.h"
#include "tests/support/fixtures.h"

namespace filmroom::labeling {
namespace {

Chart SureRun() {
  Chart chart{.snap_s = 1, .call = {PlayType::kRun}, .outcome = Outcome::kRush, .gain = 4};
  chart.chances = CertainChances(chart);
  return chart;
}

Review Assessed(const Chart& chart, Review review = {}) {
  AssessChart(chart, /*confirmed=*/false, review);
  return review;
}

TEST(AssessChart, MultipliesTheFactsChancesAndNamesTheWeakestWithItsAlternative) {
  Chart chart = SureRun();
  chart.chances.direction = 0.98;
  EXPECT_EQ(Assessed(chart).status, Status::kOk);
  chart.chances.outcomes.values = {0, 0.96, 0.01, 0, 0.03};
  const Review review = Assessed(chart);
  EXPECT_EQ(review.status, Status::kReview);
  EXPECT_NEAR(review.chance.value(), 0.98 * 0.96, 0.002);
  EXPECT_EQ(tables::NoteOf(review), "check the outcome: it may be sack");
  EXPECT_EQ(Assessed(chart, review), review);
  EXPECT_EQ(Assessed(SureRun(), review).status, Status::kOk);
}

TEST(AssessChart, OffersTheOtherPeakOfAGain) {
  Chart chart = SureRun();
  for (double& chance : chart.chances.gain.by_yard) chance *= 0.7;
  chart.chances.gain.Add(-6, 0.3);
  EXPECT_EQ(tables::NoteOf(Assessed(chart)), "check the gain: it may be -6");
}

TEST(AssessChart, TakesAMissingDefenderAsANoteButNotAnUnknownYardLine) {
  Review review;
  review.Flag(ReviewReason::kPlayersMissing, {"1", "defense", "11"});
  review = Assessed(SureRun(), review);
  EXPECT_EQ(review.status, Status::kOk);
  EXPECT_THAT(tables::NoteOf(review), HasSubstr("missing"));
  review.Flag(ReviewReason::kUnknownYardLine);
  review = Assessed(SureRun(), review);
  EXPECT_EQ(review.status, Status::kReview);
  EXPECT_EQ(review.flags.front().reason, ReviewReason::kUnknownYardLine);
}

TEST(AssessChart, SkipsAClipWithNoSnapOnlyIfItSurelyShowsNoPlay) {
  Review no_snap;
  no_snap.Flag(ReviewReason::kNoSnap);
  Chart chart;
  chart.chances.kinds.values = {0.01, 0, 0, 0, 0.99};
  EXPECT_EQ(Assessed(chart, no_snap).status, Status::kSkipped);
  chart.chances.kinds.values = {0.2, 0, 0, 0, 0.8};
  EXPECT_EQ(Assessed(chart, no_snap).status, Status::kReview);
}

TEST(GainChances, KeepTheirMeanAndGatherAtTheGoalLine) {
  std::mt19937 rng(3);
  for (int trial = 0; trial < 50; ++trial) {
    const double gain_yd = Between(-20, 60, rng);
    const GainChances chances = GainChances::Around(gain_yd, Between(0.5, 1, rng));
    EXPECT_NEAR(chances.total(), 1, 0.002);
    EXPECT_NEAR(chances.Likeliest().value(), gain_yd, 0.15);
    EXPECT_GT(chances.Near(gain_yd), 0.99);
    EXPECT_LT(chances.Near(gain_yd + 7), 0.01);
  }
  EXPECT_GT(GainChances::Around(12, 1, 9).At(9), 0.99);
  EXPECT_FALSE(GainChances().Likeliest());
}

}  // namespace
}  // namespace filmroom::labeling
