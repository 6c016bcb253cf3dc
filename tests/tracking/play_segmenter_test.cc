#include "tracking/events/play_segmenter.h"

#include <cmath>

#include "tests/support/fixtures.h"

namespace filmroom::tracking {
namespace {

FrameFeatures Stirring(int index, double yd_per_s) {
  FrameFeatures frame{.time_s = index / 10.0};
  frame.players.detections.assign(8, {{0, 0, 20, 34}, 0.9});
  frame.motions.assign(8, BodyMotion{{}, 2 * yd_per_s});
  return frame;
}

// In each 37 s: a huddle, a break at 10 s, a set line from 14 s, a shift at 16 s, and the snap at
// 19 s.
double StirAt(double time_s) {
  const double t = std::fmod(time_s, 37);
  const bool still = t < 10 || (t >= 14 && t < 16) || (t >= 17 && t < 19);
  return still ? 0.05 : t >= 19 && t < 26 ? 2 : 0.7;
}

TEST(PlaySegmenter, KeepsEverySnapOfThreeHoursWithItsPlayAndHoldsLittle) {
  PlaySegmenter segmenter;
  int plays = 0;
  for (int index = 0; index < 3 * 36'000; ++index) {
    for (const PlaySegment& segment : segmenter.Add(Stirring(index, StirAt(index / 10.0)), index)) {
      const double from_s = segment.frames.front().time_s;
      ASSERT_LE(index / 10.0 - from_s, PlaySegmenter::kMaxSegmentS + 0.2);
      const double snap_s = 19 + 37 * plays;
      plays += from_s < snap_s - 1 && segment.frames.back().time_s > snap_s + 8 ? 1 : 0;
    }
  }
  EXPECT_EQ(plays, 291);
  EXPECT_FALSE(segmenter.EndShot().empty());
}

TEST(PlaySegmenter, LeavesAShortShotWholeAndGivesOneTakeOfALongEmptyOne) {
  PlaySegmenter segmenter;
  for (const int frames : {240, 2000}) {
    for (int index = 0; index < frames; ++index)
      EXPECT_TRUE(segmenter.Add(Stirring(index, 0.7), index).empty());
    const std::vector<PlaySegment> segments = segmenter.EndShot();
    ASSERT_EQ(segments.size(), 1U);
    EXPECT_EQ(segments[0].whole_shot, frames == 240);
    EXPECT_EQ(segments[0].frames.size() == 240, frames == 240);
  }
}

}  // namespace
}  // namespace filmroom::tracking
