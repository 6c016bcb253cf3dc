#include "pipeline/catalog/catalog.h"

#include "data/library/records.h"
#include "data/tables/sheet_columns.h"
#include "pipeline/catalog/filled_sheet.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/removal.h"
#include "pipeline/catalog/selection.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::pipeline {
namespace {

// About what real film gives.
constexpr Lab kWhite = {15, 138, 119};
constexpr Lab kRed = {5, 156, 131};
constexpr Lab kBlue = {5, 141, 101};

class CatalogTest : public testing::Test {
 protected:
  // A filmed play, with its offense in the first jersey.
  void AddClip(const std::string& folder, int number, Lab offense, Lab defense,
               Play play = Label(TossRight())) {
    play.id = folder + std::to_string(number);
    play.origin.path = "/" + folder + "/Wide - Clip 00" + std::to_string(number) + ".mp4";
    for (const Lab& jersey : {offense, defense}) {
      UniformSample& uniform = play.appearance.uniforms.emplace_back(
          UniformSample{static_cast<int>(play.appearance.uniforms.size())});
      std::ranges::copy(jersey, uniform.colors.begin() + 3);
    }
    library.Store({play});
  }

  void AddSheet(const std::string& folder, std::vector<std::vector<std::string>> rows) {
    Store(library, Sheet{"/" + folder + "/sheet.csv",
                         {"PLAY #", "ODK", "DN", "DIST", "HASH", "YARD LN", "OFF FORM"},
                         std::move(rows)});
  }

  std::vector<std::string> Ids(const PlayFilter& filter) {
    const Selection selection = Select(library, filter, Resources(), quiet);
    std::vector<std::string> ids;
    for (const size_t i : selection.chosen) ids.push_back(selection.catalog->entries[i].play.id);
    return ids;
  }

  // Each play's number and its staff's formation, in the first game's order. Rows with no film
  // are left out.
  std::vector<std::string> Pairs() {
    const Catalog catalog = ReadCatalog(library, Resources());
    std::vector<std::string> pairs;
    for (const size_t i : catalog.games.front().entries) {
      const Entry& entry = catalog.entries[i];
      if (entry.play.tags.row_only) continue;
      pairs.push_back(std::to_string(entry.play.tags.number.value_or(-1)) +
                      (entry.row ? entry.play.tags.staff_formation : ""));
    }
    return pairs;
  }

  static std::vector<std::string> Named(const std::string& number, const std::string& formation,
                                        const std::string& odk = "O") {
    return {number, odk, "", "", "", "", formation};
  }

