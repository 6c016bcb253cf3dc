// Playlists, the order of a cut-up, and a play's other angles.

#include <thread>

#include "data/library/hdf5_file.h"
#include "data/library/playlists.h"
#include "tests/support/served.h"
#include "tracking/video/video_reader.h"
#include "tracking/video/video_writer.h"

namespace filmroom {
namespace {

class Playlists : public ServerTest {
 protected:
  // Half a second in which one of the channels of blue, green and red is lit.
  void WriteFilmOfColor(const std::string& name, char color) const {
    constexpr int kFramesPerS = 30;
    cv::Vec3b pixel(40, 40, 40);
    pixel[static_cast<int>(kChannels.find(color))] = 220;
    std::filesystem::create_directories((scratch / name).parent_path());
    tracking::VideoWriter writer(scratch / name, {160, 90}, kFramesPerS);
    for (int i = 0; i < kFramesPerS / 2; ++i) writer.Write(cv::Mat3b(90, 160, pixel));
    writer.Finish();
  }

  // Plays 1, 2 and 3 of a game are "b", "g" and "r", each on film of that color.
  void AddColoredPlays(const std::string& other_angles = "") const {
    for (size_t i = 0; i < kChannels.size(); ++i) {
      const std::string name = "game/Wide/" + std::to_string(i + 1) + ".mp4";
      WriteFilmOfColor(name, kChannels[i]);
      Play play;
      play.id = kChannels[i];
      play.origin = {.path = scratch / name, .other_angles = other_angles, .to_s = 0.4};
      library.Store({play});
    }
  }

  static std::string ColorsIn(const std::filesystem::path& video) {
    std::string colors;
    tracking::VideoReader reader(video);
    for (auto frame = reader.Next(); frame; frame = reader.Next()) {
      const cv::Vec3b pixel = frame->picture(frame->picture.rows / 2, frame->picture.cols / 2);
      const char color = kChannels[std::ranges::max_element(pixel.val) - pixel.val];
      if (!colors.ends_with(color)) colors += color;
    }
    return colors;
  }

  std::string ColorsAt(const std::string& path) {
    return ColorsIn(scratch.Write("fetched.mp4", Fetch(path).body));
  }

  std::string Listed(const std::string& name) const {
    std::string ids;
    for (const PlaylistItem& item : LoadPlaylist(library, name).items) ids += item.play;
    return ids;
  }

  std::string ErrorOf(const std::string& route, const std::string& body) {
    return Post(route, body).value("error", "");
  }

