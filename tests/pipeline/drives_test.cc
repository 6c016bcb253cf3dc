// Reading a game as one sequence, from the library to the tables, the sheet and the report.

#include <fmt/core.h>

#include "data/library/records.h"
#include "data/tables/review_text.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/filled_sheet.h"
#include "tests/support/command_line.h"

namespace filmroom::pipeline {
namespace {

class Drives : public ProgramTest {
 protected:
  // The offense goes right. The tracks stop `seconds` after the snap.
  void AddPlay(int number, const synthetic::Script& script, double yards_to_goal,
               double seconds = 20, const std::function<void(Play&)>& alter = {}) {
    synthetic::PlaySetup setup = OwnThirtyFive();
    setup.scrimmage.spot.x = 110 - yards_to_goal;
    Recording recording = SimulatePlay(script, setup);
    for (Track& track : recording.tracks)
      std::erase_if(track.samples, [&](const TrackSample& sample) {
        return sample.time_s > setup.snap_s + seconds;
      });
    Play play{LabelPlay(recording, ShippedModels())};
    play.id = fmt::format("p{}", number);
    play.origin.path = fmt::format("/game/Clip {}.mp4", number);
    if (alter) alter(play);
    library.Store({play, recording});
  }

  // Two tosses of six yards, a pass, and two more tosses from where the pass was thrown.
  void AddSeriesWithAnIncompletion() {
    AddPlay(1, TossRight(), 75);
    AddPlay(2, TossRight(), 69);
    AddPlay(3, synthetic::OutRoutePass(), 63, 20, [](Play& play) {
      play.chart.chances.outcomes.values = {0, 0, 0.7, 0.3};
    });
    AddPlay(4, TossRight(), 63);
    AddPlay(5, TossRight(), 57);
  }

  void AddSheet(const std::vector<std::string>& yard_lines, const std::string& first_gain = "") {
    Sheet sheet{"/game/sheet.csv", {"PLAY #", "YARD LN", "GN/LS"}};
    for (const std::string& line : yard_lines)
      sheet.rows.push_back(
          {std::to_string(sheet.rows.size() + 1), line, sheet.rows.empty() ? first_gain : ""});
    Store(library, sheet);
  }

