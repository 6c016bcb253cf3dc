#include "pipeline/report/scouting.h"

#include "pipeline/corrections/edits.h"
#include "pipeline/report/chalk.h"
#include "pipeline/report/fronts.h"
#include "pipeline/report/phrasebook.h"
#include "pipeline/report/words.h"
#include "tests/support/command_line.h"

namespace filmroom::report {
namespace {

using pipeline::Edit;

class ScoutingReport : public ProgramTest {
 protected:
  void Add(const std::string& id, Play play, std::vector<Edit> edits = {}) {
    play.id = id;
    library.Store(play);
    Correct({library, resources}, id, edits);
  }

  static std::vector<Edit> On(const std::string& down, const std::string& distance) {
    return {{.fix = Fix::kDown, .value = down}, {.fix = Fix::kDistance, .value = distance}};
  }

  Scouting Report(const Buckets& buckets = {}) {
    return Scout(Select(library, {}, resources, quiet), buckets);
  }

  pipeline::Observer quiet;
  pipeline::Resources resources;
  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(ScoutingReport, CountsTendenciesInBucketsThatCanChange) {
  Add("a", Label(TossRight()), On("3", "2"));
  Add("b", LabelPass(PapersPass(), 3.2, 3.9), On("3", "5"));
  Add("c", Label(TossRight()), {{Fix::kConfirm}});
  Add("d", Label(Punt()));
  const Scouting usual = Report();
  EXPECT_THAT(usual.Find("All runs and passes")->plays, ElementsAre(0, 1, 2));
  EXPECT_THAT(usual.Find("All runs and passes, unreviewed")->plays, ElementsAre(0, 1));
  EXPECT_THAT(usual.Find("Down and distance: 3rd & 1–3, run")->plays, ElementsAre(0));
  EXPECT_THAT(usual.Find("Player: RB, carried")->plays, ElementsAre(0, 2));
  EXPECT_THAT(Report({.distances = {5}}).Find("Down and distance: 3rd & 1–5")->plays,
              ElementsAre(0, 1));
}

TEST_F(ScoutingReport, GroupsPlaysByWhatWasRunAndLeavesPenaltiesOutOfGains) {
  Play long_run = Label(TossRight());
  const double gain = long_run.chart.gain.value();
  Add("a", long_run);
  long_run.chart.gain = 60;
  Add("b", long_run, {{.fix = Fix::kMark, .value = "penalty"}});
  Add("c", Label(FlexboneDive()));
  const std::vector<FavouritePlay> favourites = Report().favourites;
  ASSERT_EQ(favourites.size(), 1U);
  EXPECT_THAT(favourites[0].tally.all.plays, ElementsAre(0, 1));
  EXPECT_EQ(favourites[0].fronts.rows.at(0).mean_gain_yd, gain);
}

TEST_F(ScoutingReport, DrawsAMostRunPlayFromItsTypicalRunAndNotItsFirst) {
  const Play usual = Label(TossRight());
  Play odd = Label(BuckSweep());
  odd.chart.formation = usual.chart.formation;
  odd.chart.call = usual.chart.call;
  Add("a", odd);
  Add("b", usual);
  Add("c", usual);
  const FavouritePlay favourite = Report().favourites.at(0);
  EXPECT_THAT(favourite.tally.all.plays, ElementsAre(1, 0, 2));
}

TEST_F(ScoutingReport, WritesCardsInTheOrderNamed) {
  Add("a", Label(TossRight()), {{.fix = Fix::kCall, .value = "Toss Rt"}});
  Add("b", Label(BuckSweep()), {{.fix = Fix::kCall, .value = "<Buck>"}});
  ASSERT_EQ(Filmroom("cards lib cards.html --play b --play a --flip --front 3-4 --to-hash left"), 0)
      << err;
  const std::string page = Slurp(scratch / "cards.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Toss Lt"), HasSubstr("left hash"), HasSubstr("against 3-4")));
  EXPECT_LT(page.find("&lt;Buck&gt;"), page.find("Toss Lt"));
}

TEST(Chalk, DrawsElevenAgainstElevenOfAnyFront) {
  Chalk chalk = ChalkOf(Label(TossRight()));
  ASSERT_EQ(chalk.offense.size(), 11U);
  for (const std::string& front : FrontNames()) {
    const size_t a_side = front.ends_with("eight-man") ? 8 : 11;
    EXPECT_EQ(LineUpFront(front, chalk.offense).size(), front == "none" ? 0 : a_side) << front;
  }
  const auto runner = std::ranges::find(chalk.offense, true, &ChalkPlayer::gets_ball);
  EXPECT_EQ(runner->ending, ChalkPlayer::Ending::kArrow);
  EXPECT_EQ(std::ranges::find(chalk.offense, "LG", &ChalkPlayer::role)->ending,
            ChalkPlayer::Ending::kBlock);
  EXPECT_GT(runner->path.back().x, 5);
  Flip(chalk);
  EXPECT_LT(runner->path.back().x, -5);
}

TEST(Words, SayEveryGoalAsACoachWould) {
  const Phrasebook phrasebook(pipeline::Resources()("knowledge/football.words"));
  for (const Play& play : {Label(TossRight()), Label(BuckSweep()), Label(Bootleg()),
                           LabelPass(PapersPass(), 3.2, 3.9)}) {
    for (const PlayerChart& player : play.chart.players)
      EXPECT_EQ(phrasebook.Say(player.goal).find_first_of("({"), std::string::npos)
          << ToText(player.goal);
  }
  EXPECT_EQ(FlippedWords("gun trips right, 1x3 Bright"), "gun trips left, 3x1 Bright");
}

}  // namespace
}  // namespace filmroom::report
