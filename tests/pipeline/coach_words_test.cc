#include "pipeline/report/play_text.h"

#include <set>

#include "data/tables/review_text.h"
#include "pipeline/graph/learned_skills.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::report {
namespace {

// The left receiver comes across from `start`, and takes the ball around right end.
synthetic::Script ReceiverSweep(Vec2 start, const std::vector<synthetic::Waypoint>& path) {
  synthetic::Script script = TossRight();
  PlayerOf(script, "X") = {"X", start, path};
  PlayerOf(script, "QB").path = {{0.8, {0, -2.6}}, {3, {-3, -6}}};
  PlayerOf(script, "TB").path = {{3, {-8, -2}}};
  script.carrier = "X";
  return script;
}

Play LabelSweep(const synthetic::Script& script) {
  Recording recording = SimulatePlay(script, OwnThirtyFive());
  recording.overrides = {
      .snap_s = OwnThirtyFive().snap_s, .carrier = "X", .outcome = Outcome::kRush};
  return {AddPercepts(ChartRecording(recording, ShippedModels(), {}))};
}

TEST(CoachWords, CallAHandoffToAManWhoHasOnlyJustStartedAcrossAJetSweep) {
  const Play play = LabelSweep(ReceiverSweep({-5, -3}, {{1.6, {8, -3.5}}, {3.8, {18, 6}}}));
  EXPECT_EQ(play.chart.call.scheme, "jet");
  EXPECT_EQ(Headline(play), "jet sweep right");
}

TEST(CoachWords, CallALateHandoffToAReceiverAnEndAround) {
  const Play play =
      LabelSweep(ReceiverSweep({-8, -1}, {{1.5, {-4, -4}}, {2.8, {6, -5}}, {3.8, {12, 0}}}));
  EXPECT_EQ(Headline(play), "end around right");
}

TEST(CoachWords, NeverSendARunToTheMiddle) {
  const auto headline = [](const std::string& scheme, Flank side) {
    Play play;
    play.chart.call = {.type = PlayType::kRun, .side = side, .scheme = scheme};
    return Headline(play);
  };
  EXPECT_EQ(headline("toss", Flank::kMiddle), "toss");
  EXPECT_EQ(headline("toss", Flank::kLeft), "toss left");
  EXPECT_EQ(headline("", Flank::kMiddle), "inside run");
  EXPECT_EQ(headline("sneak", Flank::kMiddle), "QB sneak");
}

TEST(CoachWords, NameAPassBehindTheLineByItsReceiver) {
  const auto headline = [](const std::string& zone, const std::string& role,
                           const std::string& route) {
    Play play;
    play.chart.call = {.type = PlayType::kPass, .pass_zone = zone};
    play.chart.players = {{"a", Side::kOffense, role, route}};
    return Headline(play);
  };
  EXPECT_EQ(headline("behind right", "RWR", "screen"), "screen right");
  EXPECT_EQ(headline("behind left", "RB", "flat"), "swing pass left");
  EXPECT_EQ(headline("behind left", "LSR", "flat"), "quick pass left");
  EXPECT_EQ(headline("behind middle", "RB", "angle"), "checkdown");
  EXPECT_EQ(headline("deep left", "LWR", "go"), "deep pass left");
}

TEST(CoachWords, GiveAResult) {
  EXPECT_EQ(Result(Outcome::kRush, 5.4), "run, +5");
  EXPECT_EQ(Result(Outcome::kRush, -0.2), "run, no gain");
  EXPECT_EQ(Result(Outcome::kIncomplete, 0), "incomplete");
  Play play{.tags = {.result = PlayResult::kTouchdown}};
  play.chart.outcome = Outcome::kComplete;
  play.chart.gain = 12;
  EXPECT_EQ(Result(play), "complete, +12, TD");
}

TEST(CoachWords, TellAllTheSimulatorsDefensesApart) {
  std::set<std::string> names;
  for (const rush::DefensiveFormation& formation : RushRules(pipeline::Resources()).formations) {
    for (const rush::DefensivePlay& call : formation.plays)
      names.insert(DefenseName(formation.name, call.name));
  }
  EXPECT_EQ(names.size(), 32U);
  EXPECT_THAT(names, testing::Each(testing::ContainsRegex("^[23]-[123] [a-z-]+, ")));
  EXPECT_THAT(names, Contains("2-2 nickel, Cover 1 press"));
}

TEST(CoachWords, MirrorASideInTheCaseThatItWasTypedIn) {
  EXPECT_EQ(MirroredText("Trips-Rt, LIZ jet (left) 3X1 Light"),
            "Trips-Lt, RIP jet (right) 1X3 Light");
}

TEST(CoachWords, WordANoteForThePageAndKeepTheTablesWords) {
  const Review review{Status::kReview,
                      {{ReviewReason::kCheckOutcome, {"rush"}},
                       {ReviewReason::kSheetDisagrees, {"line", "own 30", "own 35"}}}};
  const std::string sheet = "; the sheet's spot is own 30, and the film shows own 35";
  EXPECT_EQ(tables::PlainNoteOf(review), "check the result: it may be a run" + sheet);
  EXPECT_EQ(tables::NoteOf(review), "check the outcome: it may be rush" + sheet);
  EXPECT_EQ(tables::FlagsOfNote("the teams are not lined up, or their colours are too alike")
                .at(0)
                .reason,
            ReviewReason::kUnclearTeams);
}

}  // namespace
}  // namespace filmroom::report
