#include "pipeline/report/scouting.h"

#include "pipeline/catalog/edits.h"
#include "pipeline/report/figures.h"
#include "pipeline/report/goal_text.h"
#include "pipeline/report/play_text.h"
#include "tests/support/command_line.h"

namespace filmroom::report {
namespace {

using pipeline::Edit;

class ScoutingReport : public ProgramTest {
 protected:
  void Add(const std::string& id, Play play, std::vector<Edit> edits = {}) {
    play.id = id;
    library.Store({play});
    Correct({library, resources}, id, edits);
  }

  static std::vector<Edit> On(const std::string& down, const std::string& distance) {
    return {{.fix = CorrectionKind::kDown, .value = down},
            {.fix = CorrectionKind::kDistance, .value = distance}};
  }

  Scouting Report() { return Scout(Select(library, {}, resources, quiet)); }

  pipeline::Observer quiet;
  pipeline::Resources resources;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(ScoutingReport, CountsTendenciesInBucketsThatCanChange) {
  Add("a", Label(TossRight()), On("3", "2"));
  Add("b", LabelPass(PapersPass(), 3.2, 3.9), On("3", "5"));
  Add("c", Label(TossRight()), {{CorrectionKind::kConfirm}});
  Add("d", Label(Punt()));
  const pipeline::Selection all = Select(library, {}, resources, quiet);
  EXPECT_THAT(FindFigure(all, "All runs and passes", {}), ElementsAre(0, 1, 2));
  EXPECT_THAT(FindFigure(all, "All runs and passes, unreviewed", {}), ElementsAre(0, 1));
  EXPECT_THAT(FindFigure(all, "Down and distance: 3rd & 1–3, run", {}), ElementsAre(0));
  EXPECT_THAT(FindFigure(all, "Player: RB, carried", {}), ElementsAre(0, 2));
  EXPECT_THAT(FindFigure(all, "Down and distance: 3rd & 1–5", {.distances = {5}}),
              ElementsAre(0, 1));
}

TEST_F(ScoutingReport, GroupsPlaysByWhatWasRunAndLeavesPenaltiesOutOfGains) {
  Play long_run = Label(TossRight());
  const double gain = std::round(long_run.chart.gain.value());
  Add("a", long_run);
  long_run.chart.gain = 60;
  Add("b", long_run, {{.fix = CorrectionKind::kMark, .value = "penalty"}});
  Add("c", Label(FlexboneDive()));
  const std::vector<FavoritePlay> favorites = Report().favorites;
  ASSERT_EQ(favorites.size(), 1U);
  EXPECT_THAT(favorites[0].tally.all.plays, ElementsAre(0, 1));
  EXPECT_EQ(favorites[0].fronts.rows.at(0).mean_gain_yd, gain);
}

TEST_F(ScoutingReport, DrawsAMostRunPlayFromItsTypicalRunAndNotItsFirst) {
  const Play usual = Label(TossRight());
  Play odd = Label(BuckSweep());
  odd.chart.formation = usual.chart.formation;
  odd.chart.call = usual.chart.call;
  Add("a", odd);
  Add("b", usual);
  Add("c", usual);
  const FavoritePlay favorite = Report().favorites.at(0);
  EXPECT_THAT(favorite.tally.all.plays, ElementsAre(1, 0, 2));
}

TEST_F(ScoutingReport, WritesCardsInTheOrderNamed) {
  Add("a", Label(TossRight()), {{.fix = CorrectionKind::kCall, .value = "Toss Rt"}});
  Add("b", Label(BuckSweep()), {{.fix = CorrectionKind::kCall, .value = "<Buck>"}});
  ASSERT_EQ(Filmroom("cards lib cards.html --play b --play a --flip --front 3-4 --to-hash left"), 0)
      << err;
  const std::string page = Slurp(scratch / "cards.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Toss Lt"), HasSubstr("left hash"), HasSubstr("against 3-4")));
  EXPECT_LT(page.find("&lt;Buck&gt;"), page.find("Toss Lt"));
}

TEST(GoalText, DescribesEveryGoalAsACoachWould) {
  const GoalText offense(pipeline::Resources()("knowledge/football.words"));
  const GoalText defense(pipeline::Resources()("knowledge/defense/football.words"));
  for (const Play& play : {Label(TossRight()), Label(BuckSweep()), Label(Bootleg()),
                           LabelPass(PapersPass(), 3.2, 3.9)}) {
    for (const PlayerChart& player : play.chart.players) {
      const GoalText& goal_text = player.side == Side::kOffense ? offense : defense;
      EXPECT_EQ(goal_text.Describe(player.goal).find_first_of("({"), std::string::npos)
          << ToText(player.goal);
    }
  }
  EXPECT_EQ(MirroredText("gun trips right, 1x3 Bright"), "gun trips left, 3x1 Bright");
}

}  // namespace
}  // namespace filmroom::report
