#include "pipeline/catalog/naming.h"

#include "data/library/records.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/catalog/teams.h"
#include "pipeline/report/play_text.h"
#include "tests/support/command_line.h"

namespace filmroom::pipeline {
namespace {

class Naming : public ProgramTest {
 protected:
  static constexpr Lab kWhiteJersey = {15, 138, 119};
  static constexpr Lab kRedJersey = {5, 156, 131};

  static synthetic::Script Flipped(synthetic::Script script) {
    for (auto* side : {&script.offense, &script.defense}) {
      for (synthetic::ScriptedPlayer& player : *side) {
        player.start.x *= -1;
        for (synthetic::Waypoint& waypoint : player.path) waypoint.place.x *= -1;
      }
    }
    return script;
  }

  // Its id is its folder and its number, and its offense is in red unless it is in white.
  void AddClip(const std::string& folder, int number, const synthetic::Script& script = TossRight(),
               bool in_white = false) {
    Play play = Label(script);
    play.id = folder + std::to_string(number);
    play.origin.path = "/" + folder + "/Clip " + std::to_string(number) + ".mp4";
    for (const int team : {0, 1}) {
      UniformSample& uniform = play.appearance.uniforms.emplace_back(UniformSample{team});
      std::ranges::copy((team == 0) == in_white ? kWhiteJersey : kRedJersey,
                        uniform.colors.begin() + 3);
    }
    library.Store({play});
  }

  void AddTracked(const std::string& game, const std::array<std::string, 2>& teams,
                  const synthetic::Script& script = TossRight()) {
    Play play = Label(script);
    play.id = game + "-1";
    play.origin = {.path = "/tables/all.csv", .game = game, .teams = teams};
    library.Store({play});
  }

  Catalog Read() const { return ReadCatalog(library, Resources()); }

  void Type(const std::string& id, CorrectionKind fix, const std::string& value,
            const std::string& player = "") const {
    Correct(Read(), id, {{fix, player, "", {}, value}});
  }

  void GiveTeamName(const std::string& game, const std::string& color,
                    const std::string& name) const {
    const Catalog catalog = Read();
    NameTeam(catalog, catalog.GameCalled(game), color, name);
  }

  void GiveGameName(const std::string& game, const std::string& name) const {
    const Catalog catalog = Read();
    RenameGame(catalog, catalog.GameCalled(game), name);
  }

  // Each of these has one for each play, in the order of their ids.
  std::vector<std::string> Tagged(std::string Tags::*tag) const {
    std::vector<std::string> values;
    for (const Entry& entry : Read().entries) values.push_back(entry.play.tags.*tag);
    return values;
  }
  std::vector<std::string> Carriers() const {
    std::vector<std::string> names;
    for (const Entry& entry : Read().entries)
      names.push_back(report::CarrierName(entry.play, entry.summary));
    return names;
  }
  std::vector<std::string> JerseysOf(const std::string& player) const {
    const Catalog catalog = Read();
    std::vector<std::string> jerseys;
    jerseys.reserve(catalog.entries.size());
    for (const Entry& entry : catalog.entries)
      jerseys.push_back(ChartOf(catalog.Load(entry), player).jersey);
    return jerseys;
  }

  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(Naming, NamesATablesTeamInAllItsGamesAndInThoseThatComeLater) {
  AddTracked("g1", {"la", "oak"});
  AddTracked("g2", {"la", "sf"});
  AddTracked("g3", {"home", "visitor"});
  AddTracked("g4", {"home", "visitor"});
  GiveTeamName("g1", "LA", "Rams");
  GiveTeamName("g3", "home", "Bears");
  AddTracked("g5", {"la", "tb"});
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("Rams", "Rams", "Bears", "home", "Rams"));
  GiveTeamName("g5", "la", "");
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("la", "la", "Bears", "home", "la"));
}

TEST_F(Naming, NamesAColorInOneGameAndRenamesATeamInAll) {
  for (const char* game : {"a", "b", "c"}) AddClip(game, 1);
  GiveTeamName("a", "red", "Eagles");
  GiveTeamName("b", "red", "eagles");
  GiveTeamName("b", "white", "Owls");
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("Eagles", "Eagles", "red"));
  SetOurTeam(Read(), "EAGLES");
  NamePlayer(Read(), "Eagles", "", "07", "Cooks");
  RenameTeam(Read(), "Eagles", "Hawks");
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("Hawks", "Hawks", "red"));
  EXPECT_EQ(Read().our_team, "Hawks");
  EXPECT_EQ(RosterOf(Read(), "Hawks").at(0).jersey, "7");

  EXPECT_THAT(Refusal([&] { RenameTeam(Read(), "Hawks", "owls"); }),
              HasSubstr("game b: its other team"));
  EXPECT_THAT(Refusal([&] { RenameTeam(Read(), "red", "Owls"); }),
              HasSubstr("no team has been named"));
  EXPECT_THAT(Refusal([&] { GiveTeamName("a", "blue", "Owls"); }), HasSubstr("'red' and 'white'"));
  EXPECT_THAT(Refusal([&] { GiveTeamName("a", "red", std::string(81, 'x')); }),
              HasSubstr("80 bytes"));
  EXPECT_THAT(Refusal([&] { GiveTeamName("a", "red", "a\nb"); }), HasSubstr("one line"));
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("Hawks", "Hawks", "red"));
}

