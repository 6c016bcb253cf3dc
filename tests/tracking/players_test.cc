#include <algorithm>
#include <functional>

#include "pipeline/ingest/film_play.h"
#include "pipeline/resources.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/players/player_tracks.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::tracking {
namespace {

const Camera kCamera = {{60, -40, 30, 0, 0, 53.3, 960, 540}, {0, 0.42, 0, 1200}};

// What a detector with a little noise would make of the tracks, apart from those `hidden`.
std::vector<Snapshot> Sight(
    const std::vector<Track>& truth, const std::function<bool(const Track&, double)>& hidden =
                                         [](const Track&, double) { return false; }) {
  std::mt19937 dice(12);
  std::normal_distribution<double> noise(0, 0.12);
  std::vector<Snapshot> snapshots;
  for (int tick = 0; tick * kTickS <= truth.front().samples.back().time_s; ++tick) {
    Snapshot snapshot{tick * kTickS, kCamera, {}, cv::Mat1b(136, 240, uchar{0})};
    for (const Track& track : truth) {
      if (hidden(track, snapshot.time_s)) continue;
      Sighting sighting{
          track.At(snapshot.time_s) + Vec2{noise(dice), noise(dice)}, {0, 1}, 0.3, 0.2, 0.7};
      sighting.uniform[3] = 40 * track.team + 20 * noise(dice);
      snapshot.sightings.push_back(sighting);
    }
    snapshots.push_back(snapshot);
  }
  SplitTeams(snapshots);
  return snapshots;
}

Track Straight(const std::string& player, int team, Vec2 from, Vec2 to) {
  return {player, team, {{0, from}, {4, to}}};
}

KnownPlayer Known(const Track& track, double time_s) {
  return {track.team, track.At(time_s), (track.At(4) - track.At(0)) / 4};
}

double WorstError(const Track& found, const Track& truth) {
  double worst = 0;
  for (const TrackSample& sample : found.samples)
    worst = std::max(worst, Distance(sample.position, truth.At(sample.time_s)));
  return worst;
}

TEST(Tracker, KeepsIdentityWhenTeammatesCross) {
  const std::vector truth = {Straight("a", 0, {50, 20}, {66, 32}),
                             Straight("b", 0, {50, 32}, {66, 20}),
                             Straight("c", 1, {70, 40}, {70, 40})};
  const auto tracks =
      TrackPlayers(Sight(truth), 0, std::array{Known(truth[0], 0), Known(truth[1], 0)}, 2);
  EXPECT_LT(WorstError(tracks[0], truth[0]), 0.6);
  EXPECT_LT(WorstError(tracks[1], truth[1]), 0.6);
}

TEST(Tracker, RunsBothWaysAndInfersAPlayerHiddenBehindAnother) {
  const std::vector truth = {Straight("a", 0, {52, 25}, {64, 25}),
                             Straight("b", 1, {52, 24}, {64, 24})};
  const auto snapshots = Sight(truth, [](const Track& track, double t) {
    return track.player == "a" && t > 0.95 && t < 1.85;
  });
  const auto tracks =
      TrackPlayers(snapshots, 3, std::array{Known(truth[0], 3), Known(truth[1], 3)}, 1);
  EXPECT_LT(WorstError(tracks[0], truth[0]), 0.8);
  EXPECT_FALSE(tracks[0].ObservedAt(1.4));
  EXPECT_TRUE(tracks[0].ObservedAt(0.3));
}

TEST(Tracker, AddsLatecomersUpToTheHeadCount) {
  const std::vector truth = {
      Straight("a", 0, {50, 20}, {55, 20}), Straight("b", 1, {60, 20}, {60, 25}),
      Straight("late", 1, {70, 30}, {62, 30}), Straight("later", 1, {70, 40}, {62, 40})};
  const auto snapshots = Sight(truth, [](const Track& track, double t) {
    return t < (track.player == "late" ? 1 : track.player == "later" ? 2 : -1);
  });
  const auto tracks =
      TrackPlayers(snapshots, 0, std::array{Known(truth[0], 0), Known(truth[1], 0)}, 2);
  ASSERT_EQ(tracks.size(), 3U);
  EXPECT_LT(Distance(tracks[2].At(3), truth[2].At(3)), 0.5);
}

TEST(Tracker, FindsAHiddenCentreFromTheFormation) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  RegisteredShot shot{truth.field, true, true, 1,
                      Sight(truth.tracks, [](const Track& track, double t) {
                        return track.player == "C" && t < 2.5;
                      })};
  const Play play = LabelPlay(pipeline::TrackShot(shot), LabelingKnowledge());
  ASSERT_EQ(play.tracks.size(), 22U);
  const auto centre =
      std::ranges::find(play.chart.players, "C", &PlayerChart::role) - play.chart.players.begin();
  EXPECT_LT(Distance(play.tracks.at(centre).At(1.5), truth.tracks[2].At(1.5)), 0.7);
  EXPECT_FALSE(play.tracks[centre].ObservedAt(1.5));
}

