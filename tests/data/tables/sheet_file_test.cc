#include "data/tables/sheet_file.h"

#include "data/tables/xlsx.h"
#include "tests/support/fixtures.h"

namespace filmroom::tables {
namespace {

using Row = std::vector<std::string>;

TEST(SheetFile, ReadsWhatASpreadsheetSaves) {
  const Scratch scratch;
  const Sheet sheet =
      ReadSheet(
          scratch.Write(
              "s.csv",
              "\xEF\xBB\xBFWeek 3;;\r\n\r\nPlay #;odk;Yard Line;\r\n1;O;(35)\r\n;;\r\n2;D;\xE9;x"))
          .value();
  EXPECT_THAT(sheet.rows, ElementsAre(Row{"1", "O", "(35)", ""}, Row{"2", "D", "é", "x"}));
  EXPECT_EQ(FindColumn(sheet, "YARD LN"), 2U);
  for (const char* cell : {"-35", "(35)", "\u221235", "-35,0", "35-"})
    EXPECT_EQ(WholeNumberIn(cell), -35) << cell;
  EXPECT_EQ(WholeNumberIn("3.5"), std::nullopt);
}

TEST(SheetFile, IsNotATrackingTableThatHasADown) {
  const Scratch scratch;
  EXPECT_FALSE(
      ReadSheet(scratch.Write("t.csv", "play,down,quarter,odk,x,y\n1,1,1,O,3,4\n")).has_value());
}

TEST(SheetFile, WritesTextAsTextAndReadsItBackInEitherFormat) {
  const Scratch scratch;
  const Sheet sheet{"",
                    {"PLAY #", "ODK", "OFF PLAY", "GN/LS"},
                    {{"1", "O", "=SUM(A1)", "-5"}, {"007", "", "<\"é\", &>", "'=x"}}};
  for (const char* name : {"s.csv", "s.xlsx"}) {
    WriteSheet(scratch / name, sheet);
    EXPECT_EQ(ReadSheet(scratch / name).value().rows, sheet.rows) << name;
  }
  EXPECT_THAT(Slurp(scratch / "s.csv"), HasSubstr("1,O,'=SUM(A1),-5\n"));
}

// Saved by XlsxWriter, with a sheet of notes first, shared strings, styled text and a formula.
TEST(SheetFile, ReadsAnotherProgramsWorkbook) {
  const Sheet sheet =
      ReadSheet(FILMROOM_SOURCE "/tests/data/tables/samples/breakdown.xlsx").value();
  EXPECT_THAT(sheet.rows,
              ElementsAre(Row{"1", "O", "", "-35", "DUCK"}, Row{"2", "D", "3", "12", "DUCK"}));
}

TEST(SheetFile, NamesTheCauseOfARefusal) {
  const Scratch scratch;
  const auto refusal = [&](const std::string& content) {
    return Refusal([&] { ReadSheet(scratch.Write("s", content)); });
  };
  EXPECT_THAT(refusal("PK\3\4 half"), HasSubstr("damaged or cut off"));
  EXPECT_THAT(refusal("\xD0\xCF\x11\xE0"), HasSubstr("save it as XLSX"));
  EXPECT_THAT(refusal("ODK,DN,Down\n"), HasSubstr("two columns for DN"));
  std::string endless = "PLAY #,ODK\n";
  for (size_t i = 0; i <= kMostSheetRows; ++i) endless += "1,O\n";
  EXPECT_THAT(refusal(endless), HasSubstr("limit of 10000 rows"));
  WriteXlsx(scratch / "x", std::array{Row{"Budget"}});
  EXPECT_THAT(refusal(Slurp(scratch / "x")), HasSubstr("no worksheet has a breakdown's header"));
}

TEST(SheetFile, WhenDamagedIsRefusedOrRectangular) {
  const Scratch scratch;
  const std::array texts = {std::string("PLAY #,ODK,DN\n1,O,\"2\"\n2,K,\n"),
                            Slurp(FILMROOM_SOURCE "/tests/data/tables/samples/breakdown.xlsx")};
  std::mt19937 dice(1);
  for (int trial = 0; trial < Trials(); ++trial) {
    std::optional<Sheet> sheet;
    Refusal([&] {
      sheet = ReadSheet(scratch.Write("s", Mutated(texts.at(trial % 2), ",\"\n;\xFF", dice)));
    });
    for (const Row& row : sheet.value_or(Sheet()).rows) EXPECT_EQ(row.size(), sheet->header.size());
  }
}

}  // namespace
}  // namespace filmroom::tables
