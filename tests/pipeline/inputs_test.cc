#include "pipeline/ingest/inputs.h"

#include "pipeline/ingest/clip_names.h"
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

TEST(Shards, ShareOutEveryFolderWholeAndOnce) {
  std::mt19937 dice(2);
  std::vector<Input> all(60);
  for (Input& input : all)
    input = {"/g" + std::to_string(dice() % 7) + "/clip", Between(0, 100, dice)};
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
