// A library that grows, is searched, and survives what happens to real machines.

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "data/library/library.h"
#include "tests/support/command_line.h"
#include "tracking/synthetic/film_renderer.h"
#include "tracking/video/video_writer.h"

namespace filmroom {
namespace {

namespace fs = std::filesystem;
using synthetic::OutRoutePass;

synthetic::Script Flipped(synthetic::Script script) {
  for (auto* side : {&script.offense, &script.defense}) {
    for (synthetic::ScriptedPlayer& part : *side) {
      part.start.x *= -1;
      for (synthetic::Waypoint& waypoint : part.path) waypoint.place.x *= -1;
    }
  }
  return script;
}

class Season : public ProgramTest {
 protected:
  // Three games of four plays, numbered on from game to game.
  void SetUp() override {
    const std::array scripts = {OutRoutePass(), TossRight(), BuckSweep(), Flipped(TossRight())};
    for (int i = 0; i < 12; ++i)
      WriteTable("in/week" + std::to_string(i / 4 + 1) + "/" + std::to_string(i + 1) + ".csv",
                 scripts.at(i % 4), std::to_string(i + 1));
  }

  // All that a user can get from a library.
  std::string Outputs(const std::string& library) {
    EXPECT_EQ(Filmroom("run in -o " + library + " --runs 2"), 0) << err;
    std::string all;
    for (const char* name :
         {"tables/plays.csv", "tables/tracks.csv", "tables/rollouts.csv", "rush/playbook.skills"})
      all += Slurp(scratch / library / name);
    return all;
  }

  std::vector<std::string> Ids(const std::string& library = "lib") const {
    std::vector<std::string> ids;
    if (!library::Library::IsLibrary(scratch / library)) return ids;
    const library::Listing listing = library::Library::Open(scratch / library).List();
    EXPECT_THAT(listing.faults, IsEmpty());
    for (const Play& play : listing.plays) ids.push_back(play.id);
    return ids;
  }

  pid_t Start(const std::string& arguments) const {
    const std::string command = "cd '" + (scratch / "").string() +
                                "' && exec '" FILMROOM_PROGRAM "' " + arguments +
                                " >/dev/null 2>&1";
    const pid_t child = fork();
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    return child;
  }

  static bool HasEnded(pid_t child) {
    siginfo_t ending{};
    waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT);
    return ending.si_pid != 0;
  }

