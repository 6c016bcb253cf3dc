// What goes back to Hudl.

#include <initializer_list>

#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_file.h"
#include "tests/support/command_line.h"

namespace filmroom {
namespace {

class FilledSheet : public ProgramTest {
 protected:
  // Plays 1 to 3 have tracks, and play 9 has only its row.
  void SetUp() override {
    WriteTable("week1/1.csv", TossRight(), "1");
    WriteTable("week1/2.csv", BuckSweep(), "2");
    WriteTable("week1/3.csv", FlexboneDive(), "3");
    scratch.Write("week1/sheet.csv",
                  "PLAY #,ODK,DN,DIST,GN/LS,RESULT,PLAY DIR,COVERAGE\n"
                  "1,O,1,10,12,Rush,L,MATCH\n2,O,,,,,,\n3,O,,,,,,\n9,O,3rd,7,loss of 3,Sack,,\n");
    ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  }

  void Correct(std::initializer_list<std::string> corrections) {
    for (const std::string& correction : corrections)
      ASSERT_EQ(Filmroom("correct lib " + correction), 0) << err;
  }

  void Export(const std::string& options = "") {
    ASSERT_EQ(Filmroom("export lib --sheets sheets " + options), 0) << err;
    sheet = tables::ReadSheet(scratch / "sheets/week1.csv").value_or(Sheet());
    ASSERT_EQ(sheet.rows.size(), 4U);
  }

  // The row's cells in those columns, between bars.
  std::string Cells(size_t row, std::initializer_list<std::string_view> columns) const {
    std::string cells = "|";
    for (const std::string_view name : columns) {
      const std::optional<size_t> column = tables::FindColumn(sheet, name);
      cells += (column ? sheet.rows[row][*column] : "no such column") + "|";
    }
    return cells;
  }

  std::vector<std::string> FilledCells(size_t row) const {
    std::vector<std::string> cells = sheet.rows[row];
    std::erase(cells, "");
    return cells;
  }

  Sheet sheet;
};

TEST_F(FilledSheet, ReplacesAResultOrAKickThatATypedGainRulesOut) {
  scratch.Write("week1/sheet.csv",
                "PLAY #,ODK,GN/LS,RESULT\n1,O,65,\"Rush, "
                "TD\"\n2,O,,Interception\n3,K,,\n9,O,2,\"Rush, Safety\"\n");
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  Correct({"1 gain 5", "2 gain 6", "3 gain 2"});
  Export("--no-guesses");
  EXPECT_EQ(Cells(0, {"RESULT", "GN/LS"}), "|Rush|5|");
  EXPECT_EQ(Cells(1, {"RESULT", "GN/LS"}), "|Rush|6|");
  EXPECT_EQ(Cells(2, {"ODK", "GN/LS"}), "|O|2|");
}

TEST_F(FilledSheet, TellsConfirmedPlaysFromUnwatchedOnesInALastColumn) {
  Correct({"1 confirm", "2 gain 4"});
  Export();
  EXPECT_EQ(sheet.header.back(), "FILMROOM CHECK");
  EXPECT_THAT(Cells(0, {"FILMROOM"}), testing::StartsWith("|ok"));
  EXPECT_EQ(sheet.rows[0].back(), "confirmed");
  EXPECT_EQ(sheet.rows[1].back(), "corrected");
  EXPECT_EQ(Cells(2, {"PLAY TYPE", "FILMROOM CHECK"}), "|Run|unwatched|");
}

TEST_F(FilledSheet, WithoutGuessesHasOnlyWhatAPersonTypedOrConfirmed) {
  Correct({"1 confirm", "2 gain 4"});
  Export("--no-guesses");
  const auto status = testing::AnyOf("ok", "review");
  EXPECT_EQ(Cells(0, {"PLAY TYPE", "YARD LN", "GN/LS"}), "|Run|-35|12|");
  EXPECT_EQ(Cells(0, {"GAP", "DEF FRONT"}), "|||");
  EXPECT_THAT(FilledCells(1), ElementsAre("2", "O", "4", status, "corrected"));
  EXPECT_THAT(FilledCells(2), ElementsAre("3", "O", status, "unwatched"));
}

TEST_F(FilledSheet, ACorrectionReplacesTheSheetsCellAndAGuessDoesNot) {
  const auto cells = [&] { return Cells(0, {"DN", "DIST", "GN/LS", "PLAY DIR", "COVERAGE"}); };
  Export();
  EXPECT_EQ(cells(), "|1|10|12|L|MATCH|");
  Correct({"1 gain 7", "1 down 2", "1 side middle", "1 coverage-call SKY"});
  Export();
  EXPECT_EQ(cells(), "|2|10|7||SKY|");
}

TEST_F(FilledSheet, HasTheStaffsWordsAndTouchdowns) {
  Correct({"1 touchdown yes", "2 touchdown yes", "2 front-call OKIE", "2 blitz-call SAM",
           "2 quarter 3", "2 carrier-jersey 22"});
  Export("--no-guesses");
  EXPECT_EQ(Cells(0, {"RESULT"}), "|Rush, TD|");
  EXPECT_EQ(Cells(1, {"RESULT", "DEF FRONT", "BLITZ", "QTR", "BC"}), "|TD|OKIE|SAM|3|22|");
}

TEST_F(FilledSheet, HasOdkFromTheSideOfOurTeamWhereNoSheetGivesIt) {
  scratch.Write("week1/sheet.csv", "PLAY #,DN,DIST,GN/LS\n1,1,10,\n2,,,\n3,,,\n9,1,10,2\n");
  ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("games lib week1 --name away=Hawks"), 0) << err;
  ASSERT_EQ(Filmroom("teams lib Hawks --ours"), 0) << err;
  Export();
  EXPECT_THAT(Cells(0, {"ODK"}), testing::AnyOf("|O|", "|D|"));
}

TEST_F(FilledSheet, ARowWithNoFilmGoesBackUnchanged) {
  Export();
  EXPECT_THAT(FilledCells(3), ElementsAre("9", "O", "3rd", "7", "loss of 3", "Sack"));
}

}  // namespace
}  // namespace filmroom
