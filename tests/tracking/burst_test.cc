#include "tracking/players/burst.h"

#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tests/support/sightings.h"

namespace filmroom::tracking {
namespace {

std::vector<Track> ThePass() { return Perform(synthetic::OutRoutePass(), OwnThirtyFive()).tracks; }

TEST(FindBurst, FindsTheSnapAndTheTrenchDespiteMenInMotion) {
  std::vector<Track> tracks = ThePass();
  for (size_t receiver = 6; receiver < 11; ++receiver) {
    for (TrackSample& sample : tracks[receiver].samples)
      sample.position.x += 5 * std::min(sample.time_s - 1.5, 0.0);
  }
  const Burst burst = FindBurst(Sight(tracks)).value();
  EXPECT_NEAR(burst.time_s, 1.5, 0.11);
  EXPECT_LT(Distance(burst.trench, OwnThirtyFive().scrimmage.spot), 1.5);
  EXPECT_GT(burst.confidence, 0.9);
}

TEST(FindBurst, IsNotSetOffByAHuddleBreaking) {
  std::vector<Track> huddle;
  for (int i = 0; i < 11; ++i) {
    const Vec2 outward = {std::cos(0.57 * i), std::sin(0.57 * i)};
    const Vec2 place = Vec2{50, 26} + 1.7 * outward;
    huddle.push_back({"", 0, {{0, place}, {1.5, place}, {4, place + 7 * outward}}});
  }
  EXPECT_FALSE(FindBurst(Sight(huddle)).has_value());
}

TEST(FindBurst, FindsNoneBeforeTheSnapOrLongAfterIt) {
  const std::vector<Snapshot> whole = Sight(ThePass());
  for (const auto part : {std::span(whole).first(15), std::span(whole).subspan(45)}) {
    EXPECT_FALSE(FindBurst(part).has_value());
    EXPECT_FALSE(FindOpeningBurst(part).has_value());
  }
}

TEST(FindOpeningBurst, TakesTheFirstInstantOfAShotThatOpensJustAfterTheSnap) {
  const std::vector<Snapshot> whole = Sight(ThePass());
  const auto late = std::span(whole).subspan(18);
  EXPECT_FALSE(FindBurst(late).has_value());
  EXPECT_EQ(FindOpeningBurst(late).value().time_s, late.front().time_s);
}

}  // namespace
}  // namespace filmroom::tracking
