#include "pipeline/batch/inputs.h"

#include "pipeline/catalog/clip_names.h"
#include "tests/support/fixtures.h"

namespace filmroom::pipeline {
namespace {

TEST(Inputs, ComeInNaturalOrderWithAnglesPairedAndStraysLeftOut) {
  const Scratch scratch;
  for (const char* name :
       {"week10/Wide - Clip 001.mp4", "week2/Wide - Clip 1000.mp4", "week2/Wide - Clip 999.mp4",
        "week2/Tight - Clip 999.mp4", "week2/Tight - Clip 001.mp4", "week2/Wide - Clip 999.jpg",
        "week2/~$PlaylistData.xlsx", "week2/.DS_Store", "week2/Thumbs.db", "week2/formation.jpg"}) {
    scratch.Write(std::string("in/") + name, "x");
  }
  std::vector<std::string> names;
  for (const Input& input : ListInputs(std::array{scratch / "in"}))
    names.push_back(input.path.lexically_relative(scratch / "in").string() +
                    std::string(input.other_angles.size(), '+'));
  EXPECT_THAT(names, ElementsAre("week2/formation.jpg", "week2/Tight - Clip 001.mp4",
                                 "week2/Wide - Clip 999.mp4+", "week2/Wide - Clip 1000.mp4",
                                 "week10/Wide - Clip 001.mp4"));
}

TEST(ClipNames, GiveTheLastNumber) {
  EXPECT_EQ(ClipNumber("week 3/Wide - Clip 1014.mp4"), 1014);
  EXPECT_EQ(ClipNumber("2026 Clip 014 (1).mp4"), 14);
  EXPECT_EQ(ClipNumber("Clip (7).mp4"), 7);
  EXPECT_EQ(ClipNumber("week 3/kickoff.mp4"), std::nullopt);
  EXPECT_FALSE(AngleOf("Tightend 4.mp4").has_value());
}

TEST(ClipNames, PassOverAnglesChaptersAndPictureSizes) {
  for (const char* name : {"Eagles 15 Angle 1.mp4", "15_cam2.mov", "GX020015.MP4",
                           "Play 15 1080p60.mp4", "Camera 15.mp4"})
    EXPECT_EQ(ClipNumber(name), 15) << name;
}

TEST(ClipNames, FindTheGameOutsideAnAnglesFolderOrACamerasCard) {
  for (const char* folder :
       {"", "End Zone/", "PRIVATE/AVCHD/BDMV/STREAM/", "DCIM/100GOPRO/", "Wide/DCIM/100CANON/"})
    EXPECT_EQ(GameFolderOf("/week3/" + std::string(folder) + "1.mp4"), "/week3") << folder;
  EXPECT_EQ(GameFolderOf("/season/Wide receivers/1.mp4"), "/season/Wide receivers");
}

TEST(Inputs, JoinACamerasChaptersAndPairAnglesAcrossFolders) {
  const Scratch scratch;
  for (const char* name : {"a/GX010042.MP4", "a/GX020042.MP4", "a/GX010043.MP4", "a/IMG_0001.AAE",
                           "b/Sideline/Clip 1.mp4", "b/End Zone/MVI_0001.mp4"})
    scratch.Write(name, "film");
  const std::vector<Input> inputs = ListInputs(std::array{scratch / "a", scratch / "b"});
  ASSERT_EQ(inputs.size(), 3U);
  EXPECT_THAT(inputs[0].later_parts, ElementsAre(scratch / "a/GX020042.MP4"));
  EXPECT_THAT(inputs[1].later_parts, IsEmpty());
  EXPECT_THAT(inputs[2].other_angles, ElementsAre(scratch / "b/End Zone/MVI_0001.mp4"));
  EXPECT_EQ(ListInputs(std::array{scratch / "a/GX020042.MP4"}).at(0).path,
            scratch / "a/GX010042.MP4");
}

TEST(Shards, ShareOutEveryFolderWholeAndOnce) {
  std::mt19937 rng(2);
  std::vector<Input> all(60);
  for (Input& input : all)
    input = {"/g" + std::to_string(rng() % 7) + "/clip", Between(0, 100, rng)};
  size_t inputs = 0;
  int folders = 0;
  for (int number = 1; number <= 3; ++number) {
    std::vector<Input> some = all;
    KeepShard({number, 3}, some);
    EXPECT_GE(CountFolders(some), 2);
    inputs += some.size();
    folders += CountFolders(some);
  }
  EXPECT_EQ(inputs, all.size());
  EXPECT_EQ(folders, 7);
}

}  // namespace
}  // namespace filmroom::pipeline
