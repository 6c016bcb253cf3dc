#include <algorithm>
#include "tests/support/cameras.h"
#include "tests/support/detections.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/association/registered_shot.h"
#include "tracking/association/teams.h"
#include "tracking/filter/player_tracker.h"
#include "tracking/smoothing/path_smoother.h"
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

LineupPlayer Known(const Track& track, double time_s) {
  return {.team = track.team,
          .position = track.At(time_s),
          .velocity = (track.At(4) - track.At(0)) / 4};
}

std::vector<Track> Follow(const std::vector<FrameDetections>& frames, double anchor_s,
                          std::vector<LineupPlayer> players, int players_a_side,
                          uint32_t seed = 0) {
  return TrackPlayers(frames, LinkTracklets(frames), anchor_s, {.players = std::move(players)},
                      players_a_side, {.seed = seed});
}

double WorstError(const Track& found, const Track& truth) {
  double worst = 0;
  for (const TrackSample& sample : found.samples)
    worst = std::max(worst, Distance(sample.position, truth.At(sample.time_s)));
  return worst;
}

// Players within a yard and a half of each other give one detection, halfway between them, as
// overlapping boxes do.
int MergeNeighbors(std::vector<FrameDetections>& frames) {
  int merged = 0;
  for (FrameDetections& frame : frames) {
    FieldDetection& first = frame.detections[0];
    if (Distance(first.position.mean, frame.detections[1].position.mean) > 1.5) continue;
    first.position.mean = Lerp(first.position.mean, frame.detections[1].position.mean, 0.5);
    first.movement.reset();
    frame.detections.erase(frame.detections.begin() + 1);
    ++merged;
  }
  return merged;
}

TEST(Tracker, KeepsIdentityWhenTeammatesCross) {
  const std::vector truth = {Straight("a", 0, {50, 20}, {66, 32}),
                             Straight("b", 0, {50, 32}, {66, 20}),
                             Straight("c", 1, {70, 40}, {70, 40})};
  std::vector<FrameDetections> frames = SimulateDetections(truth);
  ASSERT_GE(MergeNeighbors(frames), 4);
  for (uint32_t seed = 0; seed < 5; ++seed) {
    const auto tracks = Follow(frames, 0, {Known(truth[0], 0), Known(truth[1], 0)}, 2, seed);
    EXPECT_LT(WorstError(tracks[0], truth[0]), 0.6) << seed;
    EXPECT_LT(WorstError(tracks[1], truth[1]), 0.6) << seed;
  }
}

TEST(Tracker, RepeatsUnderOneSeedAndIsLessSureOfAPlayerWhoIsHidden) {
  const std::vector truth = {Straight("a", 0, {52, 25}, {64, 25}),
                             Straight("b", 1, {52, 24}, {64, 24})};
  const auto frames = SimulateDetections(
      truth, [](const Track& track, double t) { return track.player == "a" && t > 1 && t < 2; });
  const auto follow = [&](uint32_t seed) {
    return Follow(frames, 0, {Known(truth[0], 0), Known(truth[1], 0)}, 1, seed);
  };
  EXPECT_TRUE(follow(1) == follow(1));
  EXPECT_FALSE(follow(1) == follow(2));
  const Track hidden = follow(1).front();
  EXPECT_GT(hidden.NearestSample(1.5).covariance.xx, 10 * hidden.NearestSample(0.5).covariance.xx);
}

TEST(Tracker, RunsBothWaysAndInfersAPlayerHiddenBehindAnother) {
  const std::vector truth = {Straight("a", 0, {52, 25}, {64, 25}),
                             Straight("b", 1, {52, 24}, {64, 24})};
  const auto frames = SimulateDetections(truth, [](const Track& track, double t) {
    return track.player == "a" && t > 0.95 && t < 1.85;
  });
  const auto tracks = Follow(frames, 3, {Known(truth[0], 3), Known(truth[1], 3)}, 1);
  EXPECT_LT(WorstError(tracks[0], truth[0]), 0.8);
  EXPECT_FALSE(tracks[0].ObservedAt(1.4));
  EXPECT_TRUE(tracks[0].ObservedAt(0.3));
}

TEST(Tracker, AddsLatecomersUpToTheHeadCount) {
  const std::vector truth = {
      Straight("a", 0, {50, 20}, {55, 20}), Straight("b", 1, {60, 20}, {60, 25}),
      Straight("late", 1, {70, 30}, {62, 30}), Straight("later", 1, {70, 40}, {62, 40})};
  const auto frames = SimulateDetections(truth, [](const Track& track, double t) {
    return t < (track.player == "late" ? 1 : track.player == "later" ? 2 : -1);
  });
  const auto tracks = Follow(frames, 0, {Known(truth[0], 0), Known(truth[1], 0)}, 2);
  ASSERT_EQ(tracks.size(), 3U);
  EXPECT_LT(Distance(tracks[2].At(3), truth[2].At(3)), 0.5);
}

TEST(Tracker, TakesUpAPlayerAgainWhereHeComesBackIntoThePicture) {
  const Track returner = {"a", 0, {{0, {70, 25}}, {2, {86, 25}}, {4, {84, 40}}, {6, {70, 40}}}};
  const std::vector truth = {returner, Straight("b", 1, {55, 20}, {55, 20})};
  const auto frames = SimulateDetections(truth, [](const Track& track, double t) {
    return !Projection(kPressBox).InPicture(track.At(t), kBoxCenterYd) ||
           (track.player == "a" && t > 1.8 && t < 4.2);
  });
  const auto tracks = Follow(frames, 0, {{0, {70, 25}, {}, {8, 0}}, Known(truth[1], 0)}, 1);
  ASSERT_EQ(tracks.size(), 2U);
  EXPECT_FALSE(tracks[0].ObservedAt(3));
  EXPECT_LT(Distance(tracks[0].At(5.5), returner.At(5.5)), 0.5);
}

