#include <gmock/gmock.h>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "sim_bridge/rollout/rollout.h"
#include "sim_bridge/teammates/drills.h"
#include "sim_bridge/teammates/practice.h"
#include "sim_bridge/teammates/teammate_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/learned_plays.h"
#include "tests/support/scripts.h"

namespace filmroom::sim_bridge {
namespace {

using testing::HasSubstr;

class Teammates : public testing::Test {
 protected:
  // Trains a teammate on a person who plays `role`, runs one way, and pauses the recording for
  // ticks 5 to 7.
  Teammate Trained(Engine engine, const std::string& role, Heading stride) const {
    Practice practice(play, knowledge, StockRules(), {}, {.role = role});
    for (int tick = 0; tick < 20; ++tick) practice.Step({stride}, tick < 5 || tick > 7);
    Teammate teammate = NewTeammate("teammate 1", {engine});
    EXPECT_EQ(practice.Traces(engine).size(), 2U);
    Train(teammate, practice.Traces(engine));
    teammate.roles = {role};
    return teammate;
  }

  // How far a player has gone after a second and a half.
  Vec2 Moved(const std::string& role, const Lineup& lineup) const {
    const Rollout rollout = RollOut(play, knowledge, StockRules(), Matchup(), lineup);
    const auto& path = std::ranges::find(rollout.tracks, role, &RolloutTrack::role)->path;
    return path.at(15) - path.front();
  }
  Vec2 Moved(const std::string& role, const std::string& how) const {
    Substitutes substitutes({}, knowledge);
    substitutes.SetDriver(role, how);
    return Moved(role, std::cref(substitutes));
  }

  Play filmed = LabelPass(synthetic::OutRoutePass(), 2.4, 3.3);
  RushPlay play = InRush(filmed);
  learner::Knowledge knowledge = LearnedFrom(filmed);
};

TEST_F(Teammates, ImitateAPersonsDemonstrationOnEitherSide) {
  for (const Engine engine : {Engine::kGrid, Engine::kSight}) {
    for (const std::string role : {"S1", "RB"}) {
      Substitutes substitutes(
          [&](const std::string&) { return Trained(engine, role, Heading::kE); }, knowledge);
      substitutes.AddTeammate("teammate 1");
      EXPECT_GT(Moved(role, std::cref(substitutes)).x, 3) << Name(engine) << role;
      EXPECT_LT(Moved(role, Lineup()).x, 2);
    }
  }
}

TEST_F(Teammates, FallBackToTheDefaultBehaviorOnceCleared) {
  Teammate teammate = Trained(Engine::kSight, "S1", Heading::kE);
  EXPECT_EQ(teammate.size(), 17U);
  Clear(teammate);
  EXPECT_EQ(Moved("S1", [&](Down& down) { down.Drive(15, ByCases(teammate)); }),
            Moved("S1", Lineup()));
}

TEST_F(Teammates, OnDefenseStillRunDownARunner) {
  Teammate defense = NewTeammate("defense", {Engine::kGrid});
  for (int i = 0; i < Count(filmed.percepts.front().players); ++i) {
    if (filmed.percepts.front().players[i].side == Side::kDefense)
      Train(defense, {ExtractTrace(filmed.percepts, i, Engine::kGrid)});
  }
  const Play dive = Label(FlexboneDive());
  const RushPlay run = InRush(dive);
  const learner::Knowledge skills = LearnedFrom(dive);
  const Lineup fielded = [&](Down& down) {
    for (int i = 8; i < 16; ++i) down.Drive(i, ByCases(defense));
  };
  std::vector<double> gains(12);
  for (int i = 0; i < Count(gains); ++i)
    gains[i] = RollOut(run, skills, StockRules(), MatchupFor(run, i, 1), fielded).gain;
  EXPECT_LT(Median(gains), 15) << testing::PrintToString(gains);
}

TEST_F(Teammates, ADefenderCanBeDrivenByASkillOrAScript) {
  EXPECT_LT(Moved("S1", "(route-run S1 W 12 N)").x, -3);
  EXPECT_GT(Moved("S1", "(script ((9 0)) (stand))").x, 3);
  EXPECT_THAT(Refusal([&] { Moved("S1", "(no-such-goal S1)"); }), HasSubstr("no-such-goal"));
  EXPECT_THAT(Refusal([&] { Moved("S1", "(script () (fly))"); }), HasSubstr("no such action"));
  EXPECT_THAT(Refusal([&] { Moved("XY", "random"); }), HasSubstr("expected a role"));
}

TEST_F(Teammates, UseNoFeatureThatLeaksTheFuture) {
  std::vector<PerceptualState> states(filmed.percepts.begin(), filmed.percepts.begin() + 10);
  const cases::Situation situation = SituationOf(states, 3);
  const cases::SensoryInput input = SensoryInputOf(states, 3);
  for (PlayerPercept& player : states.back().players) {
    player.velocity = {9, 9};
    player.activity = {ActivityKind::kThrow, Heading::kSW};
  }
  EXPECT_EQ(SituationOf(states, 3), situation);
  EXPECT_EQ(SensoryInputOf(states, 3), input);
}

TEST_F(Teammates, ReadBackAsWrittenAndRefuseDamageByLine) {
  std::mt19937 rng(1);
  for (const Engine engine : {Engine::kGrid, Engine::kSight}) {
    const std::string text = ToText(Trained(engine, "S1", Heading::kE));
    EXPECT_EQ(ToText(ParseTeammate(text, "f")), text);
    EXPECT_THAT(Refusal([&] { ParseTeammate(text.substr(0, text.rfind("end")), "f"); }),
                HasSubstr("cut off"));
    for (int trial = 0; trial < Trials(); ++trial) {
      try {
        const Teammate mutant = ParseTeammate(Mutated(text, "0123456789 -./\ne", rng), "f");
        EXPECT_LE(mutant.size(), 20U);
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), testing::StartsWith("f:"));
      }
    }
  }
  EXPECT_THAT(Refusal([] { ParseTeammate("filmroom-teammate 2", "f"); }), HasSubstr("upgrade"));
}

TEST(ExtrapolatedStride, AnticipatesAStopAndATurn) {
  const auto strides = [](Vec2 first_move, Vec2 second_move) {
    std::vector<PerceptualState> states;
    for (const Vec2 position : {Vec2{}, first_move, first_move + second_move})
      states.push_back({.players = {{.position = position}}});
    return std::pair(LastStride(states, 0), ExtrapolatedStride(states, 0));
  };
  EXPECT_EQ(strides({0, 0.5}, {0, 0.5}), std::pair(Heading::kN, Heading::kN));
  EXPECT_EQ(strides({0, 0.2}, {0, 0.1}), std::pair(Heading::kN, Heading::kStop));
  EXPECT_EQ(strides({0, 0.5}, {0.15, 0.5}), std::pair(Heading::kN, Heading::kNE));
}

TEST(Drills, TheBallIsRecoveredOnlyByWhatWasLearned) {
  const DrillResult collector = CollectorDrill(40, 1);
  EXPECT_GE(collector.success, 0.95);
  EXPECT_EQ(collector.success_emptied, 0);
  const DrillResult explorer = ExplorerDrill(20, 1);
  EXPECT_GE(explorer.success, 0.8);
  EXPECT_LT(explorer.success_plain, explorer.success);
  EXPECT_EQ(explorer.success_emptied, 0);
}

}  // namespace
}  // namespace filmroom::sim_bridge
