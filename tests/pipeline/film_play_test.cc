// From sightings to a chart: the formation, what it reveals, and the doubts that film raises.

#include <algorithm>

#include "pipeline/ingest/replay.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tests/support/sightings.h"

namespace filmroom::pipeline {
namespace {

using tracking::Sighting;
using tracking::Snapshot;

class FilmPlay : public testing::Test {
 protected:
  const Track& Real(const std::string& player) const {
    return *std::ranges::find(truth, player, &Track::player);
  }

  static const Track& Playing(const Play& play, const std::string& role) {
    return play.tracks.at(std::ranges::find(play.chart.players, role, &PlayerChart::role) -
                          play.chart.players.begin());
  }

  // Somebody who never moves, at a place in the offense's frame.
  void AddBystander(int team, Vec2 place) {
    truth.push_back({"bystander", team, {{0, OwnThirtyFive().scrimmage.FieldFromOffense(place)}}});
  }

  std::vector<Track> truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive()).tracks;
};

TEST_F(FilmPlay, FindsAHiddenCentreFromTheFormation) {
  const Play play = ChartSightings(
      Sight(truth, [](const Track& track, double t) { return track.player == "C" && t < 2.5; }));
  ASSERT_EQ(play.tracks.size(), 22U);
  EXPECT_LT(Distance(Playing(play, "C").At(1.5), Real("C").At(1.5)), 0.7);
  EXPECT_FALSE(Playing(play, "C").ObservedAt(1.5));
}

TEST_F(FilmPlay, FindsABackWhomTheQuarterbackHides) {
  const Play play = ChartSightings(
      Sight(truth, [](const Track& track, double t) { return track.player == "RB" && t < 2.2; }));
  EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3");
  EXPECT_LT(Distance(Playing(play, "RB").At(1.5), Real("RB").At(1.5)), 1.5);
}

TEST_F(FilmPlay, StartsAReceiverWhoComesIntoViewBehindTheLineAndSaysThatHeWasUnseen) {
  const Play play = ChartSightings(Sight(
      truth, [](const Track& track, double t) { return track.player == "split end" && t < 3.3; }));
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
  EXPECT_LT(Distance(Playing(play, "LWR").At(1.5), Real("split end").At(1.5)), 1.5);
  EXPECT_THAT(play.note, HasSubstr("1 of the offense not seen at the snap"));
}

TEST_F(FilmPlay, DoesNotLetALinemanDetectedTwiceDisplaceARealPlayer) {
  Track twin = Real("RG");
  for (TrackSample& sample : twin.samples) sample.position.y -= 0.8;
  truth.insert(truth.begin(), twin);
  const Play play = ChartSightings(Sight(truth));
  EXPECT_EQ(play.tracks.size(), 22U);
  EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3");
}

TEST_F(FilmPlay, DoesNotFillAShortOffenseWithTheRefereeOrASpectator) {
  std::erase_if(truth, [](const Track& track) { return track.player == "flanker"; });
  AddBystander(0, {6, -13});
  AddBystander(0, {-12, 24});
  const Play play = ChartSightings(Sight(truth));
  EXPECT_EQ(play.chart.formation.receivers, "1x2");
  EXPECT_EQ(std::ranges::count(play.chart.players, Side::kOffense, &PlayerChart::side), 10);
}

TEST_F(FilmPlay, LearnsTheTeamsFromTheLineWhenClusteringConfusesThem) {
  std::vector<Snapshot> snapshots = Sight(truth);
  for (Snapshot& snapshot : snapshots) {
    for (size_t i = 0; i < snapshot.sightings.size(); ++i)
      snapshot.sightings[i].team_log_odds = i % 2 == 0 ? 5 : -5;
  }
  const Play play = ChartSightings(snapshots);
  EXPECT_EQ(play.chart.scrimmage.direction, Direction::kRight);
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
  EXPECT_THAT(play.note, Not(HasSubstr("colours")));
}

TEST_F(FilmPlay, SaysSoWhenTheTeamsLookAlike) {
  std::vector<Snapshot> snapshots = Sight(truth);
  for (Snapshot& snapshot : snapshots) {
    for (Sighting& sighting : snapshot.sightings)
      sighting.uniform[3] = std::remainder(sighting.uniform[3], 40);
  }
  EXPECT_THAT(ChartSightings(snapshots).note, HasSubstr("colours are too alike"));
}

TEST_F(FilmPlay, TrustsAStillOfTheSnapButNotOneOfTheMiddleOfThePlay) {
  const std::vector<Snapshot> snapshots = Sight(truth);
  EXPECT_EQ(ChartSightings({snapshots[10]}).note, "");
  EXPECT_EQ(ChartSightings({snapshots[40]}).status, Status::kReview);
}

TEST_F(FilmPlay, KeepsTheLineOfAClipThatOpensJustAfterTheSnapAndSaysSo) {
  std::vector<Snapshot> snapshots = Sight(truth);
  snapshots.erase(snapshots.begin(), snapshots.begin() + 18);
  const Play play = ChartSightings(snapshots);
  EXPECT_NEAR(play.chart.yards_to_goal.value(), 65, 1);
  EXPECT_THAT(play.note, HasSubstr("opens just after the snap"));
}

TEST_F(FilmPlay, TellsAReplayFromTheNextPlayOnTheSameLine) {
  const Play first = ChartSightings(Sight(truth));
  EXPECT_TRUE(SameSnap(first, ChartSightings(Sight(truth, [](const Track& track, double) {
                         return track.player == "FS";
                       }))));
  std::mt19937 dice(3);
  for (Track& track : truth) {
    const Vec2 shift = {0, std::abs(track.At(0).x - OwnThirtyFive().scrimmage.spot.x) > 4
                               ? Between(-3, 3, dice)
                               : 0};
    for (TrackSample& sample : track.samples) sample.position += track.team * shift;
  }
  EXPECT_FALSE(SameSnap(first, ChartSightings(Sight(truth))));
}

}  // namespace
}  // namespace filmroom::pipeline
