#include <algorithm>
#include <set>

#include "data/tables/review_text.h"
#include "labeling/formation/snap.h"
#include "labeling/training/film_faults.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::labeling {
namespace {

using synthetic::OutRoutePass;
using synthetic::Script;
using synthetic::ScriptedPlayer;

void ExpectCoreRoles(const ChartedPlay& play, std::initializer_list<const char*> roles = {
                                                  "LT", "LG", "C", "RG", "RT", "QB"}) {
  for (const char* role : roles) EXPECT_EQ(ChartOf(play, role).role, role);
}

void Drop(Script& script, std::initializer_list<std::string> players) {
  for (auto* side : {&script.offense, &script.defense}) {
    std::erase_if(*side, [&](const ScriptedPlayer& part) {
      return std::ranges::count(players, part.player) > 0;
    });
  }
}

TEST(Snap, IsFoundAfterAHuddleAShiftAndMotion) {
  Script script = OutRoutePass();
  int place = 0;
  for (ScriptedPlayer& part : script.offense) {
    const Vec2 set = part.start;
    const Vec2 shifted_from = part.player == "tight end" ? Vec2{-4.7, -1.4} : set;
    part.start = Vec2{0, -8} + 1.8 * Vec2{std::cos(0.57 * place), std::sin(0.57 * place)};
    ++place;
    part.path.insert(part.path.begin(),
                     {{-12, part.start}, {-8, shifted_from}, {-6, shifted_from}, {-3, set}});
  }
  PlayerOf(script, "slot").path[3] = {-2, {16, -3}};
  PlayerOf(script, "slot").path.insert(PlayerOf(script, "slot").path.begin() + 4, {0, {10, -2.6}});
  synthetic::PlaySetup setup = OwnThirtyFive();
  setup.snap_s = 14;
  const ChartedPlay play = Label(script, setup);
  EXPECT_NEAR(play.chart.snap_s.value(), 14, 0.31);
  EXPECT_EQ(play.chart.formation.motion, "slot");
}

TEST(Snap, IsNotFoundInAPlayThatStartsLate) {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  for (Track& track : recording.tracks)
    track.samples.erase(track.samples.begin(), track.samples.begin() + 30);
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.review.status, Status::kReview);
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("no snap"));
  EXPECT_EQ(play.tracks.size(), 22U);
}

TEST(Snap, IsTheMarkNearestTheMovementWhenATableHasTwo) {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  recording.events = {{0.2, EventKind::kSnap}, {1.6, EventKind::kSnap}};
  EXPECT_EQ(LabelPlay(recording, ShippedModels()).chart.snap_s, 1.6);
}

TEST(OffensiveLine, IsFoundAnywhereOnTheFieldInEitherDirection) {
  std::mt19937 rng(5);
  for (int trial = 0; trial < 12; ++trial) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    setup.scrimmage = {{Between(35, 85, rng), Between(23.6, 29.7, rng)},
                       trial % 2 == 0 ? Direction::kLeft : Direction::kRight};
    Recording recording = AsFilmed(SimulatePlay(OutRoutePass(), setup), {}, rng);
    std::ranges::shuffle(recording.tracks, rng);
    for (Track& track : recording.tracks) track.team ^= trial / 2 % 2;
    const ChartedPlay play = LabelPlay(recording, ShippedModels());
    EXPECT_EQ(play.chart.scrimmage.direction, setup.scrimmage.direction);
    const double x = setup.scrimmage.spot.x;
    EXPECT_NEAR(play.chart.yards_to_goal.value(), trial % 2 == 0 ? x - 10 : 110 - x, 0.3);
    ExpectCoreRoles(play);
  }
}

TEST(Roles, AreAllDifferentAndDescribeBothSides) {
  const ChartedPlay play = Label(OutRoutePass());
  std::set<std::string> roles;
  for (const PlayerChart& player : play.chart.players) roles.insert(player.role);
  EXPECT_EQ(roles.size(), 22U);
  EXPECT_TRUE((play.chart.formation ==
               Formation{"gun trips right, 1x3", "11", "1x3", Backfield::kShotgun, Flank::kRight}));
  const Front& front = play.chart.front;
  EXPECT_THAT(std::tie(front.name, front.box, front.deep_safeties, front.rushers),
              testing::FieldsAre("4-3", 6, 2, 4));
  EXPECT_EQ(ChartOf(play, "LCB").role, "LCB");
  EXPECT_EQ(play.chart.hash, Flank::kMiddle);
}

