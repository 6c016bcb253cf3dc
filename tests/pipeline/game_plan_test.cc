#include "pipeline/report/game_plan.h"

#include <fmt/core.h>

#include "pipeline/report/figures.h"
#include "pipeline/report/plan_page.h"
#include "pipeline/report/scouting_page.h"
#include "tests/support/command_line.h"

namespace filmroom::report {
namespace {

// The Hawks pass from TRIPS, to either side, and blitz on third down. Their RUN TAG is typed after
// the snap. POWER gains against their OVER front, and DIVE does not.
std::string HawksAndOwlsSheet() {
  std::string sheet =
      "PLAY #,OFF TEAM,DEF TEAM,DN,DIST,YARD LN,PLAY TYPE,RESULT,GN/LS,OFF FORM,OFF PLAY,"
      "DEF FRONT,COVERAGE,BLITZ,RUN TAG,WIND\n";
  int number = 0;
  for (int i = 0; i < 48; ++i) {
    const bool trips = i % 4 < 2;
    const bool pass = trips && i != 0;
    sheet += fmt::format("{},Hawks,Owls,{},8,-30,{},5,{},{},,,,{},{}\n", ++number, 1 + i % 3,
                         pass ? "Pass,Complete" : "Run,Rush",
                         trips ? (i % 2 == 0 ? "TRIPS RT" : "TRIPS LT") : "ACE",
                         pass ? "<b>MESH" : "ZONE", pass ? "" : "READ", i % 5 == 0 ? "calm" : "N");
  }
  for (int i = 0; i < 48; ++i) {
    sheet +=
        fmt::format("{},Owls,Hawks,{},8,-30,Run,Rush,{},ACE,{},OVER,3,{},,N\n", ++number, 1 + i % 3,
                    i % 2 == 0 ? 7 : 1, i % 2 == 0 ? "POWER" : "DIVE", i % 3 == 2 ? "FIRE" : "");
  }
  sheet += fmt::format("{},Hawks,Owls,4,8,-30,Punt,,,,,,,,,\n", ++number);
  return sheet + fmt::format("{},Hawks,Owls,4,2,15,FG,Good,,,,,,,,\n", ++number);
}

class GamePlanTest : public ProgramTest {
 protected:
  void SetUp() override {
    scratch.Write("week1.csv", HawksAndOwlsSheet());
    ASSERT_EQ(Filmroom("ingest week1.csv -o lib"), 0) << err;
  }

  pipeline::Selection Plays(const pipeline::PlayFilter& filter = {}) {
    return Select(library::Library::Open(scratch / "lib"), filter, resources, quiet);
  }

  GamePlan Plan() { return MakeGamePlan(Plays(), {"hawks", "owls", {}, {"wind"}}); }

  static const Tendency& TableCalled(std::span<const Section> sections, const std::string& name) {
    for (const Section& section : sections) {
      const auto table = std::ranges::find(section.tables, name, &Tendency::heading);
      if (table != section.tables.end()) return *table;
    }
    throw std::out_of_range(name);
  }

