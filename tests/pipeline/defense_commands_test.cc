// The defense as a coach meets it: filters, corrections, explanations and simulations.

#include <algorithm>

#include "tests/support/command_line.h"

namespace filmroom {
namespace {

class DefenseCommands : public ProgramTest {
 protected:
  void SetUp() override {
    WriteTable("in/man.csv", PassAgainstCover1(), "man");
    WriteTable("in/zone.csv", PassAgainstCover3(), "zone");
    WriteTable("in/toss.csv", TossRight(), "toss");
    ASSERT_EQ(Filmroom("run in -o lib"), 0) << err;
  }

  std::vector<std::string> Listed(const std::string& filters) {
    EXPECT_EQ(Filmroom("export lib --csv listed " + filters), 0) << err;
    std::vector<std::string> plays;
    for (const char* play : {"man", "toss", "zone"}) {
      if (Slurp(scratch / "listed/plays.csv").find(std::string("\n") + play + ",") !=
          std::string::npos)
        plays.emplace_back(play);
    }
    return plays;
  }
};

TEST_F(DefenseCommands, EachFactIsAColumnAndAFilter) {
  EXPECT_THAT(Slurp(scratch / "lib/tables/plays.csv"),
              AllOf(HasSubstr(",players,front_alignment,techniques,shell,corners,blitz,coverage\n"),
                    HasSubstr(",one_high,press,0,cover_1\n")));
  EXPECT_THAT(Slurp(scratch / "lib/tables/players.csv"), HasSubstr(",deep_third,left\n"));
  EXPECT_THAT(Listed("--coverage man"), ElementsAre("man"));
  EXPECT_THAT(Listed("--coverage cover_3,cover_2"), ElementsAre("zone"));
  EXPECT_THAT(Listed("--shell two_high"), ElementsAre("toss"));
  EXPECT_THAT(Listed("--blitz no --corners off"), ElementsAre("zone"));
  EXPECT_THAT(Listed("--job gap"), ElementsAre("toss"));
  EXPECT_THAT(Listed("--technique 0"), IsEmpty());
  EXPECT_EQ(Filmroom("list lib --coverage cover_9"), 2);
}

TEST_F(DefenseCommands, JobsFollowACorrectedCoverageAndACorrectedJobStands) {
  ASSERT_EQ(Filmroom("correct lib zone coverage cover_2"), 0) << err;
  EXPECT_THAT(Listed("--job deep_half --coverage cover_2"), ElementsAre("zone"));
  ASSERT_EQ(Filmroom("undo lib zone"), 0);
  EXPECT_THAT(Listed("--job deep_half"), IsEmpty());

  ASSERT_EQ(Filmroom("correct lib man job man --player MLB --with RB"), 0) << err;
  ASSERT_EQ(Filmroom("explain lib man MLB"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("(man-covered"), HasSubstr("His job is man: RB, in cover_1."),
                         HasSubstr("taught by play man")));
  for (const char* edit : {"front bear", "box 9", "shell zero_high", "corners mixed", "blitz yes",
                           "technique 0 --player RDT"})
    ASSERT_EQ(Filmroom(std::string("correct lib man ") + edit), 0) << err;
  EXPECT_THAT(Listed("--defensive-front bear --box 9 --shell zero_high --corners mixed --blitz yes "
                     "--technique 0"),
              ElementsAre("man"));

  EXPECT_EQ(Filmroom("correct lib man job spy --player QB"), 1);
  EXPECT_THAT(err, HasSubstr("only a defender"));
  EXPECT_EQ(Filmroom("correct lib man coverage tampa"), 1);
  EXPECT_THAT(err, HasSubstr("expected one of cover_0"));
}

TEST_F(DefenseCommands, AnExportPlaysAgainstTheSameDefensesAsItsLibrary) {
  const std::string stored = Slurp(scratch / "lib/tables/rollouts.csv");
  for (const std::string whose : {"filmed", "away"}) {
    ASSERT_EQ(Filmroom("simulate lib --csv a --defense " + whose), 0) << err;
    ASSERT_EQ(Filmroom("simulate lib/rush --csv b --threads 1 --defense " + whose), 0) << err;
    EXPECT_THAT(Slurp(scratch / "a/rollouts.csv"), HasSubstr(",shipped," + whose + "\n"));
    EXPECT_THAT(Slurp(scratch / "a/rollout_defense.csv"), HasSubstr("\nzone,0,FS,0,"));
    EXPECT_THAT(Slurp(scratch / "a/rollout_ball.csv"), HasSubstr("\nzone,0,0,0,-4.9\n"));
    EXPECT_TRUE(Slurp(scratch / "a/rollout_defense.csv") ==
                Slurp(scratch / "b/rollout_defense.csv"));
  }
  EXPECT_THAT(out, AllOf(HasSubstr("95% interval"), HasSubstr("cannot be told apart"),
                         HasSubstr("2 filmed calls of away")));
  ASSERT_EQ(Filmroom("export lib --csv again"), 0);
  EXPECT_EQ(Slurp(scratch / "again/rollouts.csv"), stored);
  EXPECT_EQ(Filmroom("simulate lib --defense Bears"), 1);
  EXPECT_THAT(err, HasSubstr("no team 'Bears'"));
  EXPECT_EQ(Filmroom("simulate lib/rush/plays/man.play --defense filmed"), 1);
  EXPECT_THAT(err, HasSubstr("holds no defenses"));
}

}  // namespace
}  // namespace filmroom
