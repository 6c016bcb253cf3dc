#include "learner/skills/notation.h"
#include "pipeline/job/resources.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/decisions/general_rules.h"
#include "sim_bridge/decisions/rule_text.h"
#include "sim_bridge/decisions/variants.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"
#include "tests/support/teacher.h"

namespace filmroom::sim_bridge {
namespace {

Play Named(Play play, const std::string& id, const std::string& team = "",
           const std::string& call = "") {
  play.id = id;
  play.tags.team = team;
  play.tags.staff_play = call;
  play.review = {};
  return play;
}

// The slot's out route, with its break at this depth.
Play OutAt(double depth_yd, const std::string& id, double side = 1) {
  synthetic::Script script = synthetic::OutRoutePass();
  for (synthetic::Waypoint& point : filmroom::PlayerOf(script, "slot").path)
    point.place.y += depth_yd - 8;
  for (auto* players : {&script.offense, &script.defense}) {
    for (synthetic::ScriptedPlayer& player : *players) {
      player.start.x *= side;
      for (synthetic::Waypoint& point : player.path) point.place.x *= side;
    }
  }
  return Named(LabelPass(script, 2.5, 3.4), id);
}

Play CheckDown(const std::string& id) {
  synthetic::Script script = synthetic::OutRoutePass();
  script.carrier = "RB";
  filmroom::PlayerOf(script, "RB").path.push_back({5.2, {-18, 7}});
  Recording recording = SimulatePlay(script, OwnThirtyFive());
  recording.overrides.carrier = "RB";
  recording.overrides.outcome = Outcome::kComplete;
  recording.events = {{1.5, EventKind::kSnap}, {4.2, EventKind::kThrow}, {4.8, EventKind::kCatch}};
  return Named({LabelPlay(recording, ShippedModels())}, id);
}

Decisions DecisionsFrom(const std::vector<Play>& plays) {
  DecisionLearner learner;
  for (const Play& play : plays) learner.Add(play);
  return std::move(learner).Learn();
}

RushPlay PlayOf(const Design& design) { return ParsePlays(design.text, design.name).front(); }

const RushPlayer& AsFilmed(const RushPlay& play, const std::string& filmed_role) {
  return play.players.at(std::ranges::find(play.players, filmed_role, &RushPlayer::filmed_role) -
                         play.players.begin());
}

TEST(Designs, PoolMirroredRepeatsAtTheirUsualDepthAndKeepOtherCallsApart) {
  const Play usual = OutAt(8, "c");
  const Decisions decisions =
      DecisionsFrom({OutAt(6, "a"), OutAt(10, "b", -1), usual, Named(Label(TossRight()), "toss")});
  ASSERT_EQ(decisions.designs.size(), 2);
  EXPECT_THAT(decisions.designs[0].plays, ElementsAre("a", "b", "c"));
  const PlayerChart& slot = ChartOf(usual, "slot");
  const Goal goal = AsFilmed(PlayOf(decisions.designs[0]), slot.role).goal;
  EXPECT_THAT(std::span(goal.arguments).subspan(1),
              testing::ElementsAreArray(std::span(slot.goal.arguments).subspan(1)));
}

TEST(Designs, GoByTheStaffsNameWhateverItsSideAndNeverMixTeams) {
  const Play out = OutAt(8, "");
  const Decisions decisions = DecisionsFrom(
      {Named(out, "1", "Hawks", "Flood Rt"), Named(OutAt(8, "", -1), "2", "Hawks", "flood LEFT"),
       Named(out, "3", "Hawks", "Sail"), Named(out, "4", "Owls", "Flood Rt")});
  std::map<std::string, std::vector<std::string>> plays;
  for (const Design& design : decisions.designs) plays[design.name] = design.plays;
  EXPECT_EQ(plays, (decltype(plays){{"design-hawks-flood", {"1", "2"}},
                                    {"design-hawks-sail", {"3"}},
                                    {"design-owls-flood", {"4"}}}));
}

TEST(Designs, ReadACheckDownSecondHoweverOftenItIsThrown) {
  const Play out = OutAt(8, "c");
  const Decisions decisions = DecisionsFrom({CheckDown("a"), CheckDown("b"), out});
  ASSERT_EQ(decisions.designs.size(), 1);
  const RushPlay design = PlayOf(decisions.designs[0]);
  const std::vector<std::string>& pass = AsFilmed(design, "QB").goal.arguments;
  EXPECT_EQ(pass.at(3), AsFilmed(design, ChartOf(out, "slot").role).starter.role);
  EXPECT_EQ(pass.back(), "RB");
  EXPECT_THAT(decisions.designs[0].words, HasSubstr("throws to RB in 2"));
}

TEST(Designs, EndARouteAtTheThrowThoughTheCatchIsChartedLate) {
  const Play late = Named(LabelPass(synthetic::OutRoutePass(), 2.5, 4.9), "late");
  const PlayerChart& slot = ChartOf(late, "slot");
  ASSERT_NE(slot.goal.arguments.back(), "E");
  EXPECT_EQ(AsFilmed(PlayOf(DecisionsFrom({late}).designs.at(0)), slot.role).goal.arguments.back(),
            "E");
}

TEST(Designs, KeepToTheOneManWhoIsAlwaysThrownTo) {
  const Decisions decisions = DecisionsFrom(std::vector(10, OutAt(8, "a")));
  EXPECT_THAT(decisions.rules.back().words, HasSubstr("whatever the defense does"));
  EXPECT_THAT(decisions.rules.back().notation, HasSubstr("(threw-to QB"));
}

TEST(ExchangeVariants, MeetTheDiveBackBeforeGoingOnToThePitch) {
  const FilmedDown dive = FilmedDownOf(Named(Label(FlexboneDive()), "dive")).value();
  FilmedDown pitch = dive;
  pitch.ball_player =
      std::ranges::find(pitch.players, "RA", &PlayerChart::player) - pitch.players.begin();
  pitch.release_tick = 25;
  pitch.players[pitch.quarterback].goal = GoalFromText("(toss-made QB E 5 RA)");
  Downs downs(6, &pitch);
  downs.insert(downs.end(), 4, &dive);
  const std::vector<Variant> variants = ExchangeVariants(downs);
  ASSERT_EQ(variants.size(), 2);
  const std::vector<std::string>& give = dive.players[dive.quarterback].goal.arguments;
  for (const Variant& variant : variants)
    EXPECT_THAT(variant.subgoals.front().arguments, ElementsAre("QB", give[1], give[2]));
  EXPECT_EQ(variants[0].subgoals.at(2).name, "moved-distance");
  EXPECT_EQ(variants[0].subgoals.back().name, "pitched-to");
}

TEST(CourseVariants, ShareOnlyTheLegsThatTheyHaveInCommon) {
  FilmedDown in = FilmedDownOf(OutAt(8, "a")).value();
  FilmedDown out = in;
  FilmedDown go = in;
  const size_t slot = in.ball_player;
  in.players[slot].goal = GoalFromText("(route-run RSR N 7 NW 2 W)");
  out.players[slot].goal = GoalFromText("(route-run RSR N 8 E)");
  go.players[slot].goal = GoalFromText("(route-run RSR N)");
  std::vector<std::string> goals;
  for (const Variant& variant :
       CourseVariants({&in, &in, &out, &go}, slot, [](auto&&...) { return true; }))
    goals.push_back(ToText(variant.subgoals.front()));
  EXPECT_THAT(goals, UnorderedElementsAre("(route-run RSR N 7 NW 2 W)", "(route-run RSR N 8 E)",
                                          "(route-run RSR N)"));
}

TEST(Designs, AreNotMadeOfABrokenPlay) {
  Play keeper = Named(Label(WildcatKeeper()), "keeper");
  EXPECT_EQ(DecisionsFrom({keeper}).designs.size(), 1);
  keeper.chart.gain = -5;
  EXPECT_THAT(DecisionsFrom({keeper}).designs, IsEmpty());
}

TEST(Decisions, AreTaughtByAPlayInReviewOnlyOnceItIsConfirmed) {
  std::vector<Play> plays(12, OutAt(8, "a"));
  for (Play& play : plays) play.review.Flag(ReviewReason::kUnknownYardLine);
  EXPECT_EQ(DecisionsFrom(plays), Decisions());
  for (Play& play : plays) play.tags.reviewed = true;
  EXPECT_THAT(DecisionsFrom(plays).rules, Not(IsEmpty()));
}

learner::Choice ReadIn(const FilmedDown& down) {
  const std::vector<FilmedChoice> choices = ChoicesIn(down);
  return std::ranges::find(choices, Question::kRead, &FilmedChoice::question)->steps.at(0);
}

TEST(FilmedChoices, ShowNothingOfThePasserOrOfTheLastTicksBeforeTheThrow) {
  const FilmedDown down = FilmedDownOf(OutAt(8, "a")).value();
  const auto moved_from = [&](int first_tick) {
    FilmedDown moved = down;
    for (Vec2& place : moved.paths.offense[moved.quarterback].path) place = 2 * place + Vec2{3, 0};
    for (auto* side : {&moved.paths.offense, &moved.paths.defense}) {
      for (RolePath& player : *side) {
        for (Vec2& place : std::span(player.path).subspan(first_tick)) place = 1.5 * place;
      }
    }
    return ReadIn(moved).options;
  };
  EXPECT_EQ(moved_from(down.release_tick - 2), ReadIn(down).options);
  EXPECT_NE(moved_from(down.release_tick - 3), ReadIn(down).options);
}

TEST(FilmedChoices, CountABallThatFallsFarFromEveryoneAsThrownAway) {
  const auto exchange = [](Vec2 landing) {
    Recording recording = SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive());
    recording.events = {
        {1.5, EventKind::kSnap}, {4, EventKind::kThrow}, {4.9, EventKind::kIncompletion}};
    recording.ball = *std::ranges::find(recording.tracks, "QB", &Track::player);
    for (TrackSample& sample : recording.ball->samples) {
      sample.position = Lerp(sample.position, OwnThirtyFive().scrimmage.FieldFromOffense(landing),
                             std::clamp((sample.time_s - 4) / 0.9, 0.0, 1.0));
    }
    return FilmedDownOf(Named({LabelPlay(recording, ShippedModels())}, "a")).value().exchange;
  };
  EXPECT_EQ(exchange({17, 8.5}), Exchange::kThrow);
  EXPECT_EQ(exchange({26, -4}), Exchange::kThrowAway);
}

TEST(RuleText, SaysANegativeAmountAndACountAsACoachWould) {
  const Measure depth{"depth", "{0} is {1} yd deep", "{0} is {1} yd into the backfield"};
  const Measure blitzers{"blitzers", "they blitz {2}"};
  const std::vector<FeatureSource> sources = {{{}, &depth, "the end"}, {{}, &blitzers}};
  EXPECT_EQ(TestsInWords({{{0, false, -1.5}, {1, true, 0.5}}}, sources),
            "the end is over 1.5 yd into the backfield and they blitz at least 1");
  EXPECT_EQ(TestsInWords({{{0, true, 7}, {1, false, 1.5}}}, sources),
            "the end is over 7 yd deep and they blitz at most 1");
}

TEST(StoredPlaybook, StillReadsTheEndInItsZoneRead) {
  EXPECT_GE(
      ShareChosenAsTaught({Lesson::kZoneRead},
                          FILMROOM_SOURCE "/tests/sim_bridge/samples/playbook_1_with_design", 20),
      0.9);
}

// Runs a play under the rules for one question.
std::vector<Rollout> RunUnder(Question question, const GeneralRules& rules, const Play& filmed,
                              const RushPlay& play, std::span<const learner::Skill> own = {}) {
  const learner::Knowledge skills = LearnedFrom(filmed);
  const std::string text =
      DecisionsText(DescribeRules(question, rules, {}),
                    pipeline::Resources()("knowledge/football.choices"), skills, own);
  return RollOutAgainstEachDefense(play, learner::WithPriority(text, "rules", skills));
}

int CountOf(Outcome outcome, const std::vector<Rollout>& rollouts) {
  return static_cast<int>(std::ranges::count(rollouts, outcome, &Rollout::outcome));
}

TEST(LearnedRules, HoldOnlyForTheirTeamAndAfterTheUsersOwnSkills) {
  const Play filmed = OutAt(8, "a");
  const size_t time = IndexOfMeasure(OptionKind::kPocket, "time");
  const GeneralRules rules{.own = {{"24 (B)", {{{{time, true, 1.75}}}}}}};
  RushPlay play = InRush(filmed);
  EXPECT_GT(CountOf(Outcome::kComplete, RunUnder(Question::kThrowAway, rules, filmed, play)), 10);
  play.team = "24 (B)";
  EXPECT_GE(CountOf(Outcome::kIncomplete, RunUnder(Question::kThrowAway, rules, filmed, play)), 30);

  const learner::Knowledge own = learner::WithPriority(
      "((timed-to ?a ?b ?c ?d) :actions ((runWithBall)))", "own", ShippedKnowledge());
  EXPECT_EQ(CountOf(Outcome::kIncomplete,
                    RunUnder(Question::kThrowAway, rules, filmed, play, {own.skills.data(), 1})),
            0);
}

TEST(LearnedRules, SendARunnerToTheirHole) {
  const Play filmed = Named(Label(UnbalancedPower()), "power");
  RushPlay play = InRush(filmed);
  RushPlayer& back = filmroom::PlayerOf(play, "TB");
  back.goal = {"rush-completed", {back.starter.role, "N", "2"}};
  const auto mean_width = [&](double weight) {
    learner::Rule rule{.weights = std::vector<double>(MeasuresOf(OptionKind::kHole).size())};
    rule.weights[IndexOfMeasure(OptionKind::kHole, "width")] = weight;
    learner::Knowledge skills = learner::WithPriority(
        "((rush-completed ?r ?d ?y) :subgoals ((moved-distance ?r ?y ?d) (ran-to-daylight ?r)))",
        "track", LearnedFrom(filmed));
    const std::string text =
        DecisionsText(DescribeRules(Question::kHole, {{rule}}, {}),
                      pipeline::Resources()("knowledge/football.choices"), skills, {});
    double sum = 0;
    for (const Rollout& rollout :
         RollOutAgainstEachDefense(play, learner::WithPriority(text, "rules", skills))) {
      const RolePath path{"", PathOf(rollout, "TB")};
      sum += std::abs(path.At(CrossingTick(path, 0)).x) / kDefenses;
    }
    return sum;
  };
  EXPECT_GT(mean_width(1), mean_width(-1) + 2);
}

}  // namespace
}  // namespace filmroom::sim_bridge
