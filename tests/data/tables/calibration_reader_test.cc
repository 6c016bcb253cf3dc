#include "data/tables/calibration_reader.h"

#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

const std::string kFourPoints =
    "picture_x,picture_y,x,y\n10,20,30,0\n900,25,60,0\n200,400,30,20\n800,410,60,20.5\n";

TEST(CalibrationReader, GroupsPointsBySourceAndTime) {
  const Scratch scratch;
  std::string text = "x,y,time_s,source,picture_x,picture_y\n";
  for (int i = 0; i < 12; ++i)
    text += i % 3 == 0 ? "1,2,,,3,4\n" : i % 3 == 1 ? "1,2,7.5,a.mp4,3,4\n" : "1,2,2,a.mp4,3,4\n";
  const Calibrations read = ReadCalibrations(scratch.Write("points.csv", text));
  ASSERT_EQ(read.size(), 2U);
  EXPECT_EQ(read.at("").at(0).landmarks.at(3).in_picture, (Vec2{3, 4}));
  EXPECT_EQ(read.at("a.mp4").at(0).time_s, 2);
  EXPECT_EQ(read.at("a.mp4").at(1).time_s, 7.5);
}

TEST(CalibrationReader, ReadsWhatASpreadsheetSaves) {
  const Scratch scratch;
  const auto read = ReadCalibrations(
      scratch.Write("points.csv",
                    "\xEF\xBB\xBFWeek 3\r\nPicture X;Picture "
                    "Y;X;Y\r\n1;2;3;4\r\n;;;\r\n1;2;3;4\r\n1;2;3;4\r\n1;2;60;20,5\r\n"));
  EXPECT_EQ(read.at("").at(0).landmarks.at(3).on_field, (Vec2{60, 20.5}));
}

TEST(CalibrationReader, NamesTheFileAndTheCause) {
  const Scratch scratch;
  const auto refusal = [&](const std::string& text) {
    return Refusal([&] { ReadCalibrations(scratch.Write("points.csv", text)); });
  };
  EXPECT_THAT(refusal("a,b\n1,2\n"),
              AllOf(HasSubstr("points.csv"), HasSubstr("picture_x,picture_y,x,y")));
  EXPECT_THAT(refusal("picture_x,picture_y,x\n1,2,3\n"), HasSubstr("one column named y"));
  EXPECT_THAT(refusal("picture_x,picture_y,x,y\n1,2,3,4\n"),
              HasSubstr("has 1 of the 4 to 100 points"));
  EXPECT_THAT(refusal(kFourPoints + "1,2,far,4\n"),
              HasSubstr("row 6: x must be a number, not 'far'"));
  EXPECT_THAT(refusal(kFourPoints + std::string(2 << 20, '\n')), HasSubstr("limit of 1 MB"));
}

TEST(CalibrationReader, RefusesAPixelThatMayHaveAMarkForThousands) {
  const Scratch scratch;
  const auto read = [&](const std::string& text) {
    return ReadCalibrations(scratch.Write("points.csv", text));
  };
  EXPECT_THAT(Refusal([&] { read(kFourPoints + "\"1,790\",2,3,4\n"); }),
              HasSubstr("row 6: picture_x '1,790' could be 1790 or 1.79"));
  EXPECT_THAT(Refusal([&] { read("picture_x;picture_y;x;y\n5;1.020;3;4\n"); }),
              HasSubstr("row 2: picture_y '1.020' could be 1020 or 1.02"));
  EXPECT_EQ(read(kFourPoints + "1.125,2,3,4\n").at("").at(0).landmarks.at(4).in_picture,
            (Vec2{1.125, 2}));
}

TEST(CalibrationReader, GivesWholeFramesOrRefusesAnyMutation) {
  const Scratch scratch;
  std::mt19937 rng(5);
  for (int trial = 0; trial < Trials(); ++trial) {
    const auto path = scratch.Write("points.csv", Mutated(kFourPoints, ",;\n\"-.e9x", rng));
    Refusal([&] {
      const Calibrations read = ReadCalibrations(path);
      EXPECT_GE(read.at("").at(0).landmarks.size(), 4U);
    });
  }
}

}  // namespace
}  // namespace filmroom::tables