  static int Finish(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
  }
};

TEST_F(Season, ReadsOnlyWhatIsNewAndEndsAsIfReadAtOnce) {
  ASSERT_EQ(Filmroom("run in/week3 -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  EXPECT_THAT(out, AllOf(HasSubstr("already had 4 inputs"), HasSubstr("Read 8 of 8")));
  EXPECT_TRUE(Outputs("lib") == Outputs("once"));

  WriteTable("in/week1/1.csv", TossRight(), "41");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  EXPECT_THAT(out, HasSubstr("Read 1 of 1"));
  EXPECT_THAT(Ids(), AllOf(Contains("41"), Not(Contains("1"))));
  ASSERT_EQ(Filmroom("ingest in -o lib --field ncaa"), 0);
  EXPECT_THAT(out, HasSubstr("Read 12 of 12"));
}

TEST_F(Season, FollowsFilmThatMovesWithoutReadingItAgain) {
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  ASSERT_EQ(Filmroom("games lib week1 --name home=Eagles"), 0) << err;
  fs::rename(scratch / "in", scratch / "disk");
  fs::rename(scratch / "disk/week1/1.csv", scratch / "disk/week1/one.csv");
  ASSERT_EQ(Filmroom("ingest disk -o lib"), 0);
  EXPECT_EQ(out, "The library already had 12 inputs.\n");
  ASSERT_EQ(Filmroom("show lib 1"), 0);
  EXPECT_THAT(out, AllOf(HasSubstr("disk/week1/one.csv"), HasSubstr("Eagles"),
                         HasSubstr("(drop-back-pass QB")));
}

TEST_F(Season, InShardsAtOnceEqualsOneProcess) {
  const std::array shards = {Start("ingest in -o lib --shard 1/2"),
                             Start("ingest in -o lib --shard 2/2"),
                             Start("ingest in/week1 -o lib")};
  for (const pid_t shard : shards) EXPECT_EQ(Finish(shard), 0);
  EXPECT_EQ(Ids().size(), 12U);
  EXPECT_TRUE(Outputs("lib") == Outputs("once"));
  EXPECT_EQ(Filmroom("ingest in -o lib --shard 3/2"), 2);
}

TEST_F(Season, LosesNothingToFiftyKills) {
  const std::string expected = Outputs("once");
  std::mt19937 rng(5);
  int kills = 0;
  while (kills < 50) {
    fs::remove_all(scratch / "lib");
    for (std::vector<std::string> before; before.size() < 12; ++kills) {
      const size_t wanted = std::min<size_t>(before.size() + 1 + rng() % 2, 12);
      const pid_t child = Start("run in -o lib --runs 2");
      // Once it is at work, the moment within that work is random.
      for (bool ended = HasEnded(child); Ids().size() < wanted; ended = HasEnded(child)) {
        ASSERT_FALSE(ended) << "it ended with plays left to read";
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
      }
      std::this_thread::sleep_for(
          std::chrono::microseconds(rng() % (wanted == 12 ? 150'000 : 15'000)));
      before = Ids();
      kill(child, kills % 5 == 0 ? SIGINT : SIGKILL);
      Finish(child);
      ASSERT_THAT(Ids(), testing::IsSupersetOf(before));
      before = Ids();
    }
    ASSERT_TRUE(Outputs("lib") == expected) << kills;
  }
}

TEST_F(Season, StopsAtAFailedWriteWithNothingLostAndResumes) {
  ASSERT_EQ(Filmroom("ingest in/week1 -o lib"), 0);
  EXPECT_EQ(Filmroom("ingest in -o lib", "trap '' XFSZ; ulimit -f 20;"), 1);
  EXPECT_THAT(err, HasSubstr(".h5: cannot be written"));
  EXPECT_EQ(Ids().size(), 4U);
  EXPECT_TRUE(Outputs("lib") == Outputs("once"));
}

TEST_F(Season, NamesADamagedPlayAndReadsItAgain) {
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  fs::resize_file(scratch / "lib/plays/2.h5", 900);
  EXPECT_EQ(Filmroom("list lib"), 1);
  EXPECT_THAT(err,
              AllOf(HasSubstr("2.h5: this library file is damaged"), HasSubstr("11 of 11 plays")));
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  EXPECT_THAT(out, HasSubstr("Read 1 of 1"));
  EXPECT_EQ(Ids().size(), 12U);
}

TEST_F(Season, LeavesALaterLibraryUntouched) {
  fs::copy(FILMROOM_SOURCE "/tests/data/library/samples/later_format", scratch / "lib");
  for (const char* command :
       {"run in -o lib", "list lib", "remove lib --type run", "ingest in -o lib --slurm"}) {
    EXPECT_EQ(Filmroom(command), 1);
    EXPECT_THAT(err, HasSubstr("upgrade"));
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "lib"), {}), 1);
}

TEST_F(Season, FiltersEveryCommandAndFindsMirroredPlays) {
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  ASSERT_EQ(Filmroom("list lib --game week2 --game WEEK3 --type pass --route out"), 0) << err;
  EXPECT_THAT(err, HasSubstr("2 of 12 plays"));
  ASSERT_EQ(Filmroom("similar lib 2 --game week1 --count 1"), 0) << err;
  EXPECT_THAT(out, testing::ContainsRegex("\n4 .*mirrored"));
  for (const std::string command : {"learn lib", "simulate lib", "export lib --csv t"}) {
    ASSERT_EQ(Filmroom(command + " --type pass"), 0) << err;
    EXPECT_THAT(out, HasSubstr(" 3 plays"));
  }
  ASSERT_EQ(Filmroom("report lib --game week1"), 0);
  EXPECT_THAT(Slurp(scratch / "lib/report/index.html"),
              AllOf(HasSubstr("week1, play 4"), Not(HasSubstr("week2"))));
  EXPECT_EQ(Filmroom("remove lib"), 2);
  EXPECT_EQ(Filmroom("remove lib --game week9"), 1);
  ASSERT_EQ(Filmroom("remove lib --game week1 --type run"), 0);
  EXPECT_EQ(Ids().size(), 9U);
}

TEST_F(Season, FillsInASheetAndKeepsWhatTheCoachTyped) {
  scratch.Write("in/week1/PlaylistData.csv",
                "PLAY #,ODK,DN,DIST,GN/LS,OFF FORM,OFF PLAY,NOTE\n1,O,1,10,29,,,=1+1\n2,O,2,x,,I "
                "RT,28 TOSS,\n4,O,,,,,,\n9,K,,,,,,\n");
  ASSERT_EQ(Filmroom("run in -o lib"), 0) << err;
  EXPECT_THAT(err,
              AllOf(HasSubstr("week1: clips with no row: 3"), HasSubstr("rows with no clip: 9"),
                    HasSubstr("DIST cannot be read: 2 ('x')")));
  const std::string sheet = Slurp(scratch / "lib/sheets/week1.csv");
  EXPECT_THAT(
      sheet,
      HasSubstr(
          "\n1,O,1,10,29,\"GUN TRIPS RIGHT, 1X3\",,'=1+1,M,-35,Pass,Complete,R,R,,SHORT RIGHT,"));
  EXPECT_THAT(sheet, testing::ContainsRegex("\n4,O,,,[0-9]+,I LT,TOSS,,M,-35,Run,Rush,L,L,D,"));
  EXPECT_THAT(sheet, AllOf(HasSubstr("\n9,K,,,,,,,,,"), HasSubstr("\n3,O,")));
  EXPECT_TRUE(fs::exists(scratch / "lib/sheets/week2.xlsx"));
  ASSERT_EQ(Filmroom("games lib week1 --flip-odk"), 0);
  ASSERT_EQ(Filmroom("games lib"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("away, flipped"), HasSubstr("week3")));

  fs::rename(scratch / "in/week1/PlaylistData.csv", scratch / "in/week1/week1.csv");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0);
  EXPECT_THAT(err, Not(HasSubstr("PlaylistData")));
  EXPECT_EQ(Filmroom("export lib --sheets in/week1"), 1);
  EXPECT_THAT(err, HasSubstr("the library has read this file"));
}

