#include <fmt/core.h>

#include <gmock/gmock.h>

#include "tests/support/command_line.h"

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

TEST_F(TeammateCommands, EvaluationRefusesToTestOnWhatWasWatched) {
  EXPECT_EQ(Filmroom("teammate evaluate lib lib"), 1);
  EXPECT_THAT(err, HasSubstr("in both libraries"));
  WriteTable("again.csv", TossRight(), "3");
  ASSERT_EQ(Filmroom("ingest again.csv -o other"), 0);
  ASSERT_EQ(Filmroom("teammate evaluate lib other --role RB"), 0) << err;
  const auto figure = [&](const std::string& name) {
    return std::stod(out.substr(out.find("\n" + name + " ") + name.size() + 1));
  };
  EXPECT_LT(figure("error_yd"), figure("constant_velocity_error_yd") / 4);
}

TEST_F(TeammateCommands, TheStudyIsTheSameAtAnyThreadCount) {
  ASSERT_EQ(Filmroom("teammate study lib --plays 32 --threads 1"), 0) << err;
  const std::string alone = out;
  ASSERT_EQ(Filmroom("teammate study lib --plays 32 --threads 3"), 0);
  EXPECT_EQ(out, alone);
  EXPECT_THAT(out, StartsWith("plays 32\n"));
}

TEST_F(TeammateCommands, TheStoredSamplesOfFormatOneStillPlay) {
  std::filesystem::copy(FILMROOM_SOURCE "/tests/data/library/samples/format_1/teammates",
                        scratch / "lib/teammates");
  for (const std::string name : {"grid", "sight"})
    EXPECT_NE(Simulated("lib --teammate " + name), Simulated("lib"));
}

}  // namespace
}  // namespace filmroom