// Every identity starts right, and from 2 s on is given the other's detections for `frames`.
std::vector<Identity> RevisedAfterASwitch(const std::vector<Track>& truth, int frames) {
  const std::vector<FrameDetections> seen = SimulateDetections(truth);
  std::vector<Identity> identities = {{0, std::vector(seen.size(), 0)},
                                      {1, std::vector(seen.size(), 1)}};
  std::fill_n(identities[0].detections.begin() + 20, frames, 1);
  std::fill_n(identities[1].detections.begin() + 20, frames, 0);
  ReviseIdentities(seen, LinkTracklets(seen), 0,
                   {.players = {Known(truth[0], 0), Known(truth[1], 0)}}, 1, {}, identities);
  return identities;
}

TEST(Identities, AreGivenBackAfterABriefOrALastingSwitch) {
  const std::vector truth = {Straight("a", 0, {50, 20}, {66, 32}),
                             Straight("b", 1, {50, 32.5}, {66, 20.5})};
  for (const int frames : {3, 21}) {
    const std::vector<Identity> identities = RevisedAfterASwitch(truth, frames);
    EXPECT_THAT(identities[0].detections, testing::Each(0)) << frames;
    EXPECT_THAT(identities[1].detections, testing::Each(1)) << frames;
  }
}

TEST(RegisterShot, MeasuresThePlayersHeight) {
  for (const double height_yd : {1.6, 2.0}) {
    FrameFeatures frame;
    for (int i = 0; i < 10; ++i)
      frame.players.detections.push_back(
          BoxAt({50.0 + 2 * i, 25}, height_yd * (i < 5 ? 0.6 : 0.86)));
    frame.uniforms.resize(10, Uniform::Zero());
    frame.motions.resize(10);
    const FieldFit fit{.field = FieldOf("nfl"), .camera = {kPressBox.rig, {kPressBox.aim}, {true}}};
    EXPECT_NEAR(RegisterShot({frame}, fit).player_height_yd, height_yd, 0.05);
  }
}

TEST(SmoothPath, ShrugsOffAnOutlierAndTrustsEachAcrossItsLineOfSight) {
  std::mt19937 rng(14);
  const Vec2 along = Normalized({1, 2});
  std::vector<Observation> observations;
  for (int tick = 0; tick < 40; ++tick) {
    const Vec2 error = Between(-1.5, 1.5, rng) * along + (tick == 20 ? Vec2{4, 0} : Vec2{});
    observations.push_back({tick * kTickS, {Vec2{0.5 * tick, 0} + error, along, 1, 0.15}});
  }
  const std::vector<Vec2> path = SmoothPath(observations);
  for (int tick = 5; tick < 35; ++tick) {
    const Vec2 error = path[tick] - Vec2{0.5 * tick, 0};
    EXPECT_LT(std::abs(Cross(error, along)), 0.1);
    EXPECT_LT(Norm(error), 0.7);
  }
}

TEST(PlaceOnField, LeavesOutBenchesAndBoxesOfTheWrongSize) {
  const Field field = *FindField("nfl");
  EXPECT_LT(Distance(PlaceOnField(BoxAt({65, 30}, 1.9), kPressBox, field).value().position.mean,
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
    return std::abs(PlaceOnField(upper_half, low, field, others).value().position.mean.y - 32);
  };
  EXPECT_GT(error({}), 4);
  EXPECT_LT(error({BoxAt({60, 29}, 1.9, low)}), 2.5);
}

TEST(BodyMotion, IsThePlayersOwnWhileTheCameraPans) {
  const Recording truth = SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive());
  const synthetic::FilmRenderer renderer(truth);
  const std::vector frames = FeaturesOf({renderer.PictureAt(4), renderer.PictureAt(4.1)});
  const RegisteredShot shot =
      RegisterShot(frames, std::get<FieldFit>(FitField(frames, {truth.field}, ShippedNetworks())));
  const auto measured = std::ranges::count_if(truth.tracks, [&](const Track& track) {
    return std::ranges::any_of(shot.frames[1].detections, [&](const FieldDetection& detection) {
      return Distance(detection.position.mean, track.At(4.1)) < 1 && detection.movement &&
             std::abs(detection.movement->velocity.mean.x -
                      (track.At(4.1) - track.At(4)).x / kTickS) < 1;
    });
  });
  EXPECT_GE(measured, 15);
}

TEST(Detector, FindsPlayersInADarkPicture) {
  const cv::Mat3b dark =
      synthetic::FilmRenderer(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()))
          .PictureAt(4) *
      0.3;
  const auto found = DetectPlayers(dark, ShippedNetworks().players).detections;
  EXPECT_GE(
      std::ranges::count_if(found, [](const Detection& d) { return d.score >= kConfidentScore; }),
      18);
}

TEST(Detector, FindsRenderedPlayersAndTheirColorsSplitTheTeams) {
  const Recording truth = SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive());
  const synthetic::FilmRenderer renderer(truth);
  const std::vector frames = FeaturesOf({renderer.PictureAt(4)});
  RegisteredShot shot =
      RegisterShot(frames, std::get<FieldFit>(FitField(frames, {truth.field}, ShippedNetworks())));
  AssignTeamsByColor(shot.frames);
  const auto found = std::ranges::count_if(truth.tracks, [&](const Track& track) {
    return std::ranges::any_of(shot.frames[0].detections, [&](const FieldDetection& detection) {
      return Distance(detection.position.mean, track.At(4)) < 1 &&
             detection.ChanceOfTeam(track.team) > 0.5;
    });
  });
  EXPECT_GE(found, 19);
}

}  // namespace
}  // namespace filmroom::tracking