  pipeline::Observer quiet;
  pipeline::Resources resources;
};

TEST_F(GamePlanTest, FindsATellOnEachSideAndIgnoresColumnsFromAfterTheSnap) {
  const GamePlan plan = Plan();
  const Tells& offense = plan.offense.tells;
  ASSERT_EQ(offense.tells.size(), 1U);
  EXPECT_EQ(offense.tells[0].sentence, "From ACE, they always run.");
  EXPECT_EQ(offense.tells[0].hits.plays.size(), 24U);
  EXPECT_TRUE(offense.tells[0].guesses.plays.empty());
  EXPECT_THAT(offense.columns_searched, ElementsAre("WIND"));
  EXPECT_THAT(offense.columns_left_out, ElementsAre("RUN TAG"));
  ASSERT_EQ(plan.defense.tells.tells.size(), 1U);
  EXPECT_EQ(plan.defense.tells.tells[0].sentence, "On 3rd down, they always blitz.");
}

TEST_F(GamePlanTest, CountsMirrorImagesTogetherAndNamesTheTopPlays) {
  const GamePlan plan = Plan();
  const Tendency& families = TableCalled(plan.offense.sections, "Formation family");
  ASSERT_EQ(families.rows.size(), 2U);
  const Tally& trips = families.rows[1];
  EXPECT_EQ(trips.label, "TRIPS");
  EXPECT_EQ(trips.parts[1].plays.size(), 23U);
  EXPECT_EQ(trips.leaders[1].at(0).name, "<b>MESH");
}

TEST_F(GamePlanTest, SaysWhatGainedAgainstTheirFrontAndRanksOurCallsByIt) {
  const GamePlan plan = Plan();
  const Tally& over = TableCalled(plan.defense.sections, "front").rows.at(0);
  EXPECT_EQ(over.mean_gain_yd, 4);
  ASSERT_EQ(over.leaders[0].size(), 1U);
  EXPECT_EQ(over.leaders[0][0].name, "POWER");
  const std::vector<RankedCall> runs = plan.ranking.value().by_type[0].calls;
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(runs[0].name, "POWER");
  EXPECT_THAT(runs[0].estimate.mean_yd, AllOf(testing::Gt(4), testing::Lt(7)));
}

TEST_F(GamePlanTest, CountsFieldGoalsByDistanceAndFourthDownChoices) {
  const GamePlan plan = Plan();
  const Tally& kicks = TableCalled(plan.offense.kicking, "Field goals").rows.at(0);
  EXPECT_EQ(kicks.label, "30–39 yd");
  EXPECT_EQ(kicks.parts[0].plays.size(), 1U);
  const Tally& choice = TableCalled(plan.offense.kicking, "Go or kick").rows.at(0);
  EXPECT_EQ(choice.label, "4th & 7–10, own half");
  EXPECT_EQ(choice.parts[1].plays.size(), 1U);
}

TEST_F(GamePlanTest, EveryFigureLeadsToItsOwnPlays) {
  const auto checked_in = [](const pipeline::Selection& selection, int& figures) {
    return [selection, &figures](const PlaySet& set) {
      EXPECT_THAT(FindFigure(selection, set.title, {}),
                  testing::UnorderedElementsAreArray(set.plays))
          << set.title;
      return std::to_string(++figures);
    };
  };
  int figures = 0;
  const pipeline::Selection offense = Plays({.teams = {"Hawks"}});
  PlanHtml(Plan(), *offense.catalog,
           {checked_in(offense, figures), checked_in(Plays({.opponents = {"Hawks"}}), figures),
            checked_in(Plays(), figures)},
           resources);
  ScoutingHtml(Scout(offense), *offense.catalog, checked_in(offense, figures), resources);
  EXPECT_GT(figures, 150);
  EXPECT_TRUE(FindFigure(offense, "Tell on offense; nothing", {}).empty());
}

TEST_F(GamePlanTest, WritesThePacketAndNamesWhatIsWrong) {
  ASSERT_EQ(Filmroom("plan lib plan.html --team Hawks --us Owls --simulate --rows WIND"), 0) << err;
  EXPECT_THAT(out + err, AllOf(HasSubstr("2 tells"), HasSubstr("needs film")));
  EXPECT_THAT(Slurp(scratch / "plan.html"),
              AllOf(HasSubstr("they always blitz"), HasSubstr("Ranked by real gains alone"),
                    HasSubstr("calm"), HasSubstr("&lt;b&gt;MESH"), Not(HasSubstr("href="))));
  EXPECT_NE(Filmroom("plan lib plan.html --team Ducks"), 0);
  EXPECT_THAT(err, HasSubstr("'Ducks'"));
  EXPECT_NE(Filmroom("plan lib plan.html --rows RAIN"), 0);
  EXPECT_THAT(err, HasSubstr("no column 'RAIN'"));
  scratch.Write("notes.html", "my own page");
  EXPECT_NE(Filmroom("plan lib notes.html"), 0);
  EXPECT_EQ(Slurp(scratch / "notes.html"), "my own page");
}

}  // namespace
}  // namespace filmroom::report
