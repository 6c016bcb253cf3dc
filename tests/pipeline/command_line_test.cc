// The built program, as a user runs it.

#include <fmt/core.h>

#include <algorithm>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "data/library/library.h"
#include "data/tables/review_text.h"
#include "tests/support/command_line.h"
#include "tracking/registration/projection.h"
#include "tracking/synthetic/film_renderer.h"
#include "tracking/video/video_reader.h"
#include "tracking/video/video_writer.h"

namespace filmroom {
namespace {

namespace fs = std::filesystem;
using library::Library;
using synthetic::OutRoutePass;

class CommandLine : public ProgramTest {
 protected:
  std::vector<Play> Plays() const { return Library::Open(scratch / "lib").List().plays; }

  void WriteStill(const std::string& name) const {
    cv::imwrite(
        scratch / name,
        synthetic::FilmRenderer(SimulatePlay(OutRoutePass(), OwnThirtyFive())).PictureAt(1));
  }
};

TEST_F(CommandLine, RunTakesRenderedFilmToAPlaybookAndAReport) {
  const Recording truth = SimulatePlay(OutRoutePass(), OwnThirtyFive());
  synthetic::FilmRenderer(truth).WriteVideo(scratch / "play.mp4");
  ASSERT_EQ(Filmroom("run play.mp4 -o lib --field nfl --overlay"), 0) << err;
  EXPECT_THAT(out, HasSubstr("lib/report/index.html"));
  ASSERT_EQ(Plays().size(), 1U);
  const Play play = Library::Open(scratch / "lib").Load(Plays()[0].id);
  EXPECT_NEAR(play.chart.snap_s.value(), 1.5, 0.35);
  EXPECT_NEAR(play.chart.yards_to_goal.value(), 65, 1);
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
  EXPECT_EQ(play.chart.outcome, Outcome::kComplete);
  const auto followed = std::ranges::count_if(truth.tracks, [&](const Track& real) {
    return std::ranges::any_of(play.tracks, [&](const Track& found) {
      return Distance(found.At(1.5), real.At(1.5)) < 1 && Distance(found.At(5), real.At(5)) < 1;
    });
  });
  EXPECT_GE(followed, 18);
  EXPECT_THAT(Slurp(scratch / ("lib/rush/plays/" + play.id + ".play")),
              HasSubstr("drop-back-pass"));
  EXPECT_THAT(Slurp(scratch / "lib/report/index.html"),
              AllOf(HasSubstr(play.id + ".jpg"), HasSubstr("In the simulator")));
  EXPECT_TRUE(
      tracking::VideoReader(scratch / ("lib/report/" + play.id + ".mp4")).Next().has_value());
}

TEST_F(CommandLine, GivesTheSameTablesAtAnyThreadCount) {
  cv::setNumThreads(0);  // the thread sanitizer cannot see into OpenCV's threads
  Recording brief = SimulatePlay(TossRight(), OwnThirtyFive());
  for (Track& track : brief.tracks) track.samples.resize(30);
  synthetic::FilmRenderer(brief, {.frames_per_s = 10}).WriteVideo(scratch / "play.mp4");
  WriteTable("pass.csv", OutRoutePass(), "1");
  ASSERT_EQ(Filmroom("run play.mp4 pass.csv -o one --field nfl --threads 1"), 0) << err;
  ASSERT_EQ(Filmroom("run play.mp4 pass.csv -o four --field nfl --threads 4"), 0) << err;
  for (const std::string table : {"plays.csv", "tracks.csv", "rollout_tracks.csv"}) {
    EXPECT_TRUE(Slurp(scratch / "one/tables" / table) == Slurp(scratch / "four/tables" / table))
        << table;
  }
}

TEST_F(CommandLine, GivesEachBadInputOneLineAndARowAndGoesOn) {
  scratch.Write("empty.mp4", "");
  scratch.Write("notes.mp4", "Dear coach,\nno film this week.\n");
  scratch.Write("junk.mp4", std::string("\0\1\2\3", 4));
  fs::create_directory(scratch / "none");
  WriteTable("good.csv", TossRight(), "7");
  EXPECT_EQ(Filmroom("ingest gone.mp4 empty.mp4 notes.mp4 junk.mp4 none good.csv -o lib"), 1);
  EXPECT_EQ(std::ranges::count(err, '\n'), 5) << err;
  EXPECT_THAT(err,
              AllOf(HasSubstr("gone.mp4: no such file"), HasSubstr("empty.mp4: the file is empty"),
                    HasSubstr("notes.mp4: not a video")));
  EXPECT_EQ(std::ranges::count(Plays(), Status::kSkipped,
                               [](const Play& play) { return play.review.status; }),
            5);
  EXPECT_EQ(Plays()[0].chart.call.scheme, "toss");
}

TEST_F(CommandLine, ForgetsAFailureOnceTheFileIsRead) {
  EXPECT_EQ(Filmroom("ingest play.csv -o lib"), 1);
  WriteTable("play.csv", TossRight(), "7");
  EXPECT_EQ(Filmroom("ingest play.csv -o lib"), 0);
  EXPECT_EQ(Plays().size(), 1U);
}

TEST_F(CommandLine, SetsAsideFilmWithNoFieldWithoutFailing) {
  tracking::VideoWriter writer(scratch / "wall.mp4", {160, 90}, 10);
  for (int i = 0; i < 24; ++i)
    writer.Write(cv::Mat3b(90, 160, cv::Vec3b::all(i % 8 < 4 ? 40 : 200)));
  writer.Finish();
  EXPECT_EQ(Filmroom("ingest wall.mp4 -o lib --field nfl"), 0);
  EXPECT_THAT(err, HasSubstr("wall.mp4: no football field"));
  ASSERT_EQ(Plays().size(), 1U);
  EXPECT_EQ(Plays()[0].review.status, Status::kSkipped);
}

TEST_F(CommandLine, ChartsAStillAndKeepsItsIdWhenItMoves) {
  WriteStill("a.jpg");
  ASSERT_EQ(Filmroom("ingest a.jpg -o lib --field nfl"), 0) << err;
  const Play first = Plays().at(0);
  EXPECT_EQ(first.chart.scrimmage.direction, Direction::kRight);
  EXPECT_NEAR(first.chart.yards_to_goal.value(), 65, 1);
  fs::rename(scratch / "a.jpg", scratch / "b.jpg");
  ASSERT_EQ(Filmroom("ingest b.jpg -o lib --field nfl"), 0);
  ASSERT_EQ(Plays().size(), 1U);
  EXPECT_EQ(Plays()[0].id, first.id);
  EXPECT_EQ(Plays()[0].source, "b.jpg");
}

TEST_F(CommandLine, SetsAsideAnEndZoneViewUntilItIsCalibrated) {
  const synthetic::FilmRenderer behind(SimulatePlay(OutRoutePass(), OwnThirtyFive()),
                                       {{-15, 27, 22, 0, 0, 0, 960, 540}, 44});
  cv::Mat3b large;
  cv::resize(behind.PictureAt(1), large, {1920, 1080});
  cv::imwrite(scratch / "end.png", large);
  ASSERT_EQ(Filmroom("ingest end.png -o lib --field nfl"), 0);
  EXPECT_THAT(tables::NoteOf(Plays().at(0).review), HasSubstr("an end-zone view"));

  std::string points = "source,picture_x,picture_y,x,y\n";
  for (const Vec2 spot : {Vec2{35, 15}, {35, 38}, {60, 15}, {60, 38}}) {
    const Vec2 pixel = 2 * tracking::Projection(behind.CameraAt(1)).ImageFromField(spot).value();
    points += fmt::format("end.png,{:.0f},{:.0f},{},{}\n", pixel.x, pixel.y, spot.x, spot.y);
  }
  scratch.Write("points.csv", points);
  ASSERT_EQ(Filmroom("ingest end.png -o lib --field nfl --calibration points.csv"), 0) << err;
  ASSERT_EQ(Plays().size(), 1U);
  EXPECT_NEAR(Plays()[0].chart.yards_to_goal.value(), 65, 1.5);
  EXPECT_EQ(Plays()[0].chart.scrimmage.direction, Direction::kRight);
}

TEST_F(CommandLine, RefusesABadCalibrationAndKeepsTheEarlierPlay) {
  WriteStill("a.jpg");
  ASSERT_EQ(Filmroom("ingest a.jpg -o lib --field nfl"), 0);
  const Play first = Plays().at(0);
  const auto refusal = [&](const std::string& row) {
    scratch.Write("points.csv", "source,picture_x,picture_y,x,y\n" + row + row + row + row);
    EXPECT_EQ(Filmroom("ingest a.jpg -o lib --field nfl --calibration points.csv"), 1);
    return err;
  };
  EXPECT_THAT(refusal("b.jpg,1,2,3,4\n"), HasSubstr("points.csv: its source 'b.jpg' is not among"));
  EXPECT_THAT(refusal("a.jpg,1,2,3,4\n"), HasSubstr("a.jpg: no camera fits the calibration"));
  EXPECT_TRUE(Plays().at(0) == first);
}

TEST_F(CommandLine, ReadsAFolderOfManyTablesWithoutLosingPlaysThatShareAnId) {
  WriteTable("in/sweep.csv", BuckSweep(), "0");
  for (int i = 0; i < 20; ++i)
    WriteTable("in/week/" + std::to_string(i) + ".csv", TossRight(), std::to_string(i));
  scratch.Write("in/.DS_Store", "x");
  for (int pass = 0; pass < 2; ++pass) {
    ASSERT_EQ(Filmroom("ingest in -o lib --threads 2"), 0) << err;
    EXPECT_EQ(Plays().size(), 21U);
  }
}

TEST_F(CommandLine, KeepsUsersTextAsTextInTheReport) {
  WriteTable("<script>.csv", TossRight(), "<b>&../x");
  ASSERT_EQ(Filmroom("run '<script>.csv' -o lib"), 0) << err;
  EXPECT_THAT(
      Slurp(scratch / "lib/report/index.html"),
      AllOf(HasSubstr("&lt;script&gt;.csv"), Not(HasSubstr("<script")), Not(HasSubstr("<b>"))));
}

TEST_F(CommandLine, RunsTheStagesOneByOneAndDropsStaleRollouts) {
  WriteTable("play.csv", TossRight(), "7");
  ASSERT_EQ(Filmroom("ingest play.csv -o lib"), 0);
  EXPECT_EQ(Filmroom("simulate lib"), 1);
  EXPECT_THAT(err, HasSubstr("filmroom learn"));
  ASSERT_EQ(Filmroom("learn lib"), 0);
  ASSERT_EQ(Filmroom("simulate lib --runs 5 --seed 3"), 0);
  ASSERT_EQ(Filmroom("export lib --csv t"), 0);
  EXPECT_EQ(std::ranges::count(Slurp(scratch / "t/rollouts.csv"), '\n'), 6);
  WriteTable("play.csv", BuckSweep(), "7");
  ASSERT_EQ(Filmroom("ingest play.csv -o lib"), 0);
  ASSERT_EQ(Filmroom("export lib --csv t"), 0);
  EXPECT_EQ(std::ranges::count(Slurp(scratch / "t/rollouts.csv"), '\n'), 1);
}

TEST_F(CommandLine, DetectListsPlayersAndReportsWhatItCannotRead) {
  WriteStill("a.jpg");
  EXPECT_EQ(Filmroom("detect gone.jpg a.jpg"), 1);
  EXPECT_THAT(out, testing::StartsWith("source,left,top,width,height,score\na.jpg,"));
  EXPECT_NEAR(std::ranges::count(out, '\n') - 1, 22, 4);
}

TEST_F(CommandLine, DetectsTheSamePlayersOnAnOlderProcessor) {
  WriteStill("still.png");
  ASSERT_EQ(Filmroom("detect still.png"), 0) << err;
  const std::string found = out;
  ASSERT_EQ(Filmroom("detect still.png", "export DNNL_MAX_CPU_ISA=SSE41; "), 0) << err;
  EXPECT_EQ(out, found);
}

TEST_F(CommandLine, TellsTheTimeOfEachStageOnlyWhenAsked) {
  WriteTable("pass.csv", OutRoutePass(), "1");
  ASSERT_EQ(Filmroom("ingest pass.csv -o lib"), 0) << err;
  EXPECT_THAT(out, Not(HasSubstr("label_s")));
  ASSERT_EQ(Filmroom("ingest pass.csv -o lib --again --timings"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("\ndecode_s "), HasSubstr("\nlabel_s ")));
}

TEST_F(CommandLine, HasHelpWithAnExampleForEveryCommand) {
  for (const std::string command :
       {"run",    "ingest",  "learn", "simulate", "export", "report", "detect",
        "render", "explain", "tune",  "drive",    "list",   "show",   "similar",
        "remove", "games",   "serve", "correct",  "undo",   "cards",  "cut-up"}) {
    EXPECT_EQ(Filmroom(command + " --help"), 0);
    // Newer versions of CLI11 drop the example's indentation.
    EXPECT_THAT(out, AllOf(testing::ContainsRegex("Example:\n *filmroom " + command),
                           HasSubstr("--threads")));
  }
}

TEST_F(CommandLine, ExitsWithTwoForWrongUsage) {
  for (const char* arguments :
       {"", "dance", "ingest a.mp4", "ingest a.mp4 -o lib --field rugby",
        "ingest a.mp4 -o lib --calibration points.csv", "export lib", "learn lib --threads 0"}) {
    EXPECT_EQ(Filmroom(arguments), 2) << arguments;
  }
}

}  // namespace
}  // namespace filmroom
