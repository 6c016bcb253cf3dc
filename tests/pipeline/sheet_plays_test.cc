// Sheets without film, and the filters that their columns allow.

#include <fmt/format.h>

#include "data/library/records.h"
#include "data/tables/sheet_file.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/catalog/naming.h"
#include "pipeline/catalog/play_sequence.h"
#include "pipeline/catalog/removal.h"
#include "pipeline/catalog/selection.h"
#include "tests/support/served.h"

namespace filmroom::pipeline {
namespace {

constexpr const char* kGameSheet =
    "PLAY #,ODK,QTR,DN,DIST,YARD LN,PLAY TYPE,RESULT,GN/LS,OFF PLAY,PERS,MOTION,BC,BLITZ,Stunt\n"
    "1,K,1,1,10,35,KO Rec,,,,,,,,\n"
    "2,O,,0,10,-25,Run,Rush,14,Power,11,Jet,22,,\n"
    "3,S,,,,,,,,,,,,,\n"
    "4,O,,1,10,-39,Pass,Incomplete,0,PA Post,1,,X,,\n"
    "5,O,,2,10,-39,Pass,\"Complete, Fumble\",5,5 Step,11,,X,,\n"
    "6,D,2,1,10,44,Run,,2,Power,,,,,Twist\n"
    "7,D,,2,8,42,Pass,\"Complete, TD\",42,,,,,Smoke,\n"
    "8,K,,2,8,-3,XP Block,Good,,,,,,,\n"
    "9,,,,,,,,,,,,,,\n"
    "Total,,,9,,,,,63,,,,,,\n";

// A drive of first downs, which differs from those of other seeds.
std::string DriveRows(int seed, int plays, const std::string& before = "") {
  std::string rows;
  for (int i = 1; i <= plays; ++i)
    rows += fmt::format("{}{},D,1,10,{},Run,{}\n", before, i, -1 - (seed * i) % 43, i % 9);
  return rows;
}
const std::string kDriveHeader = "PLAY #,ODK,DN,DIST,YARD LN,PLAY TYPE,GN/LS\n";

class SheetPlaysTest : public testing::Test {
 protected:
  void AddSheet(const std::string& path, const std::string& text) {
    Sheet sheet = tables::ReadSheet(scratch.Write("sheet.csv", text)).value();
    sheet.path = path;
    Store(library, sheet);
  }

  void AddClip(const std::string& folder, int number) {
    Play play = Label(TossRight());
    play.id = fmt::format("clip{}", number);
    play.origin.path = fmt::format("{}/Clip {}.mp4", folder, number);
    library.Store({play});
  }

  Selection Chosen(const PlayFilter& filter = {}) {
    return Select(library, filter, Resources(), quiet);
  }

  std::vector<int> Numbers(const PlayFilter& filter = {}) {
    const Selection selection = Chosen(filter);
    std::vector<int> numbers;
    for (const size_t i : InGameOrder(selection))
      numbers.push_back(selection.catalog->entries[i].play.tags.number.value_or(-1));
    return numbers;
  }

  std::vector<std::string> Values(std::string_view column, const PlayFilter& filter = {}) {
    const Selection selection = Chosen(filter);
    const ColumnReader read = ColumnCalled(*selection.catalog, column);
    std::vector<std::string> values;
    for (const size_t i : InGameOrder(selection))
      values.push_back(read(selection.catalog->entries[i]));
    return values;
  }

  // Each game's name and its number of plays.
  std::vector<std::string> Games() {
    const Catalog catalog = ReadCatalog(library, Resources());
    std::vector<std::string> games;
    games.reserve(catalog.games.size());
    for (const Game& game : catalog.games)
      games.push_back(fmt::format("{}: {}", game.name, game.entries.size()));
    return games;
  }

  Play PlayNumbered(int number) {
    const Catalog catalog = ReadCatalog(library, Resources());
    for (const Entry& entry : catalog.entries) {
      if (entry.play.tags.number == number) return catalog.Load(entry);
    }
    ADD_FAILURE() << "no play " << number;
    return {};
  }

