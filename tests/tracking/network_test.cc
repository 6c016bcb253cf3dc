#include <opencv2/dnn.hpp>
#include <opencv2/imgproc.hpp>

#include "tests/support/cameras.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"
#include "tracking/detection/player_detector.h"
#include "tracking/inference/int8_network.h"
#include "tracking/inference/onnx_network.h"
#include "tracking/synthetic/film_renderer.h"

namespace filmroom::tracking {
namespace {

template <typename T>
std::string Bytes(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

// Two layers that each keep every other pixel. The first gives blue less green, and the second
// gives n times that, plus a half, as its n-th output.
std::string SmallModel() {
  return "filmroom byte network 1\n" + Bytes<int32_t>({0, 0, 1, 1, 2}) + Bytes<float>({1, 0}) +
         Bytes<int8_t>({1, -1, 0}) + Bytes<int32_t>({2, 1, 5, 1, 2}) + Bytes(std::vector(5, 0.5F)) +
         Bytes(std::vector(5, 0.5F)) + Bytes<int8_t>({0, 2, 4, 6, 8});
}

TEST(Int8Network, ComputesItsLayersAtAnySize) {
  const Scratch scratch;
  const Int8Network network(scratch.Write("small.int8", SmallModel()));
  for (const cv::Size size : {cv::Size(32, 16), cv::Size(16, 48)}) {
    cv::Mat3b picture(size);
    cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
    const cv::Mat_<cv::Vec<float, 5>> cells = network.Run(picture);
    ASSERT_EQ(cells.size(), size / 4);
    for (int i = 0; i < size.area() / 16; ++i) {
      const cv::Point cell(i % cells.cols, i / cells.cols);
      const cv::Vec3b bgr = picture(4 * cell);
      EXPECT_EQ(cells(cell)[3], 3 * std::max(bgr[0] - bgr[1], 0) + 0.5);
    }
  }
}

TEST(Int8Network, RefusesAModelThatIsMissingOrCutOffAnywhere) {
  const Scratch scratch;
  EXPECT_THAT(Refusal([&] { const Int8Network network(scratch / "gone.int8"); }),
              AllOf(HasSubstr("gone.int8"), HasSubstr("missing")));
  for (size_t size = 0; size < SmallModel().size(); ++size) {
    const auto path = scratch.Write("cut.int8", SmallModel().substr(0, size));
    EXPECT_THAT(Refusal([&] { const Int8Network network(path); }),
                AllOf(HasSubstr("cut.int8"), HasSubstr("damaged")));
  }
}

TEST(Int8Network, RefusesADamagedModelOrGivesAnOutputOfTheRightShape) {
  const Scratch scratch;
  std::mt19937 rng(3);
  int changed_and_run = 0;
  int refused = 0;
  for (int trial = 0; trial < Trials(); ++trial) {
    const std::string model = Mutated(SmallModel(), {"\0\1\2\3\xff", 5}, rng);
    const auto path = scratch.Write("m.int8", model);
    const std::string refusal = Refusal([&] {
      const cv::Mat cells = Int8Network(path).Run(cv::Mat3b::zeros(16, 32)).clone();
      EXPECT_EQ(cells.size(), cv::Size(8, 4));
      EXPECT_EQ(cells.type(), CV_32FC(5));
      if (model != SmallModel()) ++changed_and_run;
    });
    if (refusal.empty()) continue;
    ++refused;
    EXPECT_THAT(refusal, AllOf(HasSubstr("m.int8"), HasSubstr("damaged")));
  }
  // A changed weight leaves a valid model, and a changed shape does not. Both must have come up.
  EXPECT_GT(changed_and_run, 0);
  EXPECT_GT(refused, 0);
}

TEST(DecodeDetections, ReadsTheNonPlayersScoreIfTheNetworkGivesOne) {
  cv::Mat_<cv::Vec6f> cells(8, 8);
  cells.reshape(1).setTo(-9);
  cells(3, 4) = {0, 0, 0, 0, 0, 9};
  EXPECT_NEAR(DecodeDetections(cells).detections.at(0).non_player_score, 1, 0.01);
  cv::Mat older(cells.size(), CV_32FC(5));
  cv::mixChannels(cells, older, {0, 0, 1, 1, 2, 2, 3, 3, 4, 4});
  EXPECT_EQ(DecodeDetections(older).detections.at(0).non_player_score, 0);
  EXPECT_EQ(DecodeDetections(older).detections.at(0).box, cv::Rect2d(2, -2, 32, 32));
}

// The output of the float weights that players.int8 was made from, laid out as Int8Network's is.
cv::Mat RunFloatDetector(const cv::Mat3b& picture) {
  const OnnxNetwork network(FILMROOM_SOURCE "/tracking/training/players.onnx");
  std::vector<cv::Mat> outputs;
  cv::dnn::imagesFromBlob(network.Run(cv::dnn::blobFromImage(picture, 1.0 / 255)), outputs);
  return outputs.at(0);
}

// Each confident detection must have a counterpart. Those near the threshold may fall either way.
void ExpectCounterparts(const DetectorOutput& output, const DetectorOutput& other) {
  int confident = 0;
  for (const Detection& detection : output.detections) {
    if (detection.score < kConfidentScore) continue;
    ++confident;
    const Detection nearest = std::ranges::min(other.detections, {}, [&](const Detection& each) {
      return Distance(each.center(), detection.center());
    });
    EXPECT_LT(Distance(nearest.center(), detection.center()), 2);
    EXPECT_NEAR(nearest.box.height, detection.box.height, 0.05 * detection.box.height);
    EXPECT_NEAR(nearest.score, detection.score, 0.04);
  }
  EXPECT_GE(confident, 15);
}

// With ONEDNN_MAX_CPU_ISA=AVX2, this also checks that no sum saturates without VNNI.
TEST(DetectPlayers, FindsTheSamePlayersInEightBitsAsWithTheFloatWeights) {
  synthetic::RenderOptions options;
  options.rig.height_px = 544;  // a multiple of 16, so that neither network's input is padded
  const cv::Mat3b picture =
      synthetic::FilmRenderer(SimulatePlay(synthetic::OutRoutePass(), OwnThirtyFive()), options)
          .PictureAt(3);
  const DetectorOutput in_floats = DecodeDetections(RunFloatDetector(picture));
  const DetectorOutput in_bytes = DetectPlayers(picture, ShippedNetworks().players);

  ASSERT_EQ(in_bytes.heatmap.size(), in_floats.heatmap.size());
  cv::Mat1b difference;
  cv::absdiff(in_bytes.heatmap, in_floats.heatmap, difference);
  const double max_difference = cv::norm(difference, cv::NORM_INF) / 255;
  const double mean_near_players = cv::mean(difference, in_floats.heatmap > 25)[0] / 255;
  RecordProperty("max_difference", std::to_string(max_difference));
  RecordProperty("mean_near_players", std::to_string(mean_near_players));
  // Quantization gives about 0.04 and 0.003.
  EXPECT_LT(max_difference, 0.06);
  EXPECT_LT(mean_near_players, 0.005);

  ASSERT_FALSE(in_floats.detections.empty() || in_bytes.detections.empty());
  ExpectCounterparts(in_floats, in_bytes);
  ExpectCounterparts(in_bytes, in_floats);
}

}  // namespace
}  // namespace filmroom::tracking
