#include "pipeline/catalog/catalog.h"

#include "data/library/records.h"
#include "pipeline/catalog/filled_sheet.h"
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
      Kit& kit = play.look.kits.emplace_back(Kit{static_cast<int>(play.look.kits.size())});
      std::ranges::copy(jersey, kit.colours.begin() + 3);
    }
    library.Store(play);
  }

  void AddSheet(const std::string& folder, std::vector<std::vector<std::string>> rows) {
    Store(library, Sheet{"/" + folder + "/sheet.csv",
                         {"PLAY #", "ODK", "DN", "DIST", "HASH", "YARD LN", "OFF FORM"},
                         std::move(rows)});
  }

  std::vector<std::string> Ids(const Filter& filter) {
    const Selection selection = Select(library, filter, Resources(), quiet);
    std::vector<std::string> ids;
    for (const size_t i : selection.chosen) ids.push_back(selection.catalog->entries[i].play.id);
    return ids;
  }

  Scratch scratch;
  Observer quiet;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(CatalogTest, NamesTeamsByColourAndPoolsAnOpponentWithHisNames) {
  AddClip("a", 1, kRed, kWhite);
  AddClip("a", 2, kWhite, kRed);
  AddClip("b", 1, kWhite, kBlue);
  AddClip("b", 2, kBlue, kWhite);
  AddSheet("a", {{"1", "O", "", "", "", "", "DUCK"}});
  EXPECT_THAT(ReadCatalog(library, Resources()).games[1].colours, ElementsAre("blue", "white"));
  EXPECT_THAT(Ids({.formations = {"duck"}}), ElementsAre("a1"));
  Store(library, GameNotes{"/a", {{"red", "Eagles"}}});
  Store(library, GameNotes{"/b", {{"white", "Eagles"}}});
  EXPECT_THAT(Ids({.teams = {"eagles"}}), ElementsAre("a1", "b1"));
  EXPECT_THAT(Ids({.opponents = {"eagles"}}), ElementsAre("a2", "b2"));
  EXPECT_THAT(Ids({.formations = {"duck"}}), ElementsAre("a1", "b1"));
  EXPECT_THAT(Refusal([&] { Ids({.teams = {"Egles"}}); }), HasSubstr("no team 'Egles'"));
}

TEST_F(CatalogTest, TrustsOdkOverAMisreadColourAndFlipsIt) {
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

TEST_F(CatalogTest, PlacesTheBallByTheSheetOnlyWhereFilmCannot) {
  Recording adrift = Perform(TossRight(), OwnThirtyFive());
  adrift.x_is_absolute = false;
  AddClip("a", 1, kRed, kWhite, LabelPlay(adrift, LabelingKnowledge()));
  AddClip("a", 2, kRed, kWhite);
  AddSheet("a", {{"1", "O", "3", "2", "L", "15", ""},
                 {"2", "O", "1", "10", "R", "15", ""},
                 {"3", "O", "", "", "", "", ""}});
  const Catalog catalog = ReadCatalog(library, Resources());
  ASSERT_EQ(library.Load("a1").status, Status::kReview);
  const Play play = catalog.Load(catalog.entries[0]);
  EXPECT_EQ(play.status, Status::kOk);
  EXPECT_EQ(play.chart.yards_to_goal, 15);
  EXPECT_EQ(play.chart.hash, Flank::kLeft);
  EXPECT_NEAR(play.tracks[0].At(0).x, 95, 2);
  EXPECT_NEAR(catalog.entries[1].play.chart.yards_to_goal.value(), 65, 1);
  EXPECT_THAT(catalog.games[0].problems,
              ElementsAre(HasSubstr("may be out of step: 2"), "rows with no clip: 3"));
  EXPECT_THAT(Ids({.downs = {"3"}, .distances = {"short"}, .zones = {"red"}}), ElementsAre("a1"));
  EXPECT_THAT(Ids({.distances = {"4-9", "10+"}, .zones = {"own"}}), ElementsAre("a2"));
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
