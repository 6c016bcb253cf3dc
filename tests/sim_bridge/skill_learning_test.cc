#include "sim_bridge/mapping/skill_learning.h"

#include <algorithm>
#include <set>

#include "data/base/statistics.h"
#include "learner/skills/notation.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/playbook/team.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

using synthetic::OutRoutePass;

Play Sacked() {
  Recording recording = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  recording.events = {{1.5, EventKind::kSnap}, {4.5, EventKind::kSack}};
  return {LabelPlay(recording, ShippedModels())};
}

// Rush with every defense playing the one play.
rush::Rules Always(std::string_view name) {
  rush::Rules rules = StockRules();
  rush::DefensiveFormation chosen = rules.formations.front();
  std::ranges::fill(chosen.plays, rush::DefensivePlay(*std::ranges::find(
                                      chosen.plays, name, &rush::DefensivePlay::name)));
  std::ranges::fill(rules.formations, chosen);
  return rules;
}

TEST(Goals, OfEveryKindCanBeExplained) {
  synthetic::Script screen = PapersPass();
  PlayerOf(screen, "right back").path = {
      {1.3, {2.6, -5.5}}, {2.2, {3.5, -3}}, {3.5, {6.5, -3}}, {5.6, {9, 6}}};
  PlayerOf(screen, "RG").path = {{1.5, {1.6, -2.6}}, {3.5, {9, 0}}, {5.6, {11, 8}}};
  std::set<std::string> goals;
  for (const Play& play : {Label(OutRoutePass()), Label(TossRight()), Label(BuckSweep()),
                           Label(WildcatKeeper()), Sacked(), LabelPass(PapersPass(), 2.8, 3.7),
                           LabelPass(screen, 2.9, 3.5), LabelPass(Bootleg(), 3.1, 4),
                           LabelPass(Bootleg(), 3.1, 4, {{1.2, EventKind::kPlayAction}})}) {
    const learner::Knowledge knowledge = LearnedFrom(play);
    EXPECT_EQ(std::ranges::count_if(RollOutAgainstEachDefense(InRush(play), knowledge),
                                    &Rollout::stalled),
              0);
    for (const PlayerChart& player : play.chart.players) goals.insert(player.goal.name);
  }
  EXPECT_THAT(goals, testing::IsSupersetOf({"drop-back-pass", "rollout-pass", "play-action-pass",
                                            "screen-pass", "handoff-made", "toss-made",
                                            "rush-completed", "route-run", "check-released",
                                            "pass-protected", "screen-blocked", "run-blocked",
                                            "lead-blocked", "pulled-and-led"}));
}

TEST(Goals, DoNotTellHowThePlayEnded) {
  Play play = Label(OutRoutePass());
  const RushPlay complete = InRush(play);
  play.chart.outcome = Outcome::kInterception;
  play.chart.gain = -40;
  play.chart.carrier.clear();
  EXPECT_TRUE(InRush(play) == complete);
  EXPECT_EQ(ChartOf(Sacked(), "QB").goal.name, "drop-back-pass");
}

TEST(Skills, AreHierarchicalAndNotLearnedTwice) {
  const Play play = Label(OutRoutePass());
  learner::Knowledge knowledge = LearnedFrom(play);
  EXPECT_THAT(ToText(knowledge),
              HasSubstr(":subgoals ((dropped-back ?passer ?dir ?yards)\n            (pass-read "));
  LearnFromPlay(play, knowledge);
  EXPECT_TRUE(knowledge == LearnedFrom(play));
}

TEST(Skills, ThatCannotExplainAGoalNameTheMissingBelief) {
  const Play play = Label(OutRoutePass());
  EXPECT_THAT(ExplainGoal(play, GoalFromText("(handoff-made QB S 2 RB)"), LearnedFrom(play), {}),
              ElementsAre(HasSubstr("(doing-for QB hand_off RB) was never true on film")));
}

TEST(Rollouts, OfAnOutRouteAreOftenCaughtAndRunWith) {
  const Play play = Label(OutRoutePass());
  const auto caught = std::ranges::count_if(
      RollOutAgainstEachDefense(InRush(play), LearnedFrom(play)), [](const Rollout& rollout) {
        return rollout.outcome == Outcome::kComplete && rollout.carrier == "slot" &&
               rollout.gain > 7;
      });
  EXPECT_GE(caught, 8);
  EXPECT_LT(caught, 32);
}

TEST(Rollouts, OfAJammedReceiverBreakAtHisDepthButLater) {
  const Play play = Label(OutRoutePass());
  RushPlay eight = InRush(play);
  RushPlayer& wide = PlayerOf(eight, "flanker");
  RushPlayer& passer = PlayerOf(eight, "QB");
  wide.goal = {"route-run", {wide.starter.role, "N", "8", "E"}};
  passer.goal = {"drop-back-pass",
                 {"QB", "S", "2", wide.starter.role, "break", "6", wide.starter.role}};
  std::set<int> break_ticks;
  std::set<double> throw_delays;
  for (const Rollout& rollout :
       RollOutAgainstEachDefense(eight, LearnedFrom(play), Always("cover-1-press"))) {
    const std::vector<Vec2>& path = PathOf(rollout, "flanker");
    const auto turn =
        std::ranges::find_if(path, [&](Vec2 at) { return at.x > path.front().x + 0.01; });
    if (turn == path.end()) continue;
    EXPECT_NEAR(turn->y - path.front().y, 8.5, 0.7);
    break_ticks.insert(turn - path.begin());
    if (rollout.throw_s)
      throw_delays.insert(Round(*rollout.throw_s / kTickS) - (turn - path.begin()));
  }
  EXPECT_GE(*break_ticks.rbegin() - *break_ticks.begin(), 2);
  EXPECT_THAT(throw_delays, Contains(testing::Ge(6)));
}

