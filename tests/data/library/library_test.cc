#include "data/library/library.h"

#include <thread>

#include "data/library/hdf5_file.h"
#include "data/library/origins.h"
#include "data/library/records.h"
#include "tests/data/library/sample.h"
#include "tests/support/fixtures.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> Ids(const Library& library) {
  std::vector<std::string> ids;
  for (const Play& play : library.List().plays) ids.push_back(play.id);
  return ids;
}

StoredPlay Blank(const std::string& id, const std::string& source = "") {
  return {Play{{id}, source}};
}

class LibraryTest : public testing::Test {
 protected:
  Scratch scratch;
  Library library = Library::OpenOrCreate(scratch / "lib");
};

TEST_F(LibraryTest, GivesBackEverythingThatWasStored) {
  library.Store({SamplePlay()});
  library.StoreRollouts("Sample/1", "basis", SampleRollouts());
  EXPECT_TRUE(library.Load("Sample/1") == SamplePlay());
  EXPECT_TRUE(library.LoadRollouts("Sample/1", "basis") == SampleRollouts());
}

TEST_F(LibraryTest, GivesBackAClipsLook) {
  Play play = SamplePlay();
  play.appearance = {
      "cfl", {1, 2, 3}, {{1, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}}, {0}}, true, "help"};
  library.Store({play});
  EXPECT_TRUE(library.Load(play.id) == play);
}

TEST_F(LibraryTest, OpensFormatOneWhole) {
  fs::copy(FILMROOM_SOURCE "/tests/data/library/samples/format_1", scratch / "old",
           fs::copy_options::recursive);
  const Library old = Library::Open(scratch / "old");
  EXPECT_THAT(Ids(old), ElementsAre("Sample/1"));
  EXPECT_TRUE(old.Load("Sample/1") == SamplePlay());
  EXPECT_TRUE(old.LoadRollouts("Sample/1", "basis") == SampleRollouts());
  EXPECT_EQ(old.LoadSkills(), StoredSkills{std::string(kSampleSkills)});
  std::vector<std::string> faults;
  EXPECT_TRUE(LoadSheets(old, faults) ==
              std::vector({Sheet{"/season/week1/sheet.csv", {"PLAY #", "ODK"}, {{"1", "O"}}}}));
  EXPECT_TRUE(LoadGameNotes(old, faults) ==
              std::vector({GameNotes{"/season/week1", {{"home", "Eagles"}}, true}}));
  EXPECT_THAT(LoadReceipts(old).at(0).play_ids, ElementsAre("1"));
}

TEST_F(LibraryTest, ListsReplacementsAndRemovalsInOrderOfId) {
  for (const char* id : {"b", "a", "c"}) library.Store(Blank(id));
  EXPECT_THAT(Ids(library), ElementsAre("a", "b", "c"));
  library.Store(Blank("a", "again"));
  library.Remove("b");
  EXPECT_THAT(Ids(library), ElementsAre("a", "c"));
  EXPECT_EQ(library.List().plays.front().source, "again");
}

TEST_F(LibraryTest, ListsOriginsAsThePlaysChange) {
  const auto sources = [&] {
    std::string text;
    for (const PlayOrigin& play : ListOrigins(library)) text += play.source;
    return text;
  };
  for (int i = 10; i < 50; ++i) library.Store(Blank(std::to_string(i), "a"));
  EXPECT_EQ(sources(), std::string(40, 'a'));
  library.Store(Blank("10", "again"));
  library.Store(Blank("50", "new"));
  library.Remove("11");
  fs::copy(library.FileOf(kPlays, "12"), library.FileOf(kPlays, "backup"));
  scratch.Write("lib/plays/13.h5", "damaged");
  EXPECT_EQ(sources(), "again" + std::string(37, 'a') + "new");
}

