#include "data/tables/sheet_file.h"

#include "data/base/files.h"
#include "data/tables/sheet_columns.h"
#include "data/tables/sheet_values.h"
#include "data/tables/xlsx_reader.h"
#include "data/tables/xlsx_writer.h"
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

// Saved by openpyxl: a hidden tab, then one with no PLAY #, then a third with a breakdown too.
TEST(SheetFile, ReadsTheVisibleTabAsItWasTyped) {
  const Sheet sheet = ReadSheet(FILMROOM_SOURCE "/tests/data/tables/samples/as_typed.xlsx").value();
  EXPECT_THAT(sheet.rows, ElementsAre(Row{"O", "1", "ACE\nRT", "4-3", "2026-09-04", "7:45"}, Row(6),
                                      Row{"D", "3", "#REF!", "3-3-5", "", ""}));
  EXPECT_THAT(sheet.unread_tabs, ElementsAre("Week 4"));
}

TEST(SheetFile, ReadsWindows1252AndWritesWhatExcelTakesForUnicode) {
  const Scratch scratch;
  const Sheet sheet =
      ReadSheet(scratch.Write("s.csv", "PLAY #,YARD LN,OFF PLAY\n1,+6,\x93HOT\x94 \x96 RT\n"))
          .value();
  EXPECT_THAT(sheet.rows, ElementsAre(Row{"1", "+6", "“HOT” – RT"}));
  WriteSheet(scratch / "out.csv", sheet);
  EXPECT_EQ(ReadOpening(scratch / "out.csv", 100),
            "\uFEFFPLAY #,YARD LN,OFF PLAY\n1,+6,“HOT” – RT\n");
}

TEST(SheetFile, KnowsAStaffsOwnHeadersAndNamesTheRest) {
  const Scratch scratch;
  const Sheet sheet =
      ReadSheet(scratch.Write("s.csv", "Down,Distance,O Formation,Play Call,Vibe\n")).value();
  EXPECT_EQ(FindColumn(sheet, "OFF FORM"), 2U);
  EXPECT_EQ(FindColumn(sheet, "OFF PLAY"), 3U);
  EXPECT_THAT(UnknownColumns(sheet), ElementsAre("Vibe"));
  EXPECT_EQ(ReadSheet(scratch.Write("s.csv", "PLAY #\n1\n2\n3\n")).value().rows.size(), 3U);
}

TEST(SheetValues, AreReadAsStaffsTypeThem) {
  using Cases = std::initializer_list<std::pair<const char*, std::optional<int>>>;
  for (const auto& [cell, down] :
       Cases{{"3rd", 3}, {"1.0", 1}, {"P", 1}, {"Second down", 2}, {"x2", {}}})
    EXPECT_EQ(DownIn(cell), down) << cell;
  for (const auto& [cell, yards] :
       Cases{{"Inches", 1}, {"0.5", 1}, {"10.0", 10}, {"7 yds", 7}, {"long", {}}})
    EXPECT_EQ(DistanceIn(cell), yards) << cell;
  for (const auto& [cell, line] : Cases{{"OPP 29", 29},
                                        {"+6", 6},
                                        {"Own25", -25},
                                        {"OWN -25", -25},
                                        {"−35", -35},
                                        {"OAK 25", {}}})
    EXPECT_EQ(YardLineIn(cell), line) << cell;
  for (const auto& [cell, gain] : Cases{{"NG", 0}, {"loss of 3", -3}, {"(2)", -2}, {"TD", {}}})
    EXPECT_EQ(GainIn(cell), gain) << cell;
  for (const char* cell : {"G", "Goal", "-G"}) EXPECT_TRUE(IsGoalToGo(cell)) << cell;
  for (const char* cell : {"2nd", "Q2", "2.0", "2nd qtr"}) EXPECT_EQ(QuarterIn(cell), "2") << cell;
  EXPECT_EQ(QuarterIn("OT"), "OT");
  for (const char* cell : {"3-Apr", "Apr-03", "4/3/2026", "4-3"})
    EXPECT_EQ(WithoutDate(cell), "4-3") << cell;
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
  for (size_t i = 0; i <= kMaxSheetRows; ++i) endless += "1,O\n";
  EXPECT_THAT(refusal(endless), HasSubstr("limit of 10000 rows"));
  EXPECT_THAT(refusal(XlsxBytes(std::array{Row{"Budget"}})),
              HasSubstr("no visible worksheet has a breakdown's header"));
}

TEST(SheetFile, WhenDamagedIsRefusedOrRectangular) {
  const Scratch scratch;
  const std::array texts = {std::string("PLAY #,ODK,DN\n1,O,\"2\"\n2,K,\n"),
                            Slurp(FILMROOM_SOURCE "/tests/data/tables/samples/breakdown.xlsx")};
  std::mt19937 rng(1);
  for (int trial = 0; trial < Trials(); ++trial) {
    std::optional<Sheet> sheet;
    Refusal([&] {
      sheet = ReadSheet(scratch.Write("s", Mutated(texts.at(trial % 2), ",\"\n;\xFF", rng)));
    });
    for (const Row& row : sheet.value_or(Sheet()).rows) EXPECT_EQ(row.size(), sheet->header.size());
  }
}

}  // namespace
}  // namespace filmroom::tables