  Scratch scratch;
  Observer quiet;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(SheetPlaysTest, CountsEveryRowButScoreboardsBlanksAndTotals) {
  AddSheet("/s/week1.csv", kGameSheet);
  EXPECT_THAT(Games(), ElementsAre("week1: 7"));
  EXPECT_THAT(Numbers({.statuses = {"ok"}, .filmed = {"no"}}), ElementsAre(1, 2, 4, 5, 6, 7, 8));
  EXPECT_THAT(Values("team"), ElementsAre("them", "us", "us", "us", "them", "them", "them"));
  EXPECT_THAT(Values("quarter"), ElementsAre("1", "1", "1", "1", "2", "2", "2"));
  EXPECT_THAT(Values("down"), ElementsAre("", "1", "1", "2", "1", "2", ""));
  EXPECT_THAT(Values("call"),
              ElementsAre("kickoff", "Power", "PA Post", "5 Step", "Power", "pass", "try"));
}

TEST_F(SheetPlaysTest, ReadsAStaffsWordsAsFacts) {
  AddSheet("/s/week1.csv", kGameSheet);
  EXPECT_EQ(PlayNumbered(1).chart.yards_to_goal, 65);
  EXPECT_EQ(PlayNumbered(2).chart.yards_to_goal, 75);
  EXPECT_EQ(PlayNumbered(2).chart.gain, 14);
  EXPECT_EQ(PlayNumbered(8).chart.yards_to_goal, 3);
  EXPECT_THAT(Values("play action", {.odks = {"O"}}), ElementsAre("", "yes", "no"));
  EXPECT_THAT(Values("personnel", {.odks = {"O"}}), ElementsAre("11", "01", "11"));
  // A blank is none only on the side of the ball for which the column is filled in.
  EXPECT_THAT(Values("motion"), ElementsAre("", "Jet", "none", "none", "", "", ""));
  EXPECT_THAT(Values("blitz"), ElementsAre("", "", "", "", "none", "Smoke", ""));
}

TEST_F(SheetPlaysTest, TellsWhoScoredAndWhenNobodyDid) {
  AddSheet(
      "/s/a.csv",
      "PLAY #,ODK,YARD LN,PLAY TYPE,RESULT,GN/LS,SERIES END\n"
      "1,O,20,Pass,\"Interception, TD\",0,\n2,O,20,Run,\"Fumble, Def TD\",0,\n"
      "3,O,10,Pass,Complete,8,TD\n4,O,5,Run,Rush,5,\n5,O,3,2 Pt.,Rush,3,\n6,O,5,Run,Rush,4,\n");
  EXPECT_THAT(Numbers({.results = {"touchdown"}}), ElementsAre(3, 4));
}

TEST_F(SheetPlaysTest, FiltersByCallPersonnelQuarterResultCarrierAndAnyColumn) {
  AddSheet("/s/week1.csv", kGameSheet);
  EXPECT_THAT(Numbers({.calls = {"POWER"}}), ElementsAre(2, 6));
  EXPECT_THAT(Numbers({.personnel = {"11"}}), ElementsAre(2, 5));
  EXPECT_THAT(Numbers({.types = {"run"}, .quarters = {"2nd"}}), ElementsAre(6));
  EXPECT_THAT(Numbers({.results = {"explosive"}}), ElementsAre(2, 7));
  EXPECT_THAT(Numbers({.results = {"turnover", "incomplete"}}), ElementsAre(4, 5));
  EXPECT_THAT(Numbers({.carriers = {"#22"}}), ElementsAre(2));
  EXPECT_THAT(Numbers({.downs = {"0"}}), ElementsAre(2));
  EXPECT_THAT(Numbers({.blitzes = {"smoke"}}), ElementsAre(7));
  EXPECT_THAT(Numbers({.blitzes = {"no"}}), ElementsAre(6));
  EXPECT_THAT(Numbers({.conditions = {"stunt = twist"}}), ElementsAre(6));
  EXPECT_THAT(Numbers({.conditions = {"Gain/Loss=5", "Gain/Loss=2", "ODK=O"}}), ElementsAre(5));
  EXPECT_THAT(Numbers({.conditions = {"result=complete"}}), ElementsAre(5, 7));
  EXPECT_THAT(Numbers({.conditions = {"RESULT=complete, td"}}), ElementsAre(7));
  EXPECT_THAT(Numbers({.odks = {"D"}, .conditions = {"STUNT="}}), ElementsAre(7));
  EXPECT_THAT(Refusal([&] { Numbers({.conditions = {"STUNTS=x"}}); }),
              AllOf(HasSubstr("no column 'STUNTS'"), HasSubstr("BLITZ, STUNT")));
  EXPECT_THAT(Refusal([&] { Numbers({.blitzes = {"smok"}}); }), HasSubstr("no blitz 'smok'"));
}

TEST_F(SheetPlaysTest, DividesRowsIntoSeries) {
  AddSheet("/s/a.csv",
           "PLAY #,ODK,DN,DIST,PLAY TYPE,GN/LS\n1,O,3,5,Run,1\n2,O,4,4,Pass,0\n3,D,1,10,Run,3\n"
           "4,K,4,7,FG,\n5,K,,,KO Rec,\n6,O,1,10,Run,\n7,K,,,XP,\n");
  EXPECT_EQ(PlayNumbered(2).tags.result, PlayResult::kDowns);
  EXPECT_EQ(PlayNumbered(4).tags.result, PlayResult::kFieldGoal);
  EXPECT_EQ(PlayNumbered(4).tags.series, 1);
  EXPECT_EQ(PlayNumbered(4).tags.team, "them");
  EXPECT_EQ(PlayNumbered(5).tags.series, std::nullopt);
  EXPECT_EQ(PlayNumbered(6).tags.series, 2);
  EXPECT_EQ(PlayNumbered(6).tags.result, PlayResult::kTouchdown);
}

TEST_F(SheetPlaysTest, SplitsAScoutingExportByOpponent) {
  AddSheet("/s/Eagles.csv", "OPP TEAM," + kDriveHeader + DriveRows(3, 4, "King's,") +
                                "King’s,9,D,1,10,5,Run,1\n" + DriveRows(5, 3, "Bears,") +
                                "Total,,,,,,,9\n");
  EXPECT_THAT(Games(), ElementsAre("Eagles vs Bears: 3", "Eagles vs King's: 5"));
  EXPECT_THAT(Numbers({.teams = {"eagles"}, .opponents = {"bears"}}), ElementsAre(1, 2, 3));
  // The same rows would be typed by the Eagles' own defense.
  Store(library, GameNotes{.key = "/s/Eagles.csv#Eagles vs Bears", .flip_odk = true});
  EXPECT_THAT(Numbers({.teams = {"bears"}}), ElementsAre(1, 2, 3));
}

TEST_F(SheetPlaysTest, SplitsWhereNumbersStartAgainButNotWhereTheyAreOnlyUnsorted) {
  AddSheet("/s/a.csv", kDriveHeader + DriveRows(3, 5) + DriveRows(5, 4));
  AddSheet("/s/b.csv", "PLAY #,ODK,DN\n1,O,1\n2,O,2\n6,O,3\n3,D,1\n4,D,2\n5,D,3\n5,D,4\n");
  AddSheet("/s/c.csv",
           "PLAY #,QTR,DN\n1,1,1\n2,2,2\n3,2,3\n1,3,1\n2,3,1\n3,4,1\n1,2,2\n2,3,2\n3,4,2\n");
  EXPECT_THAT(Games(),
              ElementsAre("a game 1: 5", "a game 2: 4", "b: 7", "c game 1: 6", "c game 2: 3"));
  EXPECT_EQ(Chosen({.games = {"b"}, .downs = {"4"}}).chosen.size(), 1);
}

TEST_F(SheetPlaysTest, SortsACanadianSheetOfNamedTeamsIntoGamesAndDrives) {
  AddSheet("/s/all.csv",
           "DRIVE #,DRIVE PLAY #,DN,DIST,YARD LN,OFF TEAM,DEF TEAM,GN/LS\n"
           "1,2,2,4,-53,Owls,Elks,1\n1,1,1,10,-52,Owls,Rams,0\n1,1,1,10,-47,Owls,Elks,6\n"
           "2,1,1,10,-20,Elks,Owls,3\n");
  EXPECT_THAT(Games(), ElementsAre("Owls vs Elks: 3", "Owls vs Rams: 1"));
  EXPECT_THAT(Values("gain", {.games = {"Owls vs Elks"}}), ElementsAre("6", "1", "3"));
  EXPECT_EQ(PlayNumbered(2).field, "cfl");
  EXPECT_EQ(PlayNumbered(2).chart.yards_to_goal, 57);
  EXPECT_EQ(PlayNumbered(3).tags.team, "Elks");
}

TEST_F(SheetPlaysTest, KeepsEveryGameOfAFolderButEachOnlyOnce) {
  AddSheet("/s/week1.csv", kDriveHeader + DriveRows(3, 20));
  AddSheet("/s/week2.csv", kDriveHeader + DriveRows(5, 20));
  AddSheet("/copies/first half.xlsx", kDriveHeader + DriveRows(3, 10));
  const Selection all = Chosen();
  Sheet filled = FillSheet(all.catalog->GameCalled("week2"), all);
  filled.path = "/z/week2.csv";
  Store(library, filled);
  EXPECT_THAT(Games(), ElementsAre("week1: 20", "week2: 20"));
  EXPECT_THAT(Chosen().catalog->games[0].problems,
              ElementsAre(HasSubstr("first half.xlsx is not used, because /s/week1.csv has")));

  const Selection week1 = Chosen({.games = {"week1"}});
  RemovePlays(*week1.catalog, week1.chosen);
  EXPECT_THAT(Games(), ElementsAre("week2: 20"));
}

TEST_F(SheetPlaysTest, PairsWithFilmThatComesLaterAndKeepsIdsAndTeamNames) {
  AddSheet("/s/week1/PlaylistData.csv", kDriveHeader + DriveRows(3, 3));
  const Selection before = Chosen();
  NameTeam(*before.catalog, before.catalog->games[0], "them", "Bears");
  AddClip("/s/week1", 2);
  EXPECT_THAT(Games(), ElementsAre("week1: 3"));
  EXPECT_THAT(Numbers({.filmed = {"yes"}}), ElementsAre(2));
  EXPECT_THAT(Values("team"), ElementsAre("Bears", "Bears", "Bears"));
  EXPECT_EQ(PlayNumbered(3).id, before.catalog->entries[2].play.id);
  const std::array listed = {before.catalog->entries[2].play.id,
                             before.catalog->entries[1].play.id};
  const PlaySequence playlist = SequenceOf(Chosen(), listed);
  ASSERT_EQ(playlist.items.size(), 2U);
  EXPECT_EQ(playlist.selection.catalog->entries[playlist.items[1].entry].play.id, "clip2");
}

TEST_F(SheetPlaysTest, PairsWithFilmOfItsNameInAnotherFolder) {
  AddClip("/film/Eagles vs Bears", 2);
  AddSheet("/s/Eagles.csv",
           "OPP TEAM," + kDriveHeader + DriveRows(3, 4, "Owls,") + DriveRows(5, 3, "Bears,"));
  EXPECT_THAT(Games(), ElementsAre("Eagles vs Bears: 3", "Eagles vs Owls: 4"));
  EXPECT_THAT(Values("OPP TEAM", {.filmed = {"yes"}}), ElementsAre("Bears"));
  EXPECT_THAT(Values("team", {.filmed = {"yes"}}), ElementsAre("Eagles"));
}

TEST_F(SheetPlaysTest, KeepsAGamesNamesUnderAFullerCopyAndPairsFilmByTheNewName) {
  AddSheet("/s/wk1.csv", kDriveHeader + DriveRows(3, 14));
  const Selection partial = Chosen();
  RenameGame(*partial.catalog, partial.catalog->games[0], "Central");
  AddSheet("/s/wk1_final.csv", kDriveHeader + DriveRows(3, 20));
  EXPECT_THAT(Games(), ElementsAre("Central: 20"));
  const Selection fuller = Chosen();
  NameTeam(*fuller.catalog, fuller.catalog->games[0], "them", "Bears");
  AddClip("/film/Central", 2);
  EXPECT_THAT(Games(), ElementsAre("Central: 20"));
  EXPECT_THAT(Numbers({.filmed = {"yes"}}), ElementsAre(2));
}

TEST_F(SheetPlaysTest, WarnsOfCountingTwiceWhereNoClipHasARowsNumber) {
  AddClip("/week1", 7575);
  AddSheet("/week1/sheet.csv", kDriveHeader + DriveRows(3, 3) + "4,D,1,10,5,Timeout,\n");
  EXPECT_THAT(Numbers(), ElementsAre(1, 2, 3, 7575));
  EXPECT_THAT(Chosen().catalog->games[0].problems.back(), HasSubstr("again as a row"));
}

TEST_F(SheetPlaysTest, PairsAPlaylistOfSeveralGamesRowByRow) {
  for (const int number : {1, 2, 3, 4}) AddClip("/scout", number);
  AddSheet("/scout/list.csv",
           "OPP TEAM," + kDriveHeader + DriveRows(3, 2, "Owls,") + DriveRows(5, 2, "Bears,"));
  EXPECT_THAT(Values("OPP TEAM"), ElementsAre("Owls", "Owls", "Bears", "Bears"));
  EXPECT_THAT(Numbers({.filmed = {"no"}}), testing::IsEmpty());
}

TEST_F(SheetPlaysTest, RemovesARowOrOneGameOfASheetAndLeavesTheRest) {
  AddSheet("/s/Eagles.csv",
           "OPP TEAM," + kDriveHeader + DriveRows(3, 4, "Owls,") + DriveRows(5, 3, "Bears,"));
  const auto remove = [&](const PlayFilter& filter) {
    const Selection selection = Chosen(filter);
    RemovePlays(*selection.catalog, selection.chosen);
  };
  remove({.games = {"Eagles vs Bears"}});
  remove({.conditions = {"PLAY #=2"}});
  EXPECT_THAT(Games(), ElementsAre("Eagles vs Owls: 3"));
  EXPECT_THAT(Numbers(), ElementsAre(1, 3, 4));
  remove({.filmed = {"no"}});
  std::vector<std::string> faults;
  EXPECT_THAT(LoadSheets(library, faults), testing::IsEmpty());
}

using SheetCommandsTest = ServerTest;

TEST_F(SheetCommandsTest, RunsOnASheetAloneAndKeepsItsRowsOutOfTheTables) {
  scratch.Write("week1.csv", kGameSheet);
  ASSERT_EQ(Filmroom("run week1.csv -o lib"), 0) << err;
  EXPECT_THAT(out, HasSubstr("week1: 7 plays with no film."));
  EXPECT_THAT(Slurp(scratch / "lib/tables/plays.csv"), Not(HasSubstr("week1")));
  EXPECT_THAT(Slurp(scratch / "lib/report/drives.html"),
              AllOf(HasSubstr("fumble"), HasSubstr("touchdown")));
  ASSERT_EQ(Filmroom("export lib --csv rows --film yes,no"), 0) << err;
  EXPECT_THAT(Slurp(scratch / "rows/plays.csv"), HasSubstr("PA Post"));
  ASSERT_EQ(Filmroom("list lib --where 'off play=power' --result first-down"), 0) << err;
  EXPECT_THAT(err, HasSubstr("1 of 7 plays"));
  const std::string id = out.substr(out.find("row"), std::string("row12345678-2").size());
  ASSERT_EQ(Filmroom("show lib " + id), 0) << err;
  EXPECT_THAT(out, testing::ContainsRegex("MOTION +Jet"));
  ASSERT_EQ(Filmroom("columns lib bc"), 0) << err;
  EXPECT_THAT(out, testing::ContainsRegex("X +2\n22 +1"));
  EXPECT_NE(Filmroom("remove lib --where STUNT="), 0);
}

TEST_F(SheetCommandsTest, RefusesASheetOfTooManyGames) {
  std::string sheet = "GAME," + kDriveHeader;
  for (int game = 0; game <= 200; ++game) sheet += DriveRows(game, 1, fmt::format("g{},", game));
  scratch.Write("a.csv", sheet);
  EXPECT_EQ(Filmroom("ingest a.csv -o lib"), 1);
  EXPECT_THAT(err, HasSubstr("a.csv: it has more than 200 games"));
}

TEST_F(SheetCommandsTest, FollowsAMovedSheetAndKeepsOneThatIsOnlyDeleted) {
  const std::string kickoff = kDriveHeader + "0,K,,,-35,KO,\n";
  scratch.Write("a.csv", kickoff + DriveRows(3, 20));
  ASSERT_EQ(Filmroom("ingest a.csv -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("games lib a --name them=Bears --rename Opener"), 0) << err;
  std::filesystem::rename(scratch / "a.csv", scratch / "b.csv");
  ASSERT_EQ(Filmroom("ingest b.csv -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("games lib Opener --name us=Hawks"), 0) << err;
  std::filesystem::remove(scratch / "b.csv");
  scratch.Write("c.csv", kickoff + DriveRows(5, 20));
  ASSERT_EQ(Filmroom("ingest c.csv -o lib"), 0) << err;
  ASSERT_EQ(Filmroom("list lib --game Opener --team Bears"), 0) << err;
  EXPECT_THAT(err, HasSubstr("20 of 42 plays"));
}

TEST_F(SheetCommandsTest, ServesRowsAndTheValuesOfTheirColumns) {
  Start();
  const Json added = Json::parse(Upload("game=Week1&name=sheet.csv", kGameSheet).body);
  EXPECT_EQ(added["games"], Json::parse(R"([{"name": "Week1", "plays": 7, "without_film": 7}])"));
  EXPECT_EQ(Get("columns?column=BC&odk=O&limit=1")["columns"],
            Json::parse(R"([{"name": "BC", "count": 2, "values": [{"value": "X", "plays": 2}]}])"));
  const Json ids = Get("ids?where=STUNT%3DTwist&call=power&film=no");
  ASSERT_EQ(ids.size(), 1);
  EXPECT_EQ(Fetch("/api/play?id=" + ids[0].get<std::string>()).status, 200);
  EXPECT_EQ(Fetch("/api/play?id=row0-1").status, 404);
  for (const std::string bad : {"where=STUNT", "where=NOPE%3D1", "result=great"})
    EXPECT_EQ(Fetch("/api/plays?" + bad).status, 400) << bad;
  EXPECT_EQ(Post("remove", Json{{"plays", ids}}.dump())["changed"], 1);
  EXPECT_EQ(Get("plays")["count"], 6);
}

}  // namespace
}  // namespace filmroom::pipeline
