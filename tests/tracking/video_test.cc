#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <fcntl.h>
#include <unistd.h>
#include <cmath>
#include "tests/support/fixtures.h"
#include "tracking/video/cut_detector.h"
#include "tracking/video/jpeg.h"
#include "tracking/video/video_reader.h"
#include "tracking/video/video_writer.h"

namespace filmroom::tracking {
namespace {

// Two seconds that brighten by 100 gray levels a second.
void WriteRamp(const std::filesystem::path& path, int frames_per_s) {
  VideoWriter writer(path, {160, 90}, frames_per_s);
  for (int i = 0; i < 2 * frames_per_s; ++i)
    writer.Write(cv::Mat3b(90, 160, cv::Vec3b::all(20 + 100 * i / frames_per_s)));
  writer.Finish();
}

std::vector<Frame> ReadAll(const std::filesystem::path& path) {
  VideoReader reader(path);
  std::vector<Frame> frames;
  while (auto frame = reader.Next()) frames.push_back(*frame);
  return frames;
}

TEST(VideoReader, CropsBlackBarsButNotANightSky) {
  const Scratch scratch;
  cv::Mat3b picture(540, 1440, cv::Vec3b::all(0));
  picture(cv::Rect(240, 100, 960, 440)) = cv::Vec3b(60, 120, 60);
  cv::imwrite(scratch / "bars.png", picture);
  VideoReader reader(scratch / "bars.png");
  const cv::Mat3b shown = reader.Next().value().picture;
  EXPECT_NEAR(shown.cols, 960, 4);
  EXPECT_NEAR(shown.rows, 540, 4);
  EXPECT_NEAR(reader.source_window().x, 240, 3);
  EXPECT_EQ(reader.source_window().y, 0);
}

TEST(VideoReader, GivesWhatThereIsOfACutOffStream) {
  const Scratch scratch;
  std::string stream;
  for (int i = 0; i < 25; ++i) {
    std::vector<unsigned char> jpeg;
    cv::imencode(".jpg", cv::Mat3b(90, 160, cv::Vec3b::all(50 + i)), jpeg);
    stream.append(jpeg.begin(), jpeg.end());
  }
  const size_t whole = ReadAll(scratch.Write("whole.mjpeg", stream)).size();
  const size_t half =
      ReadAll(scratch.Write("half.mjpeg", stream.substr(0, stream.size() / 2))).size();
  EXPECT_GT(half, 2U);
  EXPECT_LT(half, whole);
}

TEST(VideoReader, GivesTenFramesASecondByTimestampAtAnyRate) {
  const Scratch scratch;
  for (const int rate : {24, 25, 60}) {
    WriteRamp(scratch / "-a: b.mp4", rate);
    const std::vector<Frame> frames = ReadAll(scratch / "-a: b.mp4");
    EXPECT_EQ(frames.size(), 20U) << rate;
    for (const Frame& frame : frames)
      EXPECT_NEAR(cv::mean(frame.picture)[1], 20 + 100 * frame.time_s, 4);
    EXPECT_EQ(frames.front().picture.size(), cv::Size(960, 540));
  }
}

TEST(VideoReader, ReadsAStillAsOneFrameWhateverItsName) {
  const Scratch scratch;
  cv::imwrite(scratch / "a.png", cv::Mat3b(300, 400, cv::Vec3b(10, 200, 30)));
  std::filesystem::rename(scratch / "a.png", scratch / "%03d.mp4");
  const std::vector<Frame> frames = ReadAll(scratch / "%03d.mp4");
  ASSERT_EQ(frames.size(), 1U);
  EXPECT_NEAR(frames[0].picture.size().aspectRatio(), 4.0 / 3, 0.01);
  EXPECT_NEAR(cv::mean(frames[0].picture)[1], 200, 2);
}

TEST(VideoReader, NamesTheFileAndTheCauseOfAFailure) {
  const Scratch scratch;
  WriteRamp(scratch / "cut.mp4", 30);
  std::filesystem::resize_file(scratch / "cut.mp4", 900);
  cv::imwrite(scratch / "huge.png", cv::Mat1b(6100, 6100, uchar{0}));
  EXPECT_THAT(Refusal([&] { ReadAll(scratch / "cut.mp4"); }),
              AllOf(HasSubstr("cut.mp4: "), HasSubstr("cut off")));
  EXPECT_THAT(Refusal([&] { ReadAll(scratch / "gone.mp4"); }), HasSubstr("no such file"));
  EXPECT_THAT(Refusal([&] { ReadAll(scratch.Write("empty.mp4", "")); }), HasSubstr("is empty"));
  EXPECT_THAT(Refusal([&] { ReadAll(scratch / "huge.png"); }), HasSubstr("8192x4320"));
}

TEST(VideoReader, DoesNotFollowAPlaylistToAnotherFile) {
  const Scratch scratch;
  WriteRamp(scratch / "other.mp4", 30);
  const std::string playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n" +
                               (scratch / "other.mp4").string() + "\n#EXT-X-ENDLIST\n";
  EXPECT_THAT(Refusal([&] { ReadAll(scratch.Write("list.m3u8", playlist)); }),
              HasSubstr("list.m3u8"));
}

TEST(Jpeg, KeepsThePictureOfAnOddSizedPartAndRefusesOtherBytes) {
  const cv::Mat3b whole(50, 70, cv::Vec3b(200, 120, 30));
  const cv::Mat3b part = whole(cv::Rect(3, 3, 33, 21));
  const cv::Mat3b read = FromJpeg(ToJpeg(part, 90));
  ASSERT_EQ(read.size(), part.size());
  EXPECT_LE(cv::norm(read, part, cv::NORM_INF), 3);
  EXPECT_TRUE(FromJpeg(std::vector<unsigned char>(100, 7)).empty());
  EXPECT_TRUE(FromJpeg({}).empty());
}

const std::filesystem::path kVideoSamples = FILMROOM_SOURCE "/tests/tracking/samples";

TEST(VideoReader, GivesOneColorWhateverTheMatrixRangeOrTransfer) {
  for (const char* name : {"red_709.mp4", "red_full.mp4", "red_hlg.mkv"}) {
    const cv::Scalar color = cv::mean(ReadAll(kVideoSamples / name).front().picture);
    EXPECT_LT(cv::norm(color - cv::Scalar(0x30, 0x20, 0xB0)), 8) << name << color;
  }
}

TEST(VideoReader, TurnsAPictureAsItsExifOrientationSays) {
  const Scratch scratch;
  cv::Mat3b picture(90, 160, cv::Vec3b::all(60));
  picture(cv::Rect(0, 0, 40, 20)) = cv::Vec3b::all(250);
  const std::vector<unsigned char> jpeg = ToJpeg(picture, 95);
  for (char orientation = 1; orientation <= 8; ++orientation) {
    using namespace std::string_literals;
    const std::string exif =
        "\xFF\xE1\0\x22"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
        orientation + std::string(7, '\0');
    const std::filesystem::path path =
        scratch.Write("a.jpg", std::string(jpeg.begin(), jpeg.end()).insert(2, exif));
    const cv::Mat3b shown = ReadAll(path).front().picture;
    cv::Mat3b expected;
    cv::resize(cv::imread(path), expected, shown.size());
    EXPECT_LT(cv::norm(shown, expected, cv::NORM_L1) / (3.0 * shown.size().area()), 4)
        << int{orientation};
  }
}

TEST(VideoReader, MirrorsAVideoWhoseMatrixSaysSo) {
  const Scratch scratch;
  cv::Mat3b picture(90, 160, cv::Vec3b::all(60));
  picture(cv::Rect(0, 0, 40, 20)) = cv::Vec3b::all(250);
  VideoWriter writer(scratch / "a.mp4", picture.size(), 10);
  writer.Write(picture);
  writer.Finish();
  std::string bytes = Slurp(scratch / "a.mp4");
  bytes.replace(bytes.rfind("tkhd") + 44, 2, "\xFF\xFF");
  EXPECT_GT(ReadAll(scratch.Write("b.mp4", bytes)).front().picture(20, 940)[0], 200);
}

TEST(VideoReader, SeeksToTheRightPictureInJoinedStreamsAndInLaterParts) {
  const Scratch scratch;
  const std::filesystem::path first = kVideoSamples / "ramp_1.mts";
  const std::filesystem::path second = kVideoSamples / "ramp_2.mts";
  std::string stream;
  for (int i = 0; i < 20; ++i) stream += Slurp(first);
  const std::filesystem::path joined = scratch.Write("joined.mts", stream);
  for (const double time_s : {12.0, 20.0, 29.0}) {
    for (const Frame& frame :
         {VideoReader(joined, {.from_s = time_s - 0.01}).Next().value(),
          VideoReader(first, {.from_s = time_s - 0.01, .later_parts = {second}}).Next().value()}) {
      EXPECT_NEAR(frame.time_s, time_s, 0.01);
      EXPECT_NEAR(cv::mean(frame.picture)[0], 20 + 10 * std::fmod(time_s, 16), 4);
    }
  }
  EXPECT_TRUE(ClockRunsOn(first, second));
  EXPECT_FALSE(ClockRunsOn(first, first));
}

TEST(VideoReader, SaysWhenAFileIsCutOff) {
  const Scratch scratch;
  const auto truncation = [&](const std::string& bytes) {
    VideoReader reader(scratch.Write("a.mp4", bytes));
    while (reader.Next()) continue;
    return reader.Truncation();
  };
  const std::string whole = Slurp(kVideoSamples / "indexed_first.mp4");
  EXPECT_EQ(truncation(whole), "");
  EXPECT_THAT(truncation(whole.substr(0, whole.size() * 2 / 3)), HasSubstr("cut off at"));
}

// Reading a folder through the same descriptor fails as a bad disk does.
TEST(VideoReader, DoesNotTakeAFailedReadForTheEnd) {
  const Scratch scratch;
  std::string stream;
  for (int i = 0; i < 200; ++i) stream += Slurp(kVideoSamples / "ramp_1.mts");
  const std::filesystem::path path = canonical(scratch.Write("long.mts", stream));
  VideoReader reader(path, {.frames_per_s = 0.01});
  const int folder = open(path.parent_path().c_str(), O_RDONLY);
  for (const auto& link : std::filesystem::directory_iterator("/proc/self/fd")) {
    if (std::error_code closed; read_symlink(link, closed) == path)
      dup2(folder, std::stoi(link.path().filename()));
  }
  close(folder);
  EXPECT_THAT(Refusal([&] {
                while (reader.Next()) continue;
              }),
              HasSubstr("could not be read to its end"));
}

bool StartsShot(CutDetector& cutter, const Frame& frame) {
  const bool starts = !cutter.Continues(frame.picture);
  cutter.Add(frame.picture, starts);
  return starts;
}

TEST(CutDetector, DoesNotCutAtAJoltOfTheTripod) {
  cv::Mat3b scene(15, 24);
  cv::RNG(1).fill(scene, cv::RNG::UNIFORM, 0, 255);
  cv::resize(scene, scene, {480, 300});
  CutDetector cutter;
  EXPECT_TRUE(StartsShot(cutter, {0, scene(cv::Rect(0, 0, 320, 180))}));
  EXPECT_FALSE(StartsShot(cutter, {0.1, scene(cv::Rect(20, 15, 320, 180))}));
  for (int i = 2; i < 8; ++i) StartsShot(cutter, {0.1 * i, scene(cv::Rect(20, 15, 320, 180))});
  EXPECT_TRUE(StartsShot(cutter, {0.8, scene(cv::Rect(150, 110, 320, 180))}));
}

TEST(CutDetector, CutsBetweenTwoViewsOfLikeTurfThatDifferAtTheirEdge) {
  const auto turf = [](int seed) {
    cv::Mat3b mottle(9, 16);
    cv::RNG(seed).fill(mottle, cv::RNG::UNIFORM, 110, 140);
    cv::resize(mottle, mottle, {960, 540});
    return mottle;
  };
  const cv::Mat3b under_dark_stands = turf(2);
  under_dark_stands.rowRange(0, 90).setTo(10);
  CutDetector cutter;
  StartsShot(cutter, {0, turf(1)});
  EXPECT_TRUE(StartsShot(cutter, {0.1, under_dark_stands}));
}

TEST(CutDetector, CutsAtAJumpButNotInAFade) {
  CutDetector cutter;
  std::vector<int> cuts;
  for (int i = 0; i < 520; ++i) {
    const int gray = i < 30 ? 100 + 3 * i : 60;
    if (StartsShot(cutter, {i / 10.0, cv::Mat3b(18, 32, cv::Vec3b::all(gray))})) cuts.push_back(i);
  }
  EXPECT_THAT(cuts, ElementsAre(0, 30));
}

}  // namespace
}  // namespace filmroom::tracking
