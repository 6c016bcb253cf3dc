// From detections to a chart: the formation, what it reveals, and the doubts that film raises.

#include <algorithm>

#include "data/tables/review_text.h"
#include "labeling/cards/diagram_model.h"
#include "labeling/scouting/replay.h"
#include "tests/support/detections.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::pipeline {
namespace {

using tracking::FieldDetection;
using tracking::FrameDetections;

class FilmPlay : public testing::Test {
 protected:
  const Track& Real(const std::string& player) const {
    return *std::ranges::find(truth, player, &Track::player);
  }

  static const Track& Playing(const ChartedPlay& play, const std::string& role) {
    return play.tracks.at(std::ranges::find(play.chart.players, role, &PlayerChart::role) -
                          play.chart.players.begin());
  }

  // Somebody who never moves, at a place in the offense's frame.
  void AddBystander(int team, Vec2 place) {
    truth.push_back({"bystander", team, {{0, OwnThirtyFive().scrimmage.FieldFromOffense(place)}}});
  }

  std::vector<Track> truth = SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()).tracks;
};

TEST_F(FilmPlay, FindsAHiddenCenterFromTheFormation) {
  const ChartedPlay play = ChartDetections(SimulateDetections(
      truth, [](const Track& track, double t) { return track.player == "C" && t < 2.5; }));
  ASSERT_EQ(play.tracks.size(), 22U);
  EXPECT_LT(Distance(Playing(play, "C").At(1.5), Real("C").At(1.5)), 0.7);
  EXPECT_FALSE(Playing(play, "C").ObservedAt(1.5));
}

TEST_F(FilmPlay, FindsABackWhomTheQuarterbackHides) {
  const ChartedPlay play = ChartDetections(SimulateDetections(
      truth, [](const Track& track, double t) { return track.player == "RB" && t < 2.2; }));
  EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3");
  EXPECT_LT(Distance(Playing(play, "RB").At(1.5), Real("RB").At(1.5)), 1.5);
  EXPECT_THAT(labeling::DiagramModelOf(play).offense,
              Contains(AllOf(testing::Field(&DrawnPlayer::letter, "H"),
                             testing::Field(&DrawnPlayer::unseen, true))));
}

TEST_F(FilmPlay, StartsAReceiverWhoComesIntoViewBehindTheLineAndSaysThatHeWasUnseen) {
  const ChartedPlay play = ChartDetections(SimulateDetections(
      truth, [](const Track& track, double t) { return track.player == "split end" && t < 3.3; }));
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
  EXPECT_LT(Distance(Playing(play, "LWR").At(1.5), Real("split end").At(1.5)), 1.5);
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("1 of the offense not seen at the snap"));
}

TEST_F(FilmPlay, DoesNotLetALinemanDetectedTwiceDisplaceARealPlayer) {
  Track twin = Real("RG");
  for (TrackSample& sample : twin.samples) sample.position.y -= 0.8;
  truth.insert(truth.begin(), twin);
  const ChartedPlay play = ChartDetections(SimulateDetections(truth));
  EXPECT_EQ(play.tracks.size(), 22U);
  EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3");
}

TEST_F(FilmPlay, DoesNotFillAShortOffenseWithTheRefereeOrASpectator) {
  std::erase_if(truth, [](const Track& track) { return track.player == "flanker"; });
  AddBystander(0, {6, -13});
  AddBystander(0, {-12, 24});
  const ChartedPlay play = ChartDetections(SimulateDetections(truth));
  for (const Track& track : play.tracks) {
    for (const Track& bystander : std::span(truth).last(2))
      EXPECT_GT(Distance(track.At(1.5), bystander.At(0)), 5);
  }
  const auto seen_on_offense = [](const PlayerChart& player) {
    return player.side == Side::kOffense && !player.inferred;
  };
  EXPECT_EQ(std::ranges::count_if(play.chart.players, seen_on_offense), 10);
}

// Four linemen and a tight end look much like five linemen. Only the head count tells them apart,
// and without it the last digit of a position decides.
TEST_F(FilmPlay, DoesNotTakeATightEndForATackleWhenALinemanIsHidden) {
  for (const std::string hidden : {"LT", "LG", "RG", "RT"}) {
    const ChartedPlay play = ChartDetections(SimulateDetections(
        truth, [&](const Track& track, double t) { return track.player == hidden && t < 2.5; }));
    EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3") << hidden;
  }
}

