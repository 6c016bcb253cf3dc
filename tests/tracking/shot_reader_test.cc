#include "tracking/video/shot_reader.h"

#include <functional>
#include <opencv2/imgproc.hpp>

#include "data/model/camera.h"
#include "tests/support/fixtures.h"
#include "tracking/video/video_writer.h"

namespace filmroom::tracking {
namespace {

// What a camera sees of a mottled scene that it pans across at a pixel a frame.
cv::Mat3b PanningView(int scene_seed, int frame) {
  cv::Mat1b mottle(23, 70);
  cv::RNG(scene_seed).fill(mottle, cv::RNG::UNIFORM, 40, 180);
  cv::Mat3b scene;
  cv::cvtColor(mottle, scene, cv::COLOR_GRAY2BGR);
  cv::resize(scene, scene, {560, 180});
  return scene(cv::Rect(frame, 0, 320, 180)).clone();
}

std::vector<ShotFrame> ReadShots(int frames, const std::function<cv::Mat3b(int)>& picture) {
  const Scratch scratch;
  VideoWriter writer(scratch / "a.mp4", {320, 180}, 10);
  for (int i = 0; i < frames; ++i) writer.Write(picture(i));
  writer.Finish();
  ShotReader reader(scratch / "a.mp4", {});
  std::vector<ShotFrame> read;
  while (auto frame = reader.Next()) read.push_back(*frame);
  return read;
}

std::vector<double> ShotStarts(const std::vector<ShotFrame>& frames) {
  std::vector<double> starts;
  for (const ShotFrame& read : frames) {
    if (read.starts_shot) starts.push_back(read.time_s);
  }
  return starts;
}

TEST(ShotReader, LeavesOutAFlashAndCutsAtACut) {
  const auto frames = ReadShots(40, [](int i) -> cv::Mat3b {
    return PanningView(i < 25 ? 1 : 2, i) + cv::Scalar::all(i == 10 ? 60 : 0);
  });
  EXPECT_THAT(ShotStarts(frames), ElementsAre(0, testing::DoubleNear(2.5, 0.01)));
  EXPECT_EQ(frames.size(), 39U);
}

TEST(ShotReader, CutsAtADissolve) {
  const auto frames = ReadShots(50, [](int i) -> cv::Mat3b {
    const double share = std::clamp((i - 15) / 10.0, 0.0, 1.0);
    return (1 - share) * PanningView(1, i) + share * PanningView(2, 0);
  });
  EXPECT_THAT(ShotStarts(frames), ElementsAre(0, testing::DoubleNear(2.5, 0.35)));
}

TEST(ShotReader, StopsTheClockForAFreezeButNotForStillnessThatEndsGradually) {
  const auto frozen =
      ReadShots(50, [](int i) { return PanningView(1, std::min(i, 10) + std::max(i - 30, 0)); });
  EXPECT_THAT(ShotStarts(frozen), ElementsAre(0));
  EXPECT_NEAR(frozen.back().time_s, 2.9, 0.01);
  EXPECT_NEAR(frozen.back().held_s, 2, 0.01);

  // The pan stops, and later one player moves.
  const auto set = ReadShots(50, [](int i) {
    cv::Mat3b picture = PanningView(1, std::min(i, 10));
    picture(cv::Rect(100 + 3 * std::max(i - 30, 0), 80, 8, 16)) = cv::Vec3b::all(255);
    return picture;
  });
  EXPECT_EQ(set.size(), 50U);
}

TEST(ShotReader, MarksTheRepeatsOfSlowedFilm) {
  const auto frames = ReadShots(40, [](int i) { return PanningView(1, 3 * i / 4); });
  EXPECT_GE(std::ranges::count_if(frames, [](const ShotFrame& read) { return read.repeats; }), 8);
}

TEST(Footage, ConvertsBetweenAPlaysTimesAndItsFiles) {
  const Footage footage{.freezes = {{4, 2}, {5, 3}}};
  for (const double play_s : {1.0, 4.5, 7.0})
    EXPECT_EQ(footage.PlayTime(footage.FileTime(play_s)), play_s);
  EXPECT_EQ(footage.FileTime(7), 10);
  EXPECT_EQ(footage.PlayTime(5), 4);
}

}  // namespace
}  // namespace filmroom::tracking