TEST(Tracker, DoesNotLetALinemanDetectedTwiceDisplaceARealPlayer) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  std::vector<Track> detected = truth.tracks;
  Track twin = truth.tracks[3];
  for (TrackSample& sample : twin.samples) sample.position.y -= 0.8;
  detected.insert(detected.begin(), twin);
  RegisteredShot shot{truth.field, true, true, 1, Sight(detected)};
  const Play play = LabelPlay(pipeline::TrackShot(shot), LabelingKnowledge());
  EXPECT_EQ(play.tracks.size(), 22U);
  EXPECT_EQ(play.chart.formation.name, "gun trips right, 1x3");
}

TEST(Tracker, LearnsTheTeamsFromTheLineWhenClusteringConfusesThem) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  RegisteredShot shot{truth.field, true, true, 1, Sight(truth.tracks)};
  for (Snapshot& snapshot : shot.snapshots) {
    for (size_t i = 0; i < snapshot.sightings.size(); ++i)
      snapshot.sightings[i].team_log_odds = i % 2 == 0 ? 5 : -5;
  }
  const Play play = LabelPlay(pipeline::TrackShot(shot), LabelingKnowledge());
  EXPECT_EQ(play.chart.scrimmage.direction, Direction::kRight);
  EXPECT_EQ(play.chart.formation.receivers, "1x3");
}

TEST(PlaceOnField, LeavesOutBenchesAndBoxesOfTheWrongSize) {
  const Field field = *FindField("nfl");
  const auto box_at = [](Vec2 place, double height_yd) {
    const Vec2 foot = *Projection(kCamera).ImageFromField(place - Vec2{0, 0.35});
    const double height = foot.y - Projection(kCamera).ImageFromField(place, height_yd)->y;
    return Detection{{foot.x - 8, foot.y - height, 16, height}, 0.7};
  };
  EXPECT_LT(
      Distance(PlaceOnField(box_at({65, 30}, 1.9), kCamera, field).value().position, {65, 30}),
      0.3);
  EXPECT_FALSE(PlaceOnField(box_at({65, 56}, 1.9), kCamera, field).has_value());
  EXPECT_FALSE(PlaceOnField(box_at({65, 30}, 4), kCamera, field).has_value());
}

TEST(Detector, FindsPlayersInADarkPicture) {
  const cv::Mat3b dark =
      synthetic::FilmRenderer(Perform(synthetic::OutRoutePass(), OwnThirtyFive())).PictureAt(4) *
      0.3;
  const auto found =
      DetectPlayers(dark, Network(pipeline::Resources()("models/players.onnx"))).detections;
  EXPECT_GE(
      std::ranges::count_if(found, [](const Detection& d) { return d.score >= kConfidentScore; }),
      18);
}

TEST(Detector, FindsRenderedPlayersAndTheirColoursSplitTheTeams) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  const synthetic::FilmRenderer renderer(truth);
  const Networks networks{pipeline::Resources()};
  const RegisteredShot shot =
      RegisterShot({GatherEvidence({4, renderer.PictureAt(4)}, {}, 0, networks)}, truth.field,
                   networks)
          .value();
  const auto found = std::ranges::count_if(truth.tracks, [&](const Track& track) {
    return std::ranges::any_of(shot.snapshots[0].sightings, [&](const Sighting& sighting) {
      return Distance(sighting.position, track.At(4)) < 1 &&
             sighting.ChanceOfTeam(track.team) > 0.5;
    });
  });
  EXPECT_GE(found, 19);
}

}  // namespace
}  // namespace filmroom::tracking