TEST_F(Naming, RenamesAGameWhoseFolderStillFindsIt) {
  AddClip("a", 1);
  AddClip("b", 1);
  GiveGameName("a", "Week 9/12");
  EXPECT_THAT(Tagged(&Tags::game), ElementsAre("Week 9/12", "b"));
  EXPECT_EQ(Read().games[Read().entries[0].game].name, "Week 9/12");
  for (const char* name : {"a", "week 9/12"}) {
    EXPECT_THAT(Select(std::make_shared<Catalog>(Read()), {.games = {name}}).chosen,
                ElementsAre(0));
    EXPECT_THAT(Refusal([&] { GiveGameName("b", name); }), HasSubstr("another game is called"));
  }
  GiveGameName("b", "c");
  AddClip("c", 1);
  EXPECT_THAT(Tagged(&Tags::game), ElementsAre("Week 9/12", "c", "c (2)"));
  GiveGameName("Week 9/12", "");
  EXPECT_EQ(Tagged(&Tags::game)[0], "a");
}

TEST_F(Naming, SpreadsAJerseyOnFilmUntilASubstituteIsTyped) {
  for (const int number : {1, 2, 3, 4, 5}) AddClip("a", number);
  AddClip("a", 6, TossRight(), /*in_white=*/true);
  AddClip("b", 1);
  Type("a2", CorrectionKind::kJersey, "22", "RB");
  Type("a4", CorrectionKind::kJersey, "30", "RB");
  EXPECT_THAT(JerseysOf("TB"), ElementsAre("22", "22", "22", "30", "30", "", ""));

  // A name that is given before the team has one stays with him.
  const Catalog catalog = Read();
  NamePlayer(catalog, catalog.PlayCalled("a1"), "TB", "Ames");
  EXPECT_THAT(Refusal([&] { NamePlayer(catalog, catalog.PlayCalled("b1"), "TB", "Bell"); }),
              HasSubstr("jersey first"));
  GiveTeamName("a", "red", "Eagles");
  EXPECT_THAT(Carriers(),
              ElementsAre("#22 Ames", "#22 Ames", "#22 Ames", "#30", "#30", "RB", "RB"));

  Type("a3", CorrectionKind::kJersey, "22", "FB");
  EXPECT_THAT(JerseysOf("TB"), ElementsAre("22", "22", "", "30", "30", "", ""));
  Type("a5", CorrectionKind::kCarrierJersey, "22");
  EXPECT_EQ(Carriers()[4], "#22 Ames");
}

TEST_F(Naming, SpreadsAReceiversJerseyOnlyWithinHisFormation) {
  AddClip("a", 1);
  AddClip("a", 2);
  AddClip("a", 3, Flipped(TossRight()));
  Type("a1", CorrectionKind::kJersey, "81", "RWR");
  EXPECT_THAT(JerseysOf("Z"), ElementsAre("81", "81", ""));
  EXPECT_THAT(JerseysOf("X"), ElementsAre("", "", ""));
}

TEST_F(Naming, FollowsATrackedPlayerByHisIdAndOverrulesHisTable) {
  AddTracked("g1", {"la", "oak"});
  AddTracked("g2", {"la", "sf"}, Flipped(TossRight()));
  AddTracked("g3", {"phi", "tb"});
  Store(library, TableRoster{"/tables/all.csv",
                             {{"g2", "TB", "5", "A. Ames"}, {"g3", "TB", "6", "B. Bell"}}});
  EXPECT_THAT(Carriers(), ElementsAre("player TB", "#5 A. Ames", "#6 B. Bell"));
  Type("g1-1", CorrectionKind::kJersey, "81", "Z");
  Type("g1-1", CorrectionKind::kJersey, "30", "TB");
  NamePlayer(Read(), "la", "TB", "", "Cooks");
  EXPECT_THAT(JerseysOf("Z"), ElementsAre("81", "81", ""));
  EXPECT_THAT(Carriers(), ElementsAre("#30 Cooks", "#30 Cooks", "#6 B. Bell"));
  const RosterRow first = RosterOf(Read(), "la").at(0);
  EXPECT_EQ(std::tuple(first.id, first.role, first.plays, first.touches),
            std::tuple("TB", "RB", 2, 2));
  EXPECT_THAT(Refusal([&] { NamePlayer(Read(), "oak", "TB", "", "Cooks"); }),
              HasSubstr("no player"));
  EXPECT_THAT(Refusal([&] { NamePlayer(Read(), "la", "", "100", "Cooks"); }), HasSubstr("0 to 99"));
}