TEST(Roles, SurviveAMissingCenterAndSaySo) {
  Script script = OutRoutePass();
  Drop(script, {"C"});
  const ChartedPlay play = Label(script);
  ExpectCoreRoles(play, {"LT", "LG", "RG", "RT", "QB"});
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("no C is seen"));
  EXPECT_EQ(play.chart.carrier, "slot");
}

TEST(Roles, FitEightASide) {
  Script script = OutRoutePass();
  Drop(script, {"LT", "RT", "tight end", "RDE", "LDE", "SS"});
  synthetic::PlaySetup setup{*FindField("nfhs8"), {{40, 22}, Direction::kRight}};
  const ChartedPlay play = Label(script, setup);
  ExpectCoreRoles(play, {"LG", "C", "RG", "QB"});
  EXPECT_EQ(play.chart.formation.receivers, "1x2");
  EXPECT_THAT(tables::NoteOf(play.review), Not(HasSubstr("players")));
}

TEST(Roles, FitTwelveASideWithASlotbackRunningAtTheLine) {
  Script script = OutRoutePass();
  for (synthetic::ScriptedPlayer& lineman : std::span(script.offense).first(5))
    lineman.start.y = -0.7;
  script.offense.push_back({"waggle", {-9, -9}, {{0, {-9, -2}}, {3, {-9, 16}}}});
  script.defense.push_back({"half", {-10, 7}, {{3, {-9, 17}}}, 3});
  const ChartedPlay play = Label(script, {*FindField("cfl"), {{60, 32}, Direction::kLeft}});
  ExpectCoreRoles(play);
  EXPECT_EQ(play.chart.formation.receivers, "2x3");
  EXPECT_NEAR(play.chart.yards_to_goal.value(), 40, 0.3);
  EXPECT_NEAR(play.chart.snap_s.value(), 1.5, 0.31);
}

TEST(Formation, NamesHighSchoolOffenses) {
  EXPECT_EQ(Label(BuckSweep()).chart.formation.name, "split backs wing right, 1x2");
  EXPECT_EQ(Label(FlexboneDive()).chart.formation.name, "singleback double wing, 2x2");
  EXPECT_EQ(Label(TossRight()).chart.formation.name, "I pro right, 1x2");
}

TEST(Formation, FindsTheCenterOfAnUnbalancedLine) {
  const ChartedPlay play = Label(UnbalancedPower());
  ExpectCoreRoles(play);
  EXPECT_EQ(ChartOf(play, "TE").role, "LTE");
  EXPECT_THAT(play.chart.formation.name, HasSubstr("unbalanced"));
}

TEST(Formation, IsWildcatWhenTheRosterSaysABackTakesTheSnap) {
  Recording recording = SimulatePlay(WildcatKeeper(), OwnThirtyFive());
  recording.roster_positions = {{"RB", "RB"}, {"QB", "QB"}};
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(ChartOf(play, "RB").role, "QB");
  EXPECT_THAT(play.chart.formation.name, HasSubstr("wildcat"));
  EXPECT_EQ(play.chart.formation.motion, "JET");
}

TEST(Still, HasALineAndAFormationButNoSnap) {
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  for (Track& track : recording.tracks) track.samples.resize(1);
  const ChartedPlay play = LabelPlay(recording, ShippedModels());
  EXPECT_EQ(play.review.status, Status::kOk);
  EXPECT_EQ(play.chart.formation.backfield, Backfield::kUnderCenter);
  EXPECT_FALSE(play.chart.snap_s.has_value());
}

TEST(Kicks, AreRecognizedByKindAndTeachNothing) {
  for (const auto& [script, kick] : {std::pair(Punt(), Kick::kPunt),
                                     {FieldGoal(), Kick::kFieldGoal},
                                     {Kickoff(), Kick::kKickoff}}) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    if (kick == Kick::kFieldGoal) setup.scrimmage.spot.x = 88;
    const ChartedPlay play = Label(script, setup);
    EXPECT_EQ(play.chart.call.type, PlayType::kKick) << script.carrier;
    EXPECT_EQ(play.chart.call.kick, kick);
    EXPECT_TRUE(play.percepts.empty());
  }
}

}  // namespace
}  // namespace filmroom::labeling