TEST_F(LibraryTest, ListsUnchangedPlaysFromTheIndexAlone) {
  library.Store(Blank("a", "from the play"));
  library.List();
  Archive index = ReadArchive(scratch / "lib/index.h5");
  index["plays"]["source"] = Texts{"from the index"};
  WriteArchive(scratch / "lib/index.h5", index);
  EXPECT_EQ(library.List().plays.at(0).source, "from the index");
}

TEST_F(LibraryTest, RebuildsADamagedIndexAndIgnoresAKilledWritersFile) {
  library.Store(Blank("a"));
  scratch.Write("lib/index.h5", "junk");
  scratch.Write("lib/plays/.1-2.partial", "half a play");
  EXPECT_THAT(Ids(library), ElementsAre("a"));
  EXPECT_THAT(library.List().faults, IsEmpty());
}

TEST_F(LibraryTest, NamesADamagedPlayAndListsTheRest) {
  library.Store(Blank("a"));
  library.Store(Blank("b"));
  fs::resize_file(scratch / "lib/plays/a.h5", 700);
  EXPECT_THAT(Ids(library), ElementsAre("b"));
  EXPECT_THAT(library.List().faults, ElementsAre(AllOf(HasSubstr("a.h5"), HasSubstr("damaged"))));
}

TEST_F(LibraryTest, LosesNothingToTwoWritersAtOnce) {
  const auto write = [&](const std::string& prefix) {
    const Library own = Library::OpenOrCreate(scratch / "lib");
    for (int i = 0; i < 10; ++i) {
      own.Store(Blank(prefix + std::to_string(i)));
      own.Store(Blank("shared"));
      own.List();
    }
  };
  std::thread other(write, "a");
  write("b");
  other.join();
  EXPECT_EQ(Ids(library).size(), 21U);
}

TEST_F(LibraryTest, HidesRolloutsMadeUnderAnotherBasis) {
  library.StoreRollouts("a", "old skills", SampleRollouts());
  EXPECT_TRUE(library.LoadRollouts("a", "new skills").empty());
}

TEST_F(LibraryTest, RefusesAFolderThatIsNoLibrary) {
  EXPECT_THAT(Refusal([&] { Library::Open(scratch / "elsewhere"); }),
              HasSubstr("elsewhere: not a filmroom library"));
}

TEST_F(LibraryTest, AsksForAnUpgradeToOpenALaterFormat) {
  fs::copy(FILMROOM_SOURCE "/tests/data/library/samples/later_format", scratch / "new");
  EXPECT_THAT(Refusal([&] { Library::Open(scratch / "new"); }),
              HasSubstr("format 999 by a later filmroom"));
}

TEST_F(LibraryTest, GivesBackTheRecordingOfFilmAndOfATable) {
  library.Store(SampleWithRecording());
  EXPECT_TRUE(library.LoadStored("Sample/1") == SampleWithRecording());
}

TEST_F(LibraryTest, OpensFormatTwoWhole) {
  fs::copy(FILMROOM_SOURCE "/tests/data/library/samples/format_2", scratch / "old",
           fs::copy_options::recursive);
  EXPECT_TRUE(Library::Open(scratch / "old").LoadStored("Sample/1") == SampleWithRecording());
}

TEST_F(LibraryTest, FindsItsOwnFilmAfterItMoves) {
  for (const auto& [id, film] : {std::pair("inside", "lib/film/a.mp4"), {"outside", "b.mp4"}}) {
    StoredPlay stored = Blank(id, scratch / film);
    stored.play.origin.path = stored.play.source;
    library.Store(stored);
  }
  library.List();
  fs::rename(scratch / "lib", scratch / "moved");
  const Library moved = Library::Open(scratch / "moved");
  EXPECT_EQ(moved.Load("inside").source, scratch / "moved/film/a.mp4");
  EXPECT_EQ(moved.List().plays.at(0).origin.path, scratch / "moved/film/a.mp4");
  EXPECT_EQ(moved.Load("outside").origin.path, scratch / "b.mp4");
}

}  // namespace
}  // namespace filmroom::library
