#include "sim_bridge/coaching.h"

#include <algorithm>
#include <set>

#include "learner/skills/notation.h"
#include "pipeline/playbook.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

using synthetic::OutRoutePass;

learner::Knowledge Given() { return pipeline::GivenKnowledge(pipeline::Resources()); }

learner::Knowledge LearnedFrom(const Play& play) {
  learner::Knowledge knowledge = Given();
  for (const auto& [goal, obstacle] : LearnFromPlay(play, knowledge))
    ADD_FAILURE() << ToText(goal) << " lacks " << ToText(obstacle);
  return knowledge;
}

std::vector<Rollout> Runs(const Play& play, const learner::Knowledge& knowledge) {
  std::vector<Rollout> rollouts(16);
  for (int run = 0; run < 16; ++run)
    rollouts[run] = RollOut(MapToRush(play).value(), knowledge, run, 1);
  return rollouts;
}

const std::vector<Vec2>& PathOf(const Rollout& rollout, const std::string& player) {
  return std::ranges::find(rollout.tracks, player, &RolloutTrack::player)->path;
}

TEST(Goals, OfEveryKindAreConceptsThatExplainThemselves) {
  std::vector<Play> plays = {Label(OutRoutePass()), Label(TossRight()), Label(BuckSweep()),
                             Label(WildcatKeeper())};
  Recording sack = Perform(OutRoutePass(), OwnThirtyFive());
  sack.events = {{1.5, EventKind::kSnap}, {4.5, EventKind::kSack}};
  plays.push_back(LabelPlay(sack, LabelingKnowledge()));
  std::set<std::string> goals;
  for (const Play& play : plays) {
    LearnedFrom(play);
    for (const PlayerChart& player : play.chart.players) goals.insert(player.goal.name);
  }
  EXPECT_THAT(goals, UnorderedElementsAre("", "pass-thrown", "pocket-held", "handoff-made",
                                          "toss-made", "carry-made", "rush-completed", "route-run",
                                          "reception-completed", "pass-protected", "run-blocked",
                                          "pulled-and-led"));
}

TEST(Skills, AreHierarchicalAndNotLearnedTwice) {
  const Play play = Label(OutRoutePass());
  learner::Knowledge knowledge = LearnedFrom(play);
  EXPECT_THAT(ToText(knowledge), HasSubstr(":subgoals ((route-run ?receiver ?stem ?yards ?break)"));
  LearnFromPlay(play, knowledge);
  EXPECT_TRUE(knowledge == LearnedFrom(play));
}

TEST(Mapping, DropsTheTacklesOfAPassAndKeepsItsTarget) {
  const RushPlay mapped = MapToRush(Label(OutRoutePass())).value();
  std::set<std::string> roles;
  for (const RushPlayer& player : mapped.players) roles.insert(player.starter.role);
  EXPECT_EQ(roles.size(), 8U);
  EXPECT_THAT(roles,
              testing::IsSubsetOf({"QB", "RB", "FB", "LG", "C", "RG", "LWR", "RWR", "LTE", "RTE"}));
  EXPECT_THAT(ToText(mapped), AllOf(HasSubstr("; LT is left out"), HasSubstr("; RT is left out")));
  const auto target = std::ranges::find(mapped.players, "slot", &RushPlayer::filmed_player);
  ASSERT_NE(target, mapped.players.end());
  EXPECT_EQ(mapped.players.front().goal.arguments.back(), target->starter.role);
}

TEST(Mapping, KeepsPullersAndSkipsKicks) {
  EXPECT_THAT(ToText(MapToRush(Label(BuckSweep())).value()),
              AllOf(HasSubstr(":filmed-as LG "), HasSubstr(":filmed-as RG ")));
  EXPECT_FALSE(MapToRush(Label(Punt())).has_value());
}

TEST(Rollouts, OfAnOutRouteBreakOutAtItsDepthAndAreOftenCaught) {
  const Play play = Label(OutRoutePass());
  int completions = 0;
  for (const Rollout& rollout : Runs(play, LearnedFrom(play))) {
    if (rollout.outcome == Outcome::kSack) continue;
    completions += rollout.outcome == Outcome::kComplete && rollout.carrier == "slot" ? 1 : 0;
    const std::vector<Vec2>& path = PathOf(rollout, "slot");
    const auto turn = std::ranges::find_if(path, [](Vec2 at) { return at.x > 11; });
    ASSERT_NE(turn, path.end());
    EXPECT_NEAR(turn->y, 11, 3.5);
  }
  EXPECT_GE(completions, 4);
  EXPECT_LT(completions, 16);
}

TEST(Rollouts, OfRunsGiveTheBallToTheFilmedRunnerOnTheFilmedSide) {
  for (const synthetic::Script& script : {TossRight(), BuckSweep()}) {
    const Play play = Label(script);
    const auto as_filmed = [&](const Rollout& rollout) {
      return rollout.outcome == Outcome::kRush && rollout.carrier == script.carrier &&
             PathOf(rollout, script.carrier).back().x > 2;
    };
    EXPECT_GE(std::ranges::count_if(Runs(play, LearnedFrom(play)), as_filmed), 12)
        << script.carrier;
  }
}

TEST(Rollouts, GoNowhereWithoutTheLearnedSkills) {
  for (const Rollout& rollout : Runs(Label(OutRoutePass()), Given())) {
    EXPECT_EQ(rollout.outcome, Outcome::kSack);
    EXPECT_EQ(PathOf(rollout, "slot").front(), PathOf(rollout, "slot").back());
  }
}

TEST(Rollouts, RepeatForASeedAndTakeTheFormationsInTurn) {
  const Play play = Label(TossRight());
  const learner::Knowledge knowledge = LearnedFrom(play);
  const std::vector<Rollout> rollouts = Runs(play, knowledge);
  EXPECT_TRUE(rollouts == Runs(play, knowledge));
  EXPECT_FALSE(rollouts[0] == RollOut(*MapToRush(play), knowledge, 0, 2));
  EXPECT_EQ(rollouts[1].defense, "31");
  EXPECT_EQ(rollouts[7].defense, "2231");
}

}  // namespace
}  // namespace filmroom::sim_bridge
