#include "sim_bridge/tuning/tuning.h"

#include "data/base/text.h"
#include "sim_bridge/tuning/repairs.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

// The slot is thrown to on a route that goes nowhere.
RushPlay TimidPass(const Play& play) {
  RushPlay eight = InRush(play);
  RushPlayer& slot = PlayerOf(eight, "slot");
  slot.goal = {"route-run", {slot.starter.role, "N", "1", "E"}};
  PlayerOf(eight, "QB").goal = {
      "drop-back-pass", {"QB", "S", "3", slot.starter.role, "snap", "20", slot.starter.role}};
  return eight;
}

TEST(Tuning, RepairsAPoorPlayAndKeepsItRecognizable) {
  const Play play = Label(synthetic::OutRoutePass());
  const RushPlay filmed = TimidPass(play);
  const Tuning tuning = Tune(filmed, LearnedFrom(play), StockRules());
  EXPECT_GT(tuning.added_yd.mean - tuning.added_yd.margin, 0);
  EXPECT_THAT(tuning.repairs,
              AllOf(Contains(HasSubstr("under 4 yd deep")), testing::SizeIs(testing::Le(2))));
  EXPECT_TRUE(tuning.play.starters() == filmed.starters());
  for (size_t i = 0; i < filmed.players.size(); ++i) {
    const Goal& before = filmed.players[i].goal;
    const Goal& after = tuning.play.players[i].goal;
    ASSERT_EQ(after.name, before.name);
    for (size_t k = 2; k < before.arguments.size(); ++k) {
      const std::optional<double> yards = ParseNumber(before.arguments[k]);
      if (!yards || !FromName<Heading>(before.arguments[k - 1])) continue;
      EXPECT_NEAR(ParseNumber(after.arguments[k]).value(), *yards, std::max(*yards / 3, 2.0));
    }
  }
}

TEST(Repairs, FindsARouteThatAlwaysRunsIntoCoverage) {
  const Play play = Label(synthetic::OutRoutePass());
  const RushPlay eight = InRush(play);
  std::vector<Rollout> rollouts = RollOutAgainstEachDefense(eight, LearnedFrom(play));
  const auto faults = [&](Vec2 corner_from_slot) {
    for (Rollout& rollout : rollouts) {
      for (RolloutTrack& track : rollout.tracks) {
        if (track.side != Side::kDefense) continue;
        track.path = PathOf(rollout, "slot");
        for (Vec2& at : track.path) at += corner_from_slot;
      }
    }
    std::string text;
    for (const Repair& repair : ProposeRepairs(eight, rollouts)) text += repair.description + "\n";
    return text;
  };
  EXPECT_THAT(faults({1, 0}), AllOf(HasSubstr("covered at 100% of the throws, so his last leg"),
                                    HasSubstr("is read before him")));
  EXPECT_THAT(faults({0, 40}), Not(HasSubstr("covered")));
}

TEST(Estimates, MatchStudentsT) {
  const Estimate few = EstimateMean(std::array{1.0, 3.0});
  EXPECT_DOUBLE_EQ(few.mean, 2);
  EXPECT_NEAR(few.margin, 12.71, 0.01);
  // The standard deviation is 3.0277, and t is 2.262.
  EXPECT_NEAR(EstimateMean(std::array{1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0}).margin,
              2.166, 0.005);
}

}  // namespace
}  // namespace filmroom::sim_bridge
