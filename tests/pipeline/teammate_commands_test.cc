#include <fmt/core.h>

#include <gmock/gmock.h>

#include "pipeline/batch/teammates.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/command_line.h"
#include "tests/support/learned_plays.h"

namespace filmroom {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class TeammateCommands : public ProgramTest {
 protected:
  void SetUp() override {
    WriteTable("toss.csv", TossRight(), "1");
    WriteTable("sweep.csv", BuckSweep(), "2");
    ASSERT_EQ(Filmroom("run toss.csv sweep.csv -o lib"), 0) << err;
  }

  std::string Simulated(const std::string& arguments) {
    EXPECT_EQ(Filmroom("simulate --csv runs " + arguments), 0) << err;
    return Slurp(scratch / "runs/rollout_tracks.csv");
  }

  // Reads a figure that the last command printed, on any line but its first.
  double Figure(const std::string& name) const {
    return std::stod(out.substr(out.find("\n" + name + " ") + name.size() + 1));
  }
};

TEST_F(TeammateCommands, ATrainedDefenseIsFieldedAlikeFromTheLibraryAndItsExport) {
  ASSERT_EQ(Filmroom("teammate train lib eagles --role defense"), 0) << err;
  ASSERT_EQ(Filmroom("export lib --rush book --csv before"), 0) << err;
  const std::string fielded = Simulated("lib --teammate eagles");
  EXPECT_EQ(Simulated("book --teammate eagles --threads 1"), fielded);
  EXPECT_NE(Simulated("book"), fielded);
  ASSERT_EQ(Filmroom("export lib --csv after"), 0);
  EXPECT_EQ(Slurp(scratch / "after/rollouts.csv"), Slurp(scratch / "before/rollouts.csv"));
  EXPECT_EQ(Filmroom("simulate lib --teammate nobody"), 1);
  EXPECT_THAT(err, HasSubstr("no teammate called 'nobody'"));
}

TEST_F(TeammateCommands, CasesAreAddedRankedSharedAndCleared) {
  ASSERT_EQ(Filmroom("teammate train lib back --role RB --play 1"), 0) << err;
  EXPECT_EQ(Filmroom("teammate train lib back --role RB --play 2"), 1);
  EXPECT_THAT(err, HasSubstr("--add"));
  ASSERT_EQ(Filmroom("teammate train lib back --role back --play 2 --add"), 0) << err;
  for (const std::string play : {"1", "2"}) {
    ASSERT_EQ(Filmroom(fmt::format("teammate rank lib back {0} {0}00", play)), 0) << err;
    ASSERT_EQ(Filmroom("teammate list lib back"), 0);
    EXPECT_THAT(out, StartsWith(play + " "));
  }
  ASSERT_EQ(Filmroom("teammate share lib back heir"), 0) << err;
  ASSERT_EQ(Filmroom("teammate clear lib back"), 0);
  ASSERT_EQ(Filmroom("teammate list lib"), 0);
  EXPECT_THAT(out, testing::ContainsRegex("back: grid engine, 0 cases.*heir: grid engine, [1-9]"));
  ASSERT_EQ(Filmroom("teammate remove lib heir"), 0);
  EXPECT_EQ(Filmroom("teammate clear lib heir"), 1);
}

TEST_F(TeammateCommands, TheCountOfNeighborsIsTakenInEitherSpelling) {
  EXPECT_EQ(Filmroom("teammate train lib american --role RB --neighbors 4"), 0) << err;
  EXPECT_EQ(Filmroom("teammate train lib british --role RB --neighbours 4"), 0) << err;
}

TEST_F(TeammateCommands, EvaluationRefusesToTestOnATrainingPlay) {
  EXPECT_EQ(Filmroom("teammate evaluate lib lib"), 1);
  EXPECT_THAT(err, HasSubstr("in both libraries"));
}

TEST_F(TeammateCommands, PredictAnUnseenTossOnlyIfTrainedOnOutsideRuns) {
  // This toss goes to the other side, from a deeper alignment, and turns upfield sooner.
  synthetic::Script toss_left = TossRight();
  PlayerOf(toss_left, "TB") = {
      "TB", {0, -8}, {{1.5, {5, -7}}, {2.7, {10.5, -1}}, {3.8, {12, 5.5}}}};
  for (std::vector<synthetic::ScriptedPlayer>* side : {&toss_left.offense, &toss_left.defense}) {
    for (synthetic::ScriptedPlayer& part : *side) {
      part.start.x = -part.start.x;
      for (synthetic::Waypoint& waypoint : part.path) waypoint.place.x = -waypoint.place.x;
    }
  }
  WriteTable("unseen.csv", toss_left, "3");
  WriteTable("power.csv", UnbalancedPower(), "4");
  WriteTable("dive.csv", FlexboneDive(), "5");
  ASSERT_EQ(Filmroom("ingest unseen.csv -o unseen"), 0) << err;
  ASSERT_EQ(Filmroom("ingest power.csv dive.csv -o inside"), 0) << err;

  ASSERT_EQ(Filmroom("teammate evaluate lib unseen --role RB"), 0) << err;
  const double error_yd = Figure("error_yd");
  EXPECT_GT(error_yd, 0.5) << "the test play is too like a training play";
  EXPECT_LT(error_yd, Figure("constant_velocity_error_yd") / 2);
  EXPECT_GT(Figure("extrapolation_f1"), 0.5);

  ASSERT_EQ(Filmroom("teammate evaluate inside unseen --role RB"), 0) << err;
  EXPECT_GT(Figure("error_yd"), 2 * error_yd);
}

TEST_F(TeammateCommands, TheStudyIsTheSameAtAnyThreadCount) {
  ASSERT_EQ(Filmroom("teammate study lib --plays 32 --threads 1"), 0) << err;
  const std::string alone = out;
  ASSERT_EQ(Filmroom("teammate study lib --plays 32 --threads 3"), 0);
  EXPECT_EQ(out, alone);
  EXPECT_THAT(out, StartsWith("plays 32\n"));
}

// Both samples were trained on a free safety who drops five yards in the first two and a half
// seconds. Against a toss, Rush's own safety does not.
TEST_F(TeammateCommands, TheStoredSamplesOfFormatOneDropDeepAsTheyWereTrainedTo) {
  std::filesystem::copy(FILMROOM_SOURCE "/tests/data/library/samples/format_1/teammates",
                        scratch / "lib/teammates");
  const library::Library library = library::Library::Open(scratch / "lib");
  Recording recording = SimulatePlay(TossRight(), OwnThirtyFive());
  recording.events = {{2.2, EventKind::kPitch}};
  const Play toss{LabelPlay(recording, ShippedModels())};
  const learner::Knowledge knowledge = LearnedFrom(toss);
  const auto drop_yd = [&](const sim_bridge::Lineup& lineup) {
    const Rollout rollout = RollOut(InRush(toss), knowledge, StockRules(), {}, lineup);
    const std::vector<Vec2>& path = PathOf(rollout, "S1");
    return path.at(30).y - path.front().y;
  };
  sim_bridge::Substitutes substitutes(
      [&](const std::string& name) { return pipeline::LoadTeammate(library, name); }, knowledge);
  substitutes.AddTeammate("grid");
  EXPECT_LT(drop_yd({}), 1);
  EXPECT_GT(drop_yd(std::cref(substitutes)), 2);

  // The sight sample does not sustain the drop in Rush, so only its first stride is checked.
  const sim_bridge::Teammate sight = pipeline::LoadTeammate(library, "sight");
  const sim_bridge::History snap = std::span(toss.percepts).first(1);
  const auto& players = snap.front().players;
  const auto depth = [](const PlayerPercept& player) { return player.position.y; };
  const auto safety =
      static_cast<int>(std::ranges::max_element(players, {}, depth) - players.begin());
  const auto match = std::get<cases::SightCaseBase>(sight.cases)
                         .Retrieve(sim_bridge::SensoryInputOf(snap, safety));
  ASSERT_TRUE(match);
  EXPECT_EQ(sim_bridge::ParseSightAction(match->found->action, snap, safety).value().stride,
            Heading::kN);
  EXPECT_NE(Simulated("lib --teammate sight"), Simulated("lib"));
}

}  // namespace
}  // namespace filmroom