TEST_F(FilmPlay, CountsAFaintReceiverWhoStandsInLineWithAnother) {
  const Vec2 beside = Real("flanker").At(0) + Vec2{-0.3, 1.1} - Real("slot").At(0);
  for (TrackSample& sample : std::ranges::find(truth, "slot", &Track::player)->samples)
    sample.position += beside;
  for (const int one_in : {2, 3, 4}) {
    const ChartedPlay play =
        ChartDetections(SimulateDetections(truth, [&](const Track& track, double t) {
          return track.player == "slot" && t < 2 && Round(t / kTickS) % one_in != 0;
        }));
    EXPECT_EQ(play.chart.formation.receivers, "1x3") << one_in;
    EXPECT_EQ(std::ranges::count(play.chart.players, true, &PlayerChart::inferred), 0) << one_in;
  }
}

TEST_F(FilmPlay, DoesNotFillAShortDefenseWithAnUmpireOrTheBench) {
  std::erase_if(truth,
                [](const Track& track) { return track.player == "FS" || track.player == "SS"; });
  AddBystander(1, {2, 9});
  AddBystander(1, OwnThirtyFive().scrimmage.OffenseFromField({48, 1.5}));
  std::vector<FrameDetections> frames = SimulateDetections(truth);
  for (FrameDetections& frame : frames) frame.detections.rbegin()[1].non_player_score = 0.7;
  EXPECT_EQ(ChartDetections(frames).tracks.size(), 20U);
}

TEST_F(FilmPlay, LearnsTheTeamsFromTheLineWhenClusteringConfusesThem) {
  std::vector<FrameDetections> frames = SimulateDetections(truth);
  for (FrameDetections& frame : frames) {
    for (size_t i = 0; i < frame.detections.size(); ++i)
      frame.detections[i].team_log_odds = i % 2 == 0 ? 5 : -5;
  }
  const ChartedPlay play = ChartDetections(frames);
  EXPECT_EQ(play.chart.scrimmage.direction, Direction::kRight);
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
  EXPECT_THAT(tables::NoteOf(play.review), Not(HasSubstr("colors")));
}

TEST_F(FilmPlay, SaysSoWhenTheTeamsLookAlike) {
  std::vector<FrameDetections> frames = SimulateDetections(truth);
  for (FrameDetections& frame : frames) {
    for (FieldDetection& detection : frame.detections)
      detection.uniform[3] = std::remainder(detection.uniform[3], 40);
  }
  EXPECT_THAT(tables::NoteOf(ChartDetections(frames).review), HasSubstr("colors are too alike"));
}

TEST_F(FilmPlay, TrustsAStillOfTheSnapButNotOneOfTheMiddleOfThePlay) {
  const std::vector<FrameDetections> frames = SimulateDetections(truth);
  EXPECT_EQ(tables::NoteOf(ChartDetections({frames[10]}).review), "");
  EXPECT_EQ(ChartDetections({frames[40]}).review.status, Status::kReview);
}

TEST_F(FilmPlay, KeepsTheLineOfAClipThatOpensJustAfterTheSnapAndSaysSo) {
  std::vector<FrameDetections> frames = SimulateDetections(truth);
  frames.erase(frames.begin(), frames.begin() + 18);
  const ChartedPlay play = ChartDetections(frames);
  EXPECT_NEAR(play.chart.yards_to_goal.value(), 65, 1);
  EXPECT_THAT(tables::NoteOf(play.review), HasSubstr("opens just after the snap"));
}

TEST_F(FilmPlay, TellsAReplayFromTheNextPlayOnTheSameLine) {
  const ChartedPlay first = ChartDetections(SimulateDetections(truth));
  EXPECT_TRUE(labeling::SameSnap(
      first, ChartDetections(SimulateDetections(
                 truth, [](const Track& track, double) { return track.player == "FS"; }))));
  std::mt19937 rng(3);
  for (Track& track : truth) {
    const Vec2 shift = {0, std::abs(track.At(0).x - OwnThirtyFive().scrimmage.spot.x) > 4
                               ? Between(-3, 3, rng)
                               : 0};
    for (TrackSample& sample : track.samples) sample.position += track.team * shift;
  }
  EXPECT_FALSE(labeling::SameSnap(first, ChartDetections(SimulateDetections(truth))));
}

}  // namespace
}  // namespace filmroom::pipeline