  static constexpr std::string_view kChannels = "bgr";
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(Playlists, KeepEachPlayOnceInTheOrderOfAdding) {
  EXPECT_EQ(AddToPlaylist(library, " Red zone ", {"c", "a", "c"}), 2);
  EXPECT_EQ(AddToPlaylist(library, "RED ZONE", {"a", "b"}), 1);
  EXPECT_EQ(Listed("red zone"), "cab");
  EXPECT_EQ(LoadPlaylist(library, "red zone").name, "Red zone");
}

TEST_F(Playlists, LoseNothingWhenTwoCoachesAddAtOnce) {
  const auto add = [&](const std::string& prefix) {
    for (int i = 0; i < 10; ++i) AddToPlaylist(library, "Ours", {prefix + std::to_string(i)});
  };
  std::thread other(add, "a");
  add("b");
  other.join();
  EXPECT_EQ(LoadPlaylist(library, "Ours").items.size(), 20U);
}

TEST_F(Playlists, AreRenamedOnlyToANameThatIsFree) {
  AddToPlaylist(library, "One", {"a"});
  AddToPlaylist(library, "Two", {"b"});
  const auto rename = [&](const std::string& name, const std::string& new_name) {
    return Refusal(
        [&] { ChangePlaylist(library, name, [&](Playlist& list) { list.name = new_name; }); });
  };
  EXPECT_THAT(rename("One", "two"), HasSubstr("another is called 'two'"));
  EXPECT_THAT(rename("One", " "), HasSubstr("needs a name"));
  EXPECT_EQ(rename("One", "ONE"), "");
  EXPECT_EQ(rename("Two", "3rd & 7/8"), "");
  EXPECT_THAT(rename("Two", "Four"), HasSubstr("no playlist 'Two'"));
  std::vector<std::string> faults;
  EXPECT_THAT(LoadPlaylists(library, faults),
              ElementsAre(Playlist{"3rd & 7/8", "", {{"b"}}}, Playlist{"ONE", "", {{"a"}}}));
}

TEST_F(Playlists, RefuseWholeAChangeThatPassesALimit) {
  AddToPlaylist(library, "Ours", {"a"});
  std::vector<std::string> many(library::kMaxPlaylistPlays);
  for (size_t i = 0; i < many.size(); ++i) many[i] = std::to_string(i);
  EXPECT_THAT(Refusal([&] { AddToPlaylist(library, "Ours", many); }),
              HasSubstr("at most 500 plays, and would have 501"));
  EXPECT_THAT(Refusal([&] { AddToPlaylist(library, std::string(81, 'x'), {}); }),
              HasSubstr("at most 80 characters"));
  const auto note = [&](const std::string& text) {
    return Refusal([&] {
      ChangePlaylist(library, "Ours", [&](Playlist& list) { list.items[0].note = text; });
    });
  };
  std::string accented;
  for (int i = 0; i < 1000; ++i) accented += "é";
  EXPECT_EQ(note(accented), "");
  EXPECT_THAT(note(accented + "e"), HasSubstr("at most 1000 characters"));
  EXPECT_THAT(LoadPlaylist(library, "Ours").items, ElementsAre(PlaylistItem{"a", accented}));
}

TEST_F(Playlists, ADamagedFileIsNamedAndIsNotWrittenOver) {
  AddToPlaylist(library, "Damaged", {"a"});
  const std::filesystem::path file = library::ArchivesIn(scratch / "lib/playlists").at(0);
  scratch.Write("lib/playlists/" + file.filename().string(), "half a file");
  AddToPlaylist(library, "Sound", {"b"});
  std::vector<std::string> faults;
  EXPECT_THAT(LoadPlaylists(library, faults), ElementsAre(Playlist{"Sound", "", {{"b"}}}));
  EXPECT_THAT(faults, ElementsAre(HasSubstr(file.filename())));
  EXPECT_THAT(Refusal([&] { AddToPlaylist(library, "Damaged", {"b"}); }),
              HasSubstr(file.filename()));
}

TEST_F(Playlists, AreEditedOverHttpAndKeepAPlayThatLeavesTheLibrary) {
  AddColoredPlays();
  Start();
  EXPECT_EQ(Post("playlist/add", R"({"name":"A","plays":["r","b","g"]})")["added"], 3);
  Post("playlist/move", R"({"name":"A","play":"r","to":2})");
  Post("playlist/note", R"({"name":"A","play":"g","note":"Watch\tthe guard"})");
  EXPECT_EQ(Listed("A"), "bgr");
  EXPECT_THAT(ErrorOf("playlist/move", R"({"name":"A","play":"r","to":3})"), HasSubstr("to:"));
  EXPECT_THAT(ErrorOf("playlist/move", R"({"name":"A","play":"r","to":-1})"), HasSubstr("to:"));
  EXPECT_THAT(ErrorOf("playlist/note", R"({"name":"A","play":"x","note":""})"),
              HasSubstr("no such play"));
  EXPECT_THAT(ErrorOf("playlist/add", R"({"name":"A","plays":["x"]})"), HasSubstr("no play 'x'"));

  Post("remove", R"({"plays":["b"]})");
  EXPECT_TRUE(Get("playlist?name=A")["plays"][0]["row"].is_null());
  EXPECT_EQ(Post("sequence", R"({"playlist":"A"})"),
            Json::parse(R"({"ids":["g","r"],"row_only":[],"notes":{"g":"Watch the guard"}})"));
  Post("playlist/remove", R"({"name":"A","plays":["b","r"]})");
  EXPECT_EQ(Listed("A"), "g");
  Post("playlist/delete", R"({"name":"A"})");
  EXPECT_TRUE(Get("playlists")["playlists"].empty());
}

TEST_F(Playlists, GiveACutUpItsOrderOnTheCommandLine) {
  AddColoredPlays();
  AddToPlaylist(library, "Best", {"r", "gone", "b"});
  const auto cut_up = [&](const std::string& options) {
    EXPECT_EQ(Filmroom("cut-up lib cut.mp4 " + options), 0) << err;
    return ColorsIn(scratch / "cut.mp4");
  };
  EXPECT_EQ(cut_up(""), "bgr");
  EXPECT_EQ(cut_up("--play g --play r --play b --play g"), "grb");
  EXPECT_EQ(cut_up("--playlist best"), "rb");
  EXPECT_EQ(Filmroom("cut-up lib cut.mp4 --playlist Worst"), 1);
  EXPECT_THAT(err, HasSubstr("no playlist 'Worst'"));
}

TEST_F(Playlists, GiveADownloadItsOrderAsSelectedPlaysDo) {
  AddColoredPlays();
  AddToPlaylist(library, "Best", {"r", "b"});
  Start();
  Post("downloads", R"({"kind":"cut-up","playlist":"Best"})");
  Post("downloads", R"({"kind":"cut-up","plays":["g","b"]})");
  Finished("downloads");
  EXPECT_EQ(ColorsAt("/api/download?job=1"), "rb");
  EXPECT_EQ(ColorsAt("/api/download?job=2"), "gb");
  EXPECT_EQ(Post("downloads/summary", R"({"plays":[]})")["count"], 0);
  EXPECT_THAT(ErrorOf("downloads", R"({"kind":"cut-up","plays":["x"]})"), HasSubstr("no play 'x'"));
}

TEST_F(Playlists, OtherAnglesAreServedOnlyIfTheyAreVideoOfTheGamesFolder) {
  WriteFilmOfColor("game/End Zone/1.mp4", 'r');
  WriteFilmOfColor("elsewhere.mp4", 'g');
  scratch.Write("game/Tight/1.mp4", "a diary");
  AddColoredPlays("End Zone/1.mp4 | ../elsewhere.mp4 | Tight/1.mp4 | " +
                  (scratch / "elsewhere.mp4").string());
  Start();
  EXPECT_EQ(Get("play?id=b")["angles"], Json::array({"End Zone/1.mp4", "Tight/1.mp4"}));
  EXPECT_EQ(ColorsAt("/api/play/film?id=b&angle=1"), "r");
  EXPECT_EQ(ColorsAt("/api/play/film?id=b&angle=1&converted=1"), "r");
  EXPECT_EQ(ColorsAt("/api/play/film?id=b&converted=1"), "b");
  for (const std::string query : {"angle=2", "angle=2&converted=1", "angle=3", "angle=-1"}) {
    const httplib::Response refused = Fetch("/api/play/film?id=b&" + query);
    EXPECT_EQ(refused.status, 400) << query;
    EXPECT_THAT(refused.body, Not(HasSubstr("diary")));
  }
}

}  // namespace
}  // namespace filmroom
