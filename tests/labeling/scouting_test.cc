#include <gmock/gmock.h>

#include <algorithm>

#include "labeling/scouting/jersey_colors.h"
#include "labeling/scouting/name_inference.h"
#include "labeling/scouting/similarity.h"
#include "labeling/scouting/situation.h"
#include "labeling/scouting/tendencies.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

using testing::ElementsAre;

// A quarterback, and a receiver who lines up at `x` and runs straight upfield.
PlaySummary WithReceiverAt(double x) {
  return {.paths = {PathSamples{}, PathSamples{{{x, 0}, {x, 5}, {x, 10}, {x, 15}}}}};
}

TEST(Similarity, RanksByThePlayOrItsMirrorImageWhicheverIsNearer) {
  const Play play;
  const std::array summaries = {WithReceiverAt(10), WithReceiverAt(14), WithReceiverAt(-11),
                                PlaySummary()};
  std::vector<PlayView> plays;
  plays.reserve(summaries.size());
  for (const PlaySummary& summary : summaries) plays.push_back({play, summary});
  const std::vector<SimilarPlay> found = FindSimilarPlays(plays, 0, PlayIndices{0, 1, 2, 3}, 9);
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].index, 2U);
  EXPECT_TRUE(found[0].distance.mirrored);
  EXPECT_DOUBLE_EQ(found[0].distance.mean_yd, 0.5);
  EXPECT_FALSE(found[1].distance.mirrored);
}

TEST(Similarity, PassesANameToAMirrorImageWithItsSideExchanged) {
  const PlaySummary right = WithReceiverAt(10);
  const PlaySummary left = WithReceiverAt(-10);
  const Play untagged;
  const auto infer = [&](const std::string& name) {
    const Play tagged{.tags = {.staff_formation = name}};
    const std::vector<PlayView> plays = {
        {tagged, right}, {untagged, right}, {untagged, left}, {untagged, right}};
    return InferStaffNames(plays, std::vector<std::string>{"a", "a", "a", "b"},
                           StaffName::kFormation);
  };
  EXPECT_THAT(infer("Duck"), ElementsAre("", "Duck", "Duck", ""));
  EXPECT_THAT(infer("Duck Rt"), ElementsAre("", "Duck Rt", "Duck Lt", ""));
}

TEST(JerseyColors, ClustersPairsInEitherOrderAndPutsTheDarkerFirst) {
  const Lab white = {15, 138, 119};
  const Lab red = {5, 156, 131};
  const std::vector<JerseyPair> plays = {{white, red}, {red, white}, {white, red}};
  EXPECT_THAT(ColorNames(ClusterJerseys(plays).value()), ElementsAre("red", "white"));
  EXPECT_FALSE(ClusterJerseys({}));
}

TEST(Situation, CountsZonesAndYardLinesByTheLengthOfTheField) {
  const Field nfl = FieldOf("nfl");
  const Field cfl = FieldOf("cfl");
  EXPECT_TRUE(IsInZone(4, nfl, "red"));
  EXPECT_TRUE(IsInZone(52, nfl, "own"));
  EXPECT_TRUE(IsInZone(52, cfl, "opponent"));
  EXPECT_EQ(HudlYardLine(65, nfl), -35);
  EXPECT_EQ(HudlYardLine(55, cfl), 55);
  EXPECT_EQ(YardsToGoal(-35, cfl), 75);
}

TEST(Tendencies, OrdersGroupsByRankAndThenBySize) {
  const PlaySummary summary;
  const Play a{{"a"}};
  const Play b{{"b"}};
  const Play first{{"first"}};
  const std::vector<PlayView> plays = {{a, summary}, {b, summary}, {first, summary}, {b, summary}};
  std::vector<std::string> labels;
  for (const CategoryGroup& group :
       GroupByCategory(plays, PlayIndices{0, 1, 2, 3}, [](const PlayView& view) {
         return Category{view.play.id, view.play.id == "first" ? 0 : 1};
       }))
    labels.push_back(group.label);
  EXPECT_THAT(labels, ElementsAre("first", "b", "a"));
}

}  // namespace
}  // namespace filmroom::labeling
