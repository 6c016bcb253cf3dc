#include "sim_bridge/mapping/mapping.h"

#include <algorithm>
#include <set>

#include "sim_bridge/mapping/instructions.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

using synthetic::OutRoutePass;

std::vector<std::string> Dropped(const RushPlay& play) {
  std::vector<std::string> roles;
  for (const DroppedPlayer& player : play.dropped) roles.push_back(player.filmed_role);
  return roles;
}

void ExpectLegal(const RushPlay& play) {
  std::set<std::string_view> roles;
  for (const RushPlayer& player : play.players) roles.insert(player.starter.role);
  EXPECT_EQ(roles.size(), 8U);
  EXPECT_THAT(roles, AllOf(testing::IsSubsetOf(rush::kRoles),
                           testing::IsSupersetOf({"QB", "LG", "C", "RG"})));
}

TEST(Mapping, OfThePapersPlayDropsBothTacklesAndTheLeftBack) {
  const Play play = LabelPass(PapersPass(), 2.8, 3.7);
  const RushPlay eight = InRush(play);
  ExpectLegal(eight);
  EXPECT_THAT(Dropped(eight), UnorderedElementsAre("LT", "RT", ChartOf(play, "left back").role));
  for (const DroppedPlayer& player : eight.dropped)
    EXPECT_EQ(player.reason, "only protects the passer");
}

TEST(Mapping, KeepsTheTargetAtHisSplitAndNamesHimByHisRushRole) {
  RushPlay eight = InRush(Label(OutRoutePass()));
  const rush::Starter target = PlayerOf(eight, "slot").starter;
  EXPECT_NEAR(target.position.x, 10, 0.2);
  EXPECT_EQ(PlayerOf(eight, "QB").goal.arguments.at(3), target.role);
}

TEST(Mapping, KeepsTheCarrierAndOnePullerSoThatTheLineIsNotLeftEmpty) {
  RushPlay eight = InRush(Label(BuckSweep()));
  ExpectLegal(eight);
  EXPECT_EQ(PlayerOf(eight, "HB").instruction.then.verb, rush::Verb::kRunWithBall);
  EXPECT_EQ(std::ranges::count(eight.players, "pulled-and-led",
                               [](const RushPlayer& p) { return p.goal.name; }),
            1);
}

TEST(Mapping, TakesTwelveOrEightASide) {
  synthetic::Script twelve = OutRoutePass();
  twelve.offense.push_back({"extra", {-9, -2.4}, {{3, {-9, 14}}}});
  twelve.defense.push_back({"HB", {-9, 7}, {{3, {-9, 15}}}});
  const RushPlay canadian =
      InRush(Label(twelve, {*FindField("cfl"), {{55, 32}, Direction::kRight}}));
  ExpectLegal(canadian);
  EXPECT_EQ(canadian.dropped.size(), 4U);

  synthetic::Script eight = TossRight();
  const std::set<std::string> absent = {"X", "Z", "TE", "RCB", "LCB", "FS"};
  for (auto* side : {&eight.offense, &eight.defense})
    std::erase_if(
        *side, [&](const synthetic::ScriptedPlayer& part) { return absent.contains(part.player); });
  const RushPlay small = InRush(Label(eight, {*FindField("nfhs8"), {{40, 20}, Direction::kRight}}));
  ExpectLegal(small);
  EXPECT_THAT(small.dropped, IsEmpty());
}

TEST(Mapping, SkipsKicks) { EXPECT_FALSE(MapToRush(Label(Punt())).has_value()); }

TEST(Mirroring, TwiceChangesNothing) {
  const RushPlay eight = InRush(Label(OutRoutePass()));
  EXPECT_FALSE(Mirrored(eight) == eight);
  ExpectLegal(Mirrored(eight));
  EXPECT_TRUE(Mirrored(Mirrored(eight)) == eight);
}

}  // namespace
}  // namespace filmroom::sim_bridge