TEST(Rollouts, OfAPressuredQuarterbackMoveHimOffHisSpot) {
  const Play play = Label(OutRoutePass());
  const learner::Knowledge knowledge = LearnedFrom(play);
  RushPlay eight = InRush(play);
  PlayerOf(eight, "QB").goal.arguments[2] = "1";
  const auto moved = [&](const rush::Rules& rules) {
    return std::ranges::count_if(
        RollOutAgainstEachDefense(eight, knowledge, rules), [](const Rollout& rollout) {
          return std::abs(PathOf(rollout, "QB").back().x - PathOf(rollout, "QB").front().x) > 0.2;
        });
  };
  EXPECT_GT(moved(Always("cover-0")), 2 * moved(Always("cover-3")) + 8);
}

TEST(Progression, GoesToTheSecondReadOnlyIfTheFirstIsCovered) {
  const Play play = Label(OutRoutePass());
  const learner::Knowledge knowledge = LearnedFrom(play);
  const RushPlay eight = {
      .players = {{{"QB", {0, -5}}, GoalFromText("(drop-back-pass QB S 0 LWR snap 15 RWR)")},
                  {{"LWR", {-15, -1}}, GoalFromText("(route-run LWR N)")},
                  {{"RWR", {15, -1}}, GoalFromText("(route-run RWR N)")}}};
  const auto throw_against = [&](Vec2 corner) {
    Team team(eight, knowledge);
    PerceptualState state{.ball = {BallState::kHeld, {0, -5}, "QB"}};
    for (const rush::Starter& starter : eight.starters())
      state.players.push_back({starter.role, Side::kOffense, starter.role, starter.position});
    state.players.push_back({"CB", Side::kDefense, "CB", corner});
    for (int tick = 0; tick < 40; ++tick) {
      const rush::Action action = team.Decide(state).front().value();
      if (action.verb == rush::Verb::kThrowTo)
        return action.partner + " at " + std::to_string(tick);
    }
    return std::string();
  };
  EXPECT_EQ(throw_against({15, 0}), "LWR at 15");
  EXPECT_EQ(throw_against({-15, 0}), "RWR at 17");
}

TEST(Rollouts, OfRunsGiveTheBallToTheFilmedRunnerOnTheFilmedSideOrItsMirror) {
  for (const synthetic::Script& script : {TossRight(), BuckSweep()}) {
    const Play play = Label(script);
    for (const double side : {1, -1}) {
      const auto as_filmed = [&](const Rollout& rollout) {
        return rollout.outcome == Outcome::kRush && rollout.carrier == script.carrier &&
               side * PathOf(rollout, script.carrier).back().x > 2;
      };
      const RushPlay eight = side > 0 ? InRush(play) : Mirrored(InRush(play));
      EXPECT_GE(
          std::ranges::count_if(RollOutAgainstEachDefense(eight, LearnedFrom(play)), as_filmed), 24)
          << script.carrier;
      EXPECT_GE(
          std::ranges::count_if(RollOutAgainstEachDefense(ByInstructions(eight), {}), as_filmed),
          20)
          << script.carrier;
    }
  }
}

TEST(Rollouts, GoNowhereWithoutTheLearnedSkills) {
  for (const Rollout& rollout :
       RollOutAgainstEachDefense(InRush(Label(OutRoutePass())), ShippedKnowledge())) {
    EXPECT_TRUE(rollout.stalled);
    EXPECT_EQ(rollout.outcome, Outcome::kSack);
    EXPECT_EQ(PathOf(rollout, "slot").front(), PathOf(rollout, "slot").back());
  }
}

TEST(Rollouts, RepeatForASeedAndMeetEveryDefenseInTurn) {
  const Play play = Label(TossRight());
  const learner::Knowledge knowledge = LearnedFrom(play);
  const std::vector<Rollout> rollouts = RollOutAgainstEachDefense(InRush(play), knowledge);
  EXPECT_TRUE(rollouts == RollOutAgainstEachDefense(InRush(play), knowledge));
  EXPECT_FALSE(rollouts[0] == RollOut(InRush(play), knowledge, StockRules(), 0, 2));
  EXPECT_EQ(rollouts[1].defense, "31");
  EXPECT_EQ(rollouts[7].defense, "2231");
  std::set<std::string> defenses;
  for (const Rollout& rollout : rollouts) defenses.insert(rollout.defense + rollout.defense_play);
  EXPECT_EQ(defenses.size(), 32U);
}

}  // namespace
}  // namespace filmroom::sim_bridge