TEST_F(Naming, SpreadsOneFormationWhateverItsSplitsButNotToAnotherSurface) {
  synthetic::Script wide = TossRight();
  PlayerOf(wide, "X") = {"X", {-22, -1}};
  PlayerOf(wide, "Z") = {"Z", {9, -2.2}};
  synthetic::Script open = TossRight();
  PlayerOf(open, "TE") = {"TE", {9, -1.4}};
  int number = 0;
  for (const auto& script : {TossRight(), wide, Flipped(wide), open, synthetic::OutRoutePass()})
    AddClip("a", ++number, script);
  Type("a1", CorrectionKind::kFormation, "Pro Rt");
  EXPECT_THAT(Tagged(&Tags::staff_formation), ElementsAre("Pro Rt", "Pro Rt", "Pro Lt", "", ""));

  Type("a2", CorrectionKind::kReceivers, "2x2");
  EXPECT_THAT(Tagged(&Tags::staff_formation), ElementsAre("Pro Rt", "", "Pro Lt", "", ""));
  Type("a2", CorrectionKind::kReceivers, "2x1");
  EXPECT_THAT(Tagged(&Tags::staff_formation), ElementsAre("Pro Rt", "Pro Lt", "Pro Lt", "", ""));
  Type("a2", CorrectionKind::kBackfield, "shotgun");
  EXPECT_EQ(Tagged(&Tags::staff_formation)[1], "");
}

TEST_F(Naming, KeepsANameFromAPlayWhoseReceiversWereMisread) {
  AddClip("a", 1);
  AddClip("a", 2);
  Type("a1", CorrectionKind::kFormation, "Trips Rt");
  EXPECT_THAT(Tagged(&Tags::staff_formation), ElementsAre("Trips Rt", ""));
}

TEST_F(Naming, SpreadsACallToItsMirrorImageUnlessItHasAHoleNumber) {
  int number = 0;
  for (const auto& script : {TossRight(), TossRight(), Flipped(TossRight()), BuckSweep()})
    AddClip("a", ++number, script);
  Type("a1", CorrectionKind::kCall, "TOSS RIP");
  EXPECT_THAT(Tagged(&Tags::staff_play), ElementsAre("TOSS RIP", "TOSS RIP", "TOSS LIZ", ""));
  Type("a1", CorrectionKind::kCall, "28 Toss");
  EXPECT_THAT(Tagged(&Tags::staff_play), ElementsAre("28 Toss", "28 Toss", "", ""));
}

TEST_F(Naming, GivesTheBallToTheTeamThatTheCoachSays) {
  AddClip("a", 1);
  AddClip("a", 2);
  Type("a2", CorrectionKind::kOffense, "white");
  EXPECT_THAT(Tagged(&Tags::team), ElementsAre("red", "white"));
}

TEST_F(Naming, ReportsDamagedNamesAndNeitherOverwritesThemNorLosesTheTeams) {
  AddTracked("g1", {"la", "oak"});
  scratch.Write("lib/names.h5", "damaged");
  GiveTeamName("g1", "la", "Rams");
  EXPECT_THAT(Read().faults, ElementsAre(HasSubstr("names.h5")));
  EXPECT_THAT(Refusal([&] { SetOurTeam(Read(), "Rams"); }), HasSubstr("names.h5"));
  EXPECT_EQ(Slurp(scratch / "lib/names.h5"), "damaged");
}

TEST_F(Naming, WorksFromTheCommandLine) {
  AddTracked("g1", {"la", "oak"});
  ASSERT_EQ(Filmroom("games lib g1 --rename 'Week 1' --name la=Rams"), 0) << err;
  ASSERT_EQ(Filmroom("teams lib rams --ours --player TB=Cooks --player 16=Goff --rename Bears"), 0)
      << err;
  EXPECT_THAT(out, testing::ContainsRegex("Bears +1 +yes"));
  ASSERT_EQ(Filmroom("teams lib Bears"), 0) << err;
  EXPECT_THAT(out, AllOf(testing::ContainsRegex("Cooks +TB +RB +1 +1"),
                         testing::ContainsRegex("16 +Goff")));
  ASSERT_EQ(Filmroom("list lib --game g1"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("Week 1"), HasSubstr("Bears")));
  EXPECT_EQ(Filmroom("teams lib Bears --player Cooks"), 1);
  EXPECT_THAT(err, HasSubstr("JERSEY=NAME"));
}

TEST_F(Naming, ListsAPassWithTheHeadlineOfTheWholePlay) {
  Play play = LabelPass(PapersPass(), 3, 3.6);
  play.id = "a";
  play.chart.call.pass_zone = "behind right";
  library.Store({play});
  EXPECT_EQ(report::Headline(play), "swing pass right");
  EXPECT_EQ(report::Headline(Read().entries.at(0).play), "swing pass right");
}

}  // namespace
}  // namespace filmroom::pipeline