TEST_F(Season, TakesUpAnInterruptedGameFileAfterItsLastStoredPlay) {
  tracking::VideoWriter writer(scratch / "game.mp4", {960, 540}, 10);
  synthetic::PlaySetup setup = OwnThirtyFive();
  for (const synthetic::Script& script : {TossRight(), OutRoutePass()}) {
    setup.scrimmage.spot.x += 6;
    const synthetic::FilmRenderer film(SimulatePlay(script, setup));
    for (int tick = 5; tick < 32; ++tick) writer.Write(film.PictureAt(tick / 10.0));
    for (int tick = 0; tick < 3; ++tick) writer.Write(cv::Mat3b(540, 960, cv::Vec3b(160, 20, 20)));
  }
  writer.Finish();
  ASSERT_EQ(Filmroom("ingest game.mp4 -o lib --field nfl"), 0) << err;
  const std::vector<std::string> ids = Ids();
  ASSERT_EQ(ids.size(), 2U);
  const library::Library library = library::Library::Open(scratch / "lib");
  const Play second = library.Load(ids[1]);
  library.Remove(ids[1]);
  fs::remove_all(scratch / "lib/inputs");
  ASSERT_EQ(Filmroom("ingest game.mp4 -o lib --field nfl"), 0) << err;
  EXPECT_THAT(out, testing::ContainsRegex("(1 play ok, 0|0 plays ok, 1) to review"));
  EXPECT_EQ(Ids(), ids);
  EXPECT_TRUE(library.Load(ids[1]) == second);
}

}  // namespace
}  // namespace filmroom
