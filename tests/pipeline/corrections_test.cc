#include "data/library/corrections.h"

#include <fmt/core.h>

#include <opencv2/imgcodecs.hpp>

#include "data/base/text.h"
#include "data/tables/review_text.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/track_corrections.h"
#include "tests/support/command_line.h"
#include "tracking/registration/projection.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::pipeline {
namespace {

class Corrections : public ProgramTest {
 protected:
  void Add(Play play) {
    play.id = "a";
    library.Store({play});
  }

  Play Corrected(const Edit& edit) {
    Correct(corrector, "a", {&edit, 1});
    return corrector.Load("a");
  }

  library::Library library = library::Library::OpenOrCreate(scratch / "lib");
  Corrector corrector{library, Resources()};
};

TEST_F(Corrections, SwapRolesBeforeTheSnapAndGoalsFollow) {
  Add(Label(TossRight()));
  const Play stored = library.Load("a");
  const Play play = Corrected({CorrectionKind::kSwap, "TB", "FB"});
  EXPECT_EQ(ChartOf(play, "TB").role, "FB");
  EXPECT_EQ(ChartOf(play, "TB").goal.arguments.at(0), "FB");
  EXPECT_TRUE(library.Load("a") == stored);
  EXPECT_EQ(Undo(library, "a"), Outdated::kSkills);
  EXPECT_TRUE(corrector.Load("a") == stored);
  EXPECT_EQ(Undo(library, "a"), std::nullopt);
}

TEST_F(Corrections, SwapMendsTracksThatTradedMenWhereTheyCrossed) {
  Track first{"a"};
  Track second{"b"};
  for (int tick = 0; tick <= 20; ++tick) {
    const double apart = std::abs(tick - 10) / 2.0;
    first.samples.push_back({tick * kTickS, {1.0 * tick, apart}});
    second.samples.push_back({tick * kTickS, {1.0 * tick, -apart}});
  }
  UndoIdentitySwitch(0, 1.8, first, second);
  EXPECT_EQ(first.At(0).y, 5);
  EXPECT_EQ(first.At(2).y, -5);
  EXPECT_EQ(second.At(2).y, 5);
}

TEST_F(Corrections, ChangeTheLabelsThatTheyName) {
  Add(LabelPass(PapersPass(), 3.2, 3.9));
  EXPECT_EQ(ChartOf(Corrected({CorrectionKind::kRoute, "flanker", "", {}, "Dig"}), "flanker").route,
            "dig");
  EXPECT_EQ(Corrected({CorrectionKind::kCarrier, "flanker"}).chart.carrier, "flanker");
  EXPECT_EQ(Corrected({.fix = CorrectionKind::kOutcome, .value = "incomplete"}).chart.gain, 0);
  EXPECT_EQ(Corrected({.fix = CorrectionKind::kLine, .value = "40"}).chart.yards_to_goal, 40);
  const double snap_s = library.Load("a").chart.snap_s.value() - 0.5;
  EXPECT_NEAR(
      Corrected({.fix = CorrectionKind::kSnap, .value = NumberText(snap_s)}).chart.snap_s.value(),
      snap_s, 0.06);
  EXPECT_EQ(ChartOf(Corrected({CorrectionKind::kJersey, "QB", "", {}, "12"}), "QB").jersey, "12");
  const Play turned = Corrected({.fix = CorrectionKind::kDirection, .value = "left"});
  EXPECT_EQ(turned.chart.scrimmage.direction, Direction::kLeft);
  EXPECT_EQ(ChartOf(turned, "QB").side, Side::kDefense);
  const Play no_play = Corrected({.fix = CorrectionKind::kMark, .value = "no-play"});
  EXPECT_EQ(no_play.review.status, Status::kSkipped);
  EXPECT_THAT(no_play.percepts, IsEmpty());
}

TEST_F(Corrections, StoreNothingOfWhatIsRefused) {
  Add(Label(TossRight()));
  for (const Edit& edit : {Edit{CorrectionKind::kSwap, "TB", "TB"},
                           Edit{CorrectionKind::kRole, "nobody", "", {}, "QB"},
                           Edit{CorrectionKind::kRole, "TB", "", {}, "goalie"},
                           Edit{CorrectionKind::kRoute, "LT", "", {}, "go"},
                           Edit{.fix = CorrectionKind::kSnap, .value = "99"},
                           Edit{.fix = CorrectionKind::kDown, .value = "5"},
                           Edit{.fix = CorrectionKind::kCall, .value = std::string(81, 'x')},
                           Edit{.fix = CorrectionKind::kPoints, .time_s = 0, .value = "nfl 1,2"}}) {
    const std::array edits = {Edit{CorrectionKind::kConfirm}, edit};
    EXPECT_THAT(Refusal([&] { Correct(corrector, "a", edits); }),
                HasSubstr(fmt::format("play a: {}: ", Name(edit.fix))));
  }
  EXPECT_THAT(LoadCorrections(library, "a"), IsEmpty());
}

TEST_F(Corrections, FindTheirPlayerAfterFilmIsReadAgainUnderOtherIds) {
  Play play = Label(TossRight());
  play.footage = {synthetic::RenderOptions().rig, {{0, {0, 0.4, 0, 1200}}}};
  Add(play);
  Corrected({CorrectionKind::kJersey, "TB", "", {}, "21"});
  for (size_t i = 0; i < play.tracks.size(); ++i) {
    play.chart.players[i].player = play.tracks[i].player += " again";
    for (TrackSample& sample : play.tracks[i].samples) sample.position.x += 5;
  }
  Add(play);
  EXPECT_EQ(ChartOf(corrector.Load("a"), "TB again").jersey, "21");
}

TEST_F(Corrections, LetAConfirmationLapseWhenThePlayReadsDifferently) {
  Play play = Label(TossRight());
  play.review.Flag(ReviewReason::kUnclearRoles);
  Add(play);
  EXPECT_EQ(Corrected({CorrectionKind::kConfirm}).review.status, Status::kOk);
  Add(Label(FlexboneDive()));
  EXPECT_THAT(tables::NoteOf(corrector.Load("a").review),
              HasSubstr("has changed since it was confirmed"));
}

TEST_F(Corrections, OpenFromTheStoredSample) {
  std::filesystem::copy(FILMROOM_SOURCE "/tests/data/library/samples/format_1/corrections",
                        scratch / "lib/corrections");
  const std::vector<Correction> corrections = LoadCorrections(library, "7");
  ASSERT_EQ(corrections.size(), 2U);
  EXPECT_EQ(corrections[0].fix, CorrectionKind::kSwap);
  EXPECT_EQ(corrections[0].other.player, "FB");
  EXPECT_EQ(corrections[0].time_s, 4);
  EXPECT_EQ(corrections[1],
            (Correction{.edit = 2, .fix = CorrectionKind::kFormation, .value = "I Right"}));
}

TEST_F(Corrections, ReachTheExportsFromTheCommandLineAndSurviveReprocessing) {
  WriteTable("play.csv", TossRight(), "7");
  ASSERT_EQ(Filmroom("run play.csv -o lib"), 0) << err;
  const std::string before = Slurp(scratch / "lib/tables/rollout_tracks.csv");
  ASSERT_EQ(Filmroom("correct lib 7 swap --player TB --with FB --at 4"), 0) << err;
  ASSERT_EQ(Filmroom("correct lib 7 formation 'I Right'"), 0) << err;
  ASSERT_EQ(Filmroom("export lib --csv now"), 0);
  EXPECT_THAT(Slurp(scratch / "now/rollouts.csv"), HasSubstr("\n7,"));
  EXPECT_NE(Slurp(scratch / "now/rollout_tracks.csv"), before);
  ASSERT_EQ(Filmroom("run play.csv -o lib --again"), 0);
  EXPECT_THAT(Slurp(scratch / "lib/tables/plays.csv"), HasSubstr("I Right"));
  for (const int status : {0, 0, 1}) EXPECT_EQ(Filmroom("undo lib 7"), status);
}

TEST_F(Corrections, PlaceTheFieldByFourPointsUntilTheyAreUndone) {
  const synthetic::FilmRenderer behind(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()),
                                       {{-15, 27, 22, 0, 0, 0, 960, 540}, 44});
  cv::imwrite(scratch / "end.png", behind.PictureAt(1));
  ASSERT_EQ(Filmroom("ingest end.png -o lib --field nfl"), 0);
  const std::string id = library.List().plays.at(0).id;
  std::string points = "nfl";
  for (const Vec2 spot : {Vec2{35, 15}, {35, 38}, {60, 15}, {60, 38}}) {
    const Vec2 pixel = tracking::Projection(behind.CameraAt(1)).ImageFromField(spot).value();
    points += fmt::format(" {},{},{},{}", pixel.x / 960, pixel.y / 540, spot.x, spot.y);
  }
  ASSERT_EQ(Filmroom(fmt::format("correct lib {} points '{}' --at 0", id, points)), 0) << err;
  ASSERT_EQ(Filmroom("ingest end.png -o lib --field nfl --again"), 0);
  EXPECT_NEAR(library.Load(id).chart.yards_to_goal.value(), 65, 1.5);
  ASSERT_EQ(Filmroom("undo lib " + id), 0) << err;
  EXPECT_EQ(library.Load(id).review.status, Status::kSkipped);
}

}  // namespace
}  // namespace filmroom::pipeline
