// Reading a formation from the points that a camera gives.

#include <algorithm>

#include "labeling/formation/read_lineup.h"
#include "labeling/training/simulated_sighting.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

LineupReading TrueLineup(const synthetic::Script& script) {
  LineupReading reading{.scrimmage = OwnThirtyFive().scrimmage};
  for (const Track& track : SimulatePlay(script, OwnThirtyFive()).tracks)
    reading.players.push_back(
        {.team = track.team, .position = track.At(0), .role = track.player == "QB" ? "QB" : ""});
  return reading;
}

TEST(ReadLineup, ReadsHighSchoolSetsAmongOfficialsAndBenches) {
  const Field field = OwnThirtyFive().field;
  std::mt19937 rng(4);
  int right_formation = 0;
  int bystanders = 0;
  for (const synthetic::Script& script :
       {TossRight(), BuckSweep(), FlexboneDive(), synthetic::OutRoutePass()}) {
    const LineupReading truth = TrueLineup(script);
    const std::string receivers = Label(script).chart.formation.receivers;
    for (int trial = 0; trial < 5; ++trial) {
      const Sighting sighting = SimulateSighting(truth, field, 14, kAdultHeightYd, rng);
      const Lineup lineup = ReadLineup(sighting.points, field, sighting.viewpoint);
      const LineupReading& best = lineup.front();
      EXPECT_EQ(best.scrimmage.direction, Direction::kRight);
      EXPECT_NEAR(best.scrimmage.spot.x, truth.scrimmage.spot.x, 1);
      for (const int team : {0, 1})
        EXPECT_LE(std::ranges::count(best.players, team, &LineupPlayer::team), 11);
      right_formation +=
          LabelPlay(StillOf(lineup, field), ShippedModels()).chart.formation.receivers == receivers
              ? 1
              : 0;
      bystanders +=
          static_cast<int>(std::ranges::count_if(best.players, [&](const LineupPlayer& player) {
            return player.position.y < 3 || player.position.y > field.width - 3;
          }));
    }
  }
  EXPECT_GE(right_formation, 13);
  EXPECT_EQ(bystanders, 0);
}

TEST(ReadLineup, InfersAReceiverWhoIsOutOfThePictureAndGivesRivalsWhoseChancesAddUp) {
  const LineupReading truth = TrueLineup(synthetic::OutRoutePass());
  const double edge_y = truth.scrimmage.spot.y + 9;
  const Viewpoint viewpoint = {
      {45, -60}, 70, {0, {{{0, 0}, {100, 0}, {100, edge_y}, {0, edge_y}}}}};
  std::vector<WeightedPoint> points;
  for (const LineupPlayer& player : truth.players) {
    if (player.position.y < edge_y)
      points.push_back({player.position, {0.04, 0, 0.09}, {}, player.team, 0.95, 0.95, 0.95});
  }
  const Lineup lineup = ReadLineup(points, OwnThirtyFive().field, viewpoint);
  const auto inferred = std::ranges::find(lineup.front().players, false, &LineupPlayer::seen);
  ASSERT_NE(inferred, lineup.front().players.end());
  EXPECT_GT(inferred->position.y, edge_y);
  ASSERT_EQ(lineup.size(), 3U);
  EXPECT_NEAR(lineup[0].chance + lineup[1].chance + lineup[2].chance, 1, 1e-9);
  EXPECT_NE(lineup[2].scrimmage.direction, lineup[0].scrimmage.direction);
}

}  // namespace
}  // namespace filmroom::labeling