  Scratch scratch;
  Observer quiet;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(CatalogTest, NamesTeamsByColorAndPoolsAnOpponentWithHisNames) {
  AddClip("a", 1, kRed, kWhite);
  AddClip("a", 2, kWhite, kRed);
  AddClip("b", 1, kWhite, kBlue);
  AddClip("b", 2, kBlue, kWhite);
  AddSheet("a", {{"1", "O", "", "", "", "", "DUCK"}});
  EXPECT_THAT(ReadCatalog(library, Resources()).games[1].colors, ElementsAre("blue", "white"));
  EXPECT_THAT(Ids({.formations = {"duck"}}), ElementsAre("a1"));
  Store(library, GameNotes{"/a", {{"red", "Eagles"}}});
  Store(library, GameNotes{"/b", {{"white", "Eagles"}}});
  EXPECT_THAT(Ids({.teams = {"eagles"}}), ElementsAre("a1", "b1"));
  EXPECT_THAT(Ids({.opponents = {"eagles"}}), ElementsAre("a2", "b2"));
  EXPECT_THAT(Ids({.formations = {"duck"}}), ElementsAre("a1", "b1"));
  EXPECT_THAT(Refusal([&] { Ids({.teams = {"Egles"}}); }), HasSubstr("no team 'Egles'"));
}

TEST_F(CatalogTest, TrustsOdkOverAMisreadColorAndFlipsIt) {
  for (const int number : {1, 2}) AddClip("a", number, kWhite, kRed);
  for (const int number : {3, 4}) AddClip("a", number, kRed, kWhite);
  AddSheet("a", {{"1", "O", "", "", "", "", ""},
                 {"2", "O", "", "", "", "", ""},
                 {"3", "O", "", "", "", "", ""}});
  EXPECT_THAT(Ids({.teams = {"white"}}), ElementsAre("a1", "a2", "a3"));
  EXPECT_EQ(ReadCatalog(library, Resources()).entries[3].play.tags.odk, "D");

  Store(library, GameNotes{"/a", {}, true});
  const Selection flipped = Select(library, {}, Resources(), quiet);
  EXPECT_EQ(flipped.catalog->entries[0].play.tags.odk, "D");
  EXPECT_THAT(Ids({.teams = {"white"}}), ElementsAre("a1", "a2", "a3"));
  EXPECT_EQ(FillSheet(flipped.catalog->games[0], flipped).rows.at(3).at(1), "D");
}

TEST_F(CatalogTest, PlacesTheBallByTheSheetAndAsksForALookWhereFilmDisagrees) {
  Recording adrift = SimulatePlay(TossRight(), OwnThirtyFive());
  adrift.x_is_absolute = false;
  AddClip("a", 1, kRed, kWhite, {LabelPlay(adrift, ShippedModels())});
  AddClip("a", 2, kRed, kWhite);
  AddSheet("a", {{"1", "O", "3", "2", "L", "15", ""},
                 {"2", "O", "1", "10", "R", "15", ""},
                 {"3", "O", "", "", "", "", ""}});
  const Catalog catalog = ReadCatalog(library, Resources());
  ASSERT_EQ(library.Load("a1").review.status, Status::kReview);
  const Play play = catalog.Load(catalog.entries[0]);
  EXPECT_EQ(play.review.status, Status::kOk);
  EXPECT_EQ(play.chart.yards_to_goal, 15);
  EXPECT_EQ(play.chart.hash, Flank::kLeft);
  EXPECT_NEAR(play.tracks[0].At(0).x, 95, 2);
  EXPECT_EQ(catalog.entries[1].play.chart.yards_to_goal, 15);
  EXPECT_EQ(catalog.entries[1].play.review.status, Status::kReview);
  EXPECT_THAT(catalog.games[0].problems,
              ElementsAre("rows with no clip: 3", "plays whose film and YARD LN disagree: 2"));
  EXPECT_THAT(Ids({.downs = {"3"}, .distances = {"short"}, .zones = {"red"}}), ElementsAre("a1"));
  EXPECT_THAT(Ids({.distances = {"4-9", "10+"}, .zones = {"red"}}), ElementsAre("a2"));
}

TEST_F(CatalogTest, PairsACamerasClipsFromZeroAndKeepsThemWhenTheFirstIsRemoved) {
  for (const int number : {0, 1, 2}) AddClip("a", number, kRed, kWhite);
  AddSheet("a", {Named("1", "A"), Named("2", "B"), Named("3", "C")});
  EXPECT_THAT(Pairs(), ElementsAre("1A", "2B", "3C"));
  RemovePlays(ReadCatalog(library, Resources()), std::array<size_t, 1>{0});
  EXPECT_THAT(Pairs(), ElementsAre("2B", "3C"));
}

TEST_F(CatalogTest, PairsAPlaylistByOrderOnlyIfTheCountsAgree) {
  for (const int number : {1, 2}) AddClip("a", number, kRed, kWhite);
  AddSheet("a", {Named("41", "A"), Named("57", "B")});
  EXPECT_THAT(Pairs(), ElementsAre("41A", "57B"));
  AddSheet("a", {Named("41", "A"), Named("57", "B"), Named("60", "C")});
  EXPECT_THAT(Pairs(), ElementsAre("1", "2"));
}

// These plays have no stored numbers, as in library format 1.
TEST_F(CatalogTest, PassesOverAWholeGamesScoreboardRowsAndRenumbersNothingAtARemoval) {
  for (const int place : {1, 2, 3}) {
    Play play = Label(TossRight());
    play.id = "f-" + std::to_string(place);
    play.origin = {.path = "/a/game.mp4", .from_s = 30.0 * place};
    library.Store({play});
  }
  AddSheet("a", {Named("1", "A"), Named("2", "", "S"), Named("3", "B"), Named("4", "C")});
  EXPECT_THAT(Pairs(), ElementsAre("1A", "3B", "4C"));
  RemovePlays(ReadCatalog(library, Resources()), std::array<size_t, 1>{0});
  EXPECT_THAT(Pairs(), ElementsAre("3B", "4C"));
}

TEST_F(CatalogTest, TakesNoErrorOrEssayForANameAndStoresALongCellOnce) {
  for (const int number : {1, 2}) AddClip("a", number, kRed, kWhite);
  std::vector<std::vector<std::string>> rows(5000, Named("", "", ""));
  rows[0] = Named("1", "#REF!");
  rows[1] = {"2", "O", "1st", "G", "", "OPP 6", std::string(900'000, 'x')};
  AddSheet("a", rows);
  EXPECT_THAT(Pairs(), ElementsAre("1", "2"));
  const Catalog catalog = ReadCatalog(library, Resources());
  EXPECT_THAT(catalog.games[0].problems,
              Contains(HasSubstr("OFF FORM cannot be read: 1 ('#REF!'), 2")));
  EXPECT_EQ(catalog.entries[1].play.tags.distance, 6);
}

TEST_F(CatalogTest, KeepsBothOfTwoChangesToAGameButNotForOtherFilmInItsFolder) {
  AddClip("a", 1, kRed, kWhite);
  const Catalog before = ReadCatalog(library, Resources());
  ChangeGameNotes(before, before.games[0], [](GameNotes& notes) { notes.names["red"] = "Eagles"; });
  ChangeGameNotes(before, before.games[0], [](GameNotes& notes) { notes.names["white"] = "Owls"; });
  EXPECT_EQ(ReadCatalog(library, Resources()).games[0].notes.names.size(), 2U);
  library.Remove("a1");
  AddClip("a", 2, kRed, kWhite);
  EXPECT_THAT(ReadCatalog(library, Resources()).games[0].notes.names, IsEmpty());
}

TEST_F(CatalogTest, FillsInOnlyHudlsOwnValues) {
  Play play = Label(TossRight());
  play.chart.call.side = Flank::kMiddle;
  AddClip("a", 1, kRed, kWhite, play);
  const Selection selection = Select(library, {}, Resources(), quiet);
  const Sheet sheet = FillSheet(selection.catalog->games[0], selection);
  EXPECT_EQ(sheet.rows[0][tables::FindColumn(sheet, "PLAY DIR").value()], "");
  EXPECT_EQ(sheet.rows[0][tables::FindColumn(sheet, "RESULT").value()], "Rush");
}

TEST_F(CatalogTest, FindsTheUploadsOfALibraryOfFormat1ThatHasMoved) {
  const std::string here = scratch.Write("lib/film/week1/1.mp4", "film");
  EXPECT_EQ(library.paths().Full("/where/it/was/film/week1/1.mp4"), here);
  EXPECT_EQ(library.paths().Full("/other/film/week1/2.mp4"), "/other/film/week1/2.mp4");
}

TEST_F(CatalogTest, TellsApartGamesWhoseFoldersHaveOneName) {
  for (const char* folder : {"2025/week10", "2026/week10", "2026/week9"})
    AddClip(folder, 1, kRed, kWhite);
  std::vector<std::string> names;
  for (const Game& game : ReadCatalog(library, Resources()).games) names.push_back(game.name);
  EXPECT_THAT(names, ElementsAre("2025/week10", "2026/week10", "week9"));
}

}  // namespace
}  // namespace filmroom::pipeline
