#include <algorithm>
#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tests/support/sightings.h"
#include "tracking/film/registered_shot.h"
#include "tracking/players/player_tracks.h"
#include "tracking/players/smoothing.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::tracking {
namespace {

// The box of an upright body of that height.
Detection BoxAt(Vec2 place, double height_yd, const Camera& camera = kPressBox) {
  const Vec2 foot = *Projection(camera).ImageFromField(place - Vec2{0, 0.35});
  const double height = foot.y - Projection(camera).ImageFromField(place, height_yd)->y;
  return {{foot.x - 8, foot.y - height, 16, height}, 0.7};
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

TEST(Tracker, TakesUpAPlayerAgainWhereHeComesBackIntoThePicture) {
  const Track returner = {"a", 0, {{0, {70, 25}}, {2, {86, 25}}, {4, {84, 40}}, {6, {70, 40}}}};
  const std::vector truth = {returner, Straight("b", 1, {55, 20}, {55, 20})};
  const auto snapshots = Sight(truth, [](const Track& track, double t) {
    return !Projection(kPressBox).InPicture(track.At(t), kBoxCentreYd) ||
           (track.player == "a" && t > 1.8 && t < 4.2);
  });
  const auto tracks = TrackPlayers(
      snapshots, 0, std::array{KnownPlayer{0, {70, 25}, {8, 0}}, Known(truth[1], 0)}, 1);
  ASSERT_EQ(tracks.size(), 2U);
  EXPECT_FALSE(tracks[0].ObservedAt(3));
  EXPECT_LT(Distance(tracks[0].At(5.5), returner.At(5.5)), 0.5);
}

TEST(SmoothPath, ShrugsOffAStrayFixAndTrustsEachAcrossItsLineOfSight) {
  std::mt19937 dice(14);
  const Vec2 along = Normalised({1, 2});
  std::vector<Fix> fixes;
  for (int tick = 0; tick < 40; ++tick) {
    const Vec2 error = Between(-1.5, 1.5, dice) * along + (tick == 20 ? Vec2{4, 0} : Vec2{});
    fixes.push_back({tick * kTickS, {Vec2{0.5 * tick, 0} + error, along, 1, 0.15}});
  }
  const std::vector<Vec2> path = SmoothPath(fixes);
  for (int tick = 5; tick < 35; ++tick) {
    const Vec2 error = path[tick] - Vec2{0.5 * tick, 0};
    EXPECT_LT(std::abs(Cross(error, along)), 0.1);
    EXPECT_LT(Norm(error), 0.7);
  }
}

TEST(PlaceOnField, LeavesOutBenchesAndBoxesOfTheWrongSize) {
  const Field field = *FindField("nfl");
  EXPECT_LT(Distance(PlaceOnField(BoxAt({65, 30}, 1.9), kPressBox, field).value().position.value,
                     {65, 30}),
            0.3);
  EXPECT_FALSE(PlaceOnField(BoxAt({65, 56}, 1.9), kPressBox, field).has_value());
  EXPECT_FALSE(PlaceOnField(BoxAt({65, 30}, 4), kPressBox, field).has_value());
}

TEST(PlaceOnField, AllowsForLegsHiddenByANearerPlayerFromALowStand) {
  const Field field = *FindField("nfhs");
  const Camera low = LookingAt({60, 28}, {60, -10, 6, 0, 0, field.width}, 40);
  Detection upper_half = BoxAt({60, 32}, 1.6, low);
  upper_half.box.height *= 0.6;
  const auto error = [&](const std::vector<Detection>& others) {
    return std::abs(PlaceOnField(upper_half, low, field, others).value().position.value.y - 32);
  };
  EXPECT_GT(error({}), 4);
  EXPECT_LT(error({BoxAt({60, 29}, 1.9, low)}), 2.5);
}

TEST(BodyMotion, IsThePlayersOwnWhileTheCameraPans) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  const synthetic::FilmRenderer renderer(truth);
  const std::vector frames = EvidenceOf({renderer.PictureAt(4), renderer.PictureAt(4.1)});
  const RegisteredShot shot =
      RegisterShot(frames, std::get<FieldFit>(FitField(frames, {truth.field}, ShippedNetworks())));
  const auto measured = std::ranges::count_if(truth.tracks, [&](const Track& track) {
    return std::ranges::any_of(shot.snapshots[1].sightings, [&](const Sighting& sighting) {
      return Distance(sighting.position.value, track.At(4.1)) < 1 && sighting.movement &&
             std::abs(sighting.movement->velocity.value.x -
                      (track.At(4.1) - track.At(4)).x / kTickS) < 1;
    });
  });
  EXPECT_GE(measured, 15);
}

TEST(Detector, FindsPlayersInADarkPicture) {
  const cv::Mat3b dark =
      synthetic::FilmRenderer(Perform(synthetic::OutRoutePass(), OwnThirtyFive())).PictureAt(4) *
      0.3;
  const auto found = DetectPlayers(dark, ShippedNetworks().players).detections;
  EXPECT_GE(
      std::ranges::count_if(found, [](const Detection& d) { return d.score >= kConfidentScore; }),
      18);
}

TEST(Detector, FindsRenderedPlayersAndTheirColoursSplitTheTeams) {
  const Recording truth = Perform(synthetic::OutRoutePass(), OwnThirtyFive());
  const synthetic::FilmRenderer renderer(truth);
  const std::vector frames = EvidenceOf({renderer.PictureAt(4)});
  const RegisteredShot shot =
      RegisterShot(frames, std::get<FieldFit>(FitField(frames, {truth.field}, ShippedNetworks())));
  const auto found = std::ranges::count_if(truth.tracks, [&](const Track& track) {
    return std::ranges::any_of(shot.snapshots[0].sightings, [&](const Sighting& sighting) {
      return Distance(sighting.position.value, track.At(4)) < 1 &&
             sighting.ChanceOfTeam(track.team) > 0.5;
    });
  });
  EXPECT_GE(found, 19);
}

}  // namespace
}  // namespace filmroom::tracking