  Catalog Read() const { return ReadCatalog(library, Resources()); }

  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
};

TEST_F(Drives, LabelsAPlayAgainWhereTheGameChoosesAnotherOutcome) {
  AddSeriesWithAnIncompletion();
  ASSERT_EQ(library.Load("p3").chart.outcome, Outcome::kComplete);
  const Catalog catalog = Read();
  const Play& listed = catalog.PlayCalled("p3").play;
  EXPECT_EQ(listed.chart.outcome, Outcome::kIncomplete);
  EXPECT_EQ(listed.tags.outcome_source, Source::kGame);
  const Play whole = catalog.Load(catalog.PlayCalled("p3"));
  EXPECT_EQ(whole.chart.gain, 0);
  EXPECT_EQ(whole.chart.events.back().kind, EventKind::kIncompletion);
  EXPECT_EQ(whole.review, listed.review);
  // The caches give the same, and so does a library whose caches are damaged.
  EXPECT_EQ(Read().PlayCalled("p3").play, listed);
  for (const char* cache : {"lib/readings.h5", "lib/relabeled.h5"}) {
    ASSERT_TRUE(std::filesystem::exists(scratch / cache));
    scratch.Write(cache, "damaged");
  }
  EXPECT_EQ(Read().PlayCalled("p3").play, listed);

  library.Remove("p4");
  library.Remove("p5");
  EXPECT_EQ(Read().PlayCalled("p3").play.chart.outcome, Outcome::kComplete);
}

TEST_F(Drives, KeepsWhatTheCoachConfirmedWhenTheGameChanges) {
  AddSeriesWithAnIncompletion();
  ASSERT_EQ(Filmroom("correct lib p3 confirm"), 0) << err;
  library.Remove("p4");
  library.Remove("p5");
  const Play play = Read().PlayCalled("p3").play;
  EXPECT_EQ(play.chart.outcome, Outcome::kIncomplete);
  EXPECT_EQ(play.review.status, Status::kOk);
  ASSERT_EQ(Filmroom("undo lib p3"), 0) << err;
  EXPECT_EQ(Read().PlayCalled("p3").play.chart.outcome, Outcome::kComplete);
}

TEST_F(Drives, PutsTheCoachsGainBeforeTheSheetsAndThatBeforeTheGames) {
  AddPlay(1, TossRight(), 75, 2);
  for (int number = 2; number <= 4; ++number) AddPlay(number, TossRight(), 75 - 6 * number);
  const auto gain = [&] {
    const Play play = Read().PlayCalled("p1").play;
    return fmt::format("{:.0f} {}", play.chart.gain.value_or(99), Name(play.tags.gain_source));
  };
  EXPECT_THAT(gain(), testing::MatchesRegex("1[123] game"));
  AddSheet({"-25"}, "9");
  EXPECT_EQ(gain(), "9 sheet");
  ASSERT_EQ(Filmroom("correct lib p1 gain -4"), 0) << err;
  EXPECT_EQ(gain(), "-4 coach");
  EXPECT_EQ(Filmroom("correct lib p1 gain 90"), 1);
  EXPECT_THAT(err, HasSubstr("expected a whole number"));
}

TEST_F(Drives, SuggestsTheEditThatAReviewAsksFor) {
  AddPlay(1, synthetic::OutRoutePass(), 63, 20, [](Play& play) {
    play.chart.chances.outcomes.values = {0, 0, 0.6, 0.4};
  });
  const Catalog catalog = Read();
  const Edit edit = SuggestedEdit(catalog.entries[0].play.review).value();
  Correct(catalog.corrector, "p1", {&edit, 1});
  const Play play = Read().entries[0].play;
  EXPECT_EQ(play.chart.outcome, Outcome::kIncomplete);
  EXPECT_EQ(play.review.status, Status::kOk) << tables::NoteOf(play.review);
}

TEST_F(Drives, SaysWhereTheSheetSkipsARow) {
  for (int number = 1; number <= 6; ++number) AddPlay(number, TossRight(), 96 - 6 * number);
  AddSheet({"-10", "-16", "-28", "-34", "-40"}, "6");
  EXPECT_THAT(
      Read().games[0].problems,
      Contains(
          "from play 4 on, each clip matches the row before its own: the sheet skips a row there"));
}

TEST_F(Drives, BlamesTheSheetsSignWhereTheGameBearsOutTheFilm) {
  for (int number = 1; number <= 4; ++number) AddPlay(number, TossRight(), 96 - 6 * number);
  AddSheet({"-10", "16", "-22", "-28"});
  const Catalog catalog = Read();
  EXPECT_THAT(catalog.games[0].problems,
              ElementsAre(AllOf(HasSubstr("wrong sign"), HasSubstr(": 2"))));
  EXPECT_EQ(catalog.PlayCalled("p2").play.chart.scrimmage.direction, Direction::kRight);
}

TEST_F(Drives, TurnsAPlayThatWasReadInReverse) {
  for (int number = 1; number <= 4; ++number) {
    AddPlay(number, TossRight(), 96 - 6 * number, 20, [&](Play& play) {
      if (number != 2) return;
      play.chart.scrimmage.direction = Direction::kLeft;
      play.chart.yards_to_goal = 16;
      play.chart.chances.direction = 0.9;
    });
  }
  AddSheet({"-10", "-16", "-22", "-28"});
  const Catalog catalog = Read();
  EXPECT_THAT(catalog.games[0].problems,
              ElementsAre(AllOf(HasSubstr("have been turned"), HasSubstr(": 2"))));
  const Play play = catalog.Load(catalog.PlayCalled("p2"));
  EXPECT_NEAR(play.chart.yards_to_goal.value(), 84, 1);
  EXPECT_EQ(play.chart.scrimmage.direction, Direction::kRight);
}

TEST_F(Drives, ReachTheTablesTheSheetAndTheReport) {
  AddSeriesWithAnIncompletion();
  ASSERT_EQ(Filmroom("export lib --csv tables --sheets sheets"), 0) << err;
  EXPECT_THAT(
      Slurp(scratch / "tables/plays.csv"),
      AllOf(HasSubstr(
                ",mark,kick,chance,series,result,down_source,outcome_source,gain_source,players,"),
            HasSubstr(",1,first_down,game,clip,")));
  EXPECT_THAT(Slurp(scratch / "sheets/game.csv"),
              AllOf(HasSubstr(",SERIES,FILMROOM CHECK\n"), HasSubstr("\n4,,2,10,")));
  ASSERT_EQ(Filmroom("report lib"), 0) << err;
  EXPECT_THAT(Slurp(scratch / "lib/report/drives.html"),
              AllOf(HasSubstr("<td>own 25</td><td>5</td>"), HasSubstr("href=\"index.html#p3\"")));
}

TEST_F(Drives, SaysThatAModelOfAnEarlierVersionIsNotUsed) {
  WriteTable("toss.csv", TossRight(), "1");
  scratch.Write("mine/models/possession.json", "{}");
  ASSERT_EQ(Filmroom("ingest toss.csv -o lib --resources mine"), 0) << err;
  EXPECT_THAT(err, HasSubstr("possession.json: this version has no such model"));
}

}  // namespace
}  // namespace filmroom::pipeline
