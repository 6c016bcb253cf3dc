#include "tracking/events/snap_detection.h"

#include "tests/support/detections.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom::tracking {
namespace {

std::vector<Track> PassTracks() {
  return SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()).tracks;
}

TEST(DetectSnap, FindsTheSnapAndTheTrenchDespiteMenInMotion) {
  std::vector<Track> tracks = PassTracks();
  for (size_t receiver = 6; receiver < 11; ++receiver) {
    for (TrackSample& sample : tracks[receiver].samples)
      sample.position.x += 5 * std::min(sample.time_s - 1.5, 0.0);
  }
  const SnapDetection snap = DetectSnap(SimulateDetections(tracks)).value();
  EXPECT_NEAR(snap.time_s, 1.5, 0.11);
  EXPECT_LT(Distance(snap.trench, OwnThirtyFive().scrimmage.spot), 1.5);
  EXPECT_GT(snap.confidence, 0.9);
}

TEST(DetectSnap, IsNotSetOffByAHuddleBreaking) {
  std::vector<Track> huddle;
  for (int i = 0; i < 11; ++i) {
    const Vec2 outward = {std::cos(0.57 * i), std::sin(0.57 * i)};
    const Vec2 place = Vec2{50, 26} + 1.7 * outward;
    huddle.push_back({"", 0, {{0, place}, {1.5, place}, {4, place + 7 * outward}}});
  }
  EXPECT_FALSE(DetectSnap(SimulateDetections(huddle)).has_value());
}

TEST(DetectSnap, FindsNoneBeforeTheSnapOrLongAfterIt) {
  const std::vector<FrameDetections> whole = SimulateDetections(PassTracks());
  for (const auto part : {std::span(whole).first(15), std::span(whole).subspan(45)}) {
    EXPECT_FALSE(DetectSnap(part).has_value());
    EXPECT_FALSE(DetectSnapAtOpening(part).has_value());
  }
}

TEST(DetectSnapAtOpening, TakesTheFirstInstantOfAShotThatOpensJustAfterTheSnap) {
  const std::vector<FrameDetections> whole = SimulateDetections(PassTracks());
  const auto late = std::span(whole).subspan(18);
  EXPECT_FALSE(DetectSnap(late).has_value());
  EXPECT_EQ(DetectSnapAtOpening(late).value().time_s, late.front().time_s);
}

}  // namespace
}  // namespace filmroom::tracking
