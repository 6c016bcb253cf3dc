// No command harms a file of the user's, and a library keeps its settings.

#include "data/library/library.h"
#include "tests/support/command_line.h"

namespace filmroom {
namespace {

class UsersFiles : public ProgramTest {
 protected:
  void SetUp() override {
    WriteTable("week1/a.csv", TossRight(), "1");
    WriteTable("week1/b.csv", BuckSweep(), "2");
    ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  }

  void ExpectKept(const std::string& name, const std::string& command) {
    const std::string before = Slurp(scratch / name);
    EXPECT_EQ(Filmroom(command), 1) << command;
    EXPECT_THAT(err, AllOf(HasSubstr(name), HasSubstr("--force")));
    EXPECT_EQ(Slurp(scratch / name), before);
  }

  std::string Exported(const std::string& table) {
    EXPECT_EQ(Filmroom("export lib --csv tables"), 0) << err;
    return Slurp(scratch / "tables" / table);
  }
};

TEST_F(UsersFiles, AreReplacedOnlyByForce) {
  ASSERT_EQ(Filmroom("run week1 -o lib --runs 1"), 0) << err;
  for (const auto& [name, command] :
       {std::pair<std::string, std::string>("a.html", "cards lib a.html"),
        {"a.mp4", "cut-up lib a.mp4"},
        {"b.mp4", "render b.mp4"},
        {"t/plays.csv", "export lib --csv t"},
        {"s/week1.xlsx", "export lib --sheets s"},
        {"r/plays.txt", "export lib --rush r"},
        {"u/rollouts.csv", "simulate lib --csv u"},
        {"lib/report/index.html", "report lib"}}) {
    scratch.Write(name, "the coach's own");
    ExpectKept(name, command);
  }
  EXPECT_FALSE(exists(scratch / "t/players.csv"));
  const std::string all = "export lib --csv t --sheets s --rush r";
  EXPECT_EQ(Filmroom(all + " --force"), 0) << err;
  EXPECT_EQ(Filmroom(all), 0) << err;
  EXPECT_EQ(Filmroom("cards lib a.html --force"), 0) << err;
  EXPECT_EQ(Filmroom("cards lib a.html"), 0) << err;
}

TEST_F(UsersFiles, IncludeAnExportThatALibraryHasRead) {
  Exported("tracks.csv");
  ASSERT_EQ(Filmroom("ingest tables -o other"), 0) << err;
  ExpectKept("tables/tracks.csv", "export other --csv tables");
  std::filesystem::create_symlink("week1/a.csv", scratch / "link.html");
  ExpectKept("link.html", "cards lib link.html");
  EXPECT_THAT(err, HasSubstr("has read this file"));
}

TEST_F(UsersFiles, IncludeAnExportedSheetOnceItIsEditedWhichDisplacesNoStaffsSheet) {
  scratch.Write("week1/staff.csv", "PLAY #,ODK,OFF FORM\n1,O,ACE\n");
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("export lib --sheets week1"), 0) << err;
  scratch.Write("week1/staff.csv", "PLAY #,ODK,OFF FORM\n1,O,TREY\n");
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  EXPECT_THAT(err, HasSubstr("a sheet that this library exported"));

  scratch.Write("week1/week1.csv", Slurp(scratch / "week1/week1.csv") + "9,K\n");
  ExpectKept("week1/week1.csv", "export lib --sheets week1");
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  EXPECT_THAT(Exported("plays.csv"), AllOf(HasSubstr("TREY"), Not(HasSubstr("ACE"))));
}

TEST_F(UsersFiles, AreNotRemovedByABlankFilter) {
  for (const char* filter : {"--formation ''", "--formation ' '", "--type run --route ''"})
    EXPECT_NE(Filmroom(std::string("remove lib ") + filter), 0) << filter;
  EXPECT_EQ(library::Library::Open(scratch / "lib").List().plays.size(), 2U);
}

TEST_F(UsersFiles, IncludeStandardOutputWhoseFailureIsReported) {
  const std::string command =
      "'" FILMROOM_PROGRAM "' list '" + (scratch / "lib").string() + "' >/dev/full 2>/dev/null";
  const int status = std::system(command.c_str());
  EXPECT_EQ(WEXITSTATUS(status), 1);
}

TEST_F(UsersFiles, CorrectionsStayWithTheirPlayWhenAnotherTakesItsId) {
  ASSERT_EQ(Filmroom("correct lib 1 gain 57"), 0) << err;
  ASSERT_EQ(Filmroom("remove lib --play 1"), 0) << err;
  WriteTable("week2/a.csv", synthetic::OutRoutePass(), "1");
  ASSERT_EQ(Filmroom("ingest week2 -o lib"), 0) << err;
  EXPECT_THAT(Exported("plays.csv"), Not(HasSubstr(",57,")));
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  EXPECT_THAT(Exported("plays.csv"), HasSubstr(",57,"));
}

TEST_F(UsersFiles, ResourcesAreRememberedForACorrection) {
  scratch.Write("own/knowledge/mine.concepts", "");
  ASSERT_EQ(Filmroom("learn lib --resources own"), 0) << err;
  std::filesystem::rename(scratch / "own", scratch / "moved");
  EXPECT_EQ(Filmroom("correct lib 1 gain 5"), 1);
  EXPECT_THAT(err, HasSubstr("folder of resources, which is gone"));

  scratch.Write("own/knowledge/mine.concepts", "((my-own-concept ?p) :percepts ((player ?p)))");
  ASSERT_EQ(Filmroom("correct lib 1 gain 5"), 0) << err;
  EXPECT_THAT(library::Library::Open(scratch / "lib").LoadSkills().value().text,
              HasSubstr("my-own-concept"));
}

TEST_F(UsersFiles, RolloutsSayWhatTheyWereMadeWith) {
  ASSERT_EQ(Filmroom("run week1 -o lib --runs 1"), 0) << err;
  scratch.Write("own/rush/traits.rush",
                Slurp(FILMROOM_SOURCE "/sim_bridge/rush/data/traits.rush") + "\n");
  ASSERT_EQ(Filmroom("simulate lib --play 2 --seed 7 --instructions --resources own"), 0) << err;
  EXPECT_THAT(Exported("rollouts.csv"), AllOf(HasSubstr(",1,shipped,"), HasSubstr(",7,own-")));
  EXPECT_THAT(err,
              AllOf(HasSubstr("not all made alike"), HasSubstr("filmed-instructions, seed 7")));
  ASSERT_EQ(Filmroom("report lib"), 0) << err;
  EXPECT_THAT(Slurp(scratch / "lib/report/index.html"), HasSubstr("seed 7"));
}

TEST_F(UsersFiles, SlurmIsAskedForTheThreadsCpus) {
  scratch.Write("bin/sbatch", "#!/bin/sh\necho \"$@\" >>asked\necho 7\n");
  permissions(scratch / "bin/sbatch", std::filesystem::perms::owner_all);
  ASSERT_EQ(Filmroom("ingest week1 -o lib --slurm --threads 6",
                     "PATH='" + (scratch / "bin").string() + "':$PATH; "),
            0)
      << err;
  EXPECT_THAT(Slurp(scratch / "asked"),
              testing::ContainsRegex("cpus-per-task=6.*\n.*cpus-per-task=6"));
}

}  // namespace
}  // namespace filmroom
