#include <opencv2/imgproc.hpp>

#include "tests/support/fixtures.h"
#include "tracking/network/byte_network.h"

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

TEST(ByteNetwork, ComputesItsLayersAtAnySize) {
  const Scratch scratch;
  const ByteNetwork network(scratch.Write("small.int8", SmallModel()));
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

TEST(ByteNetwork, RefusesAModelThatIsMissingOrCutOffAnywhere) {
  const Scratch scratch;
  EXPECT_THAT(Refusal([&] { const ByteNetwork network(scratch / "gone.int8"); }),
              AllOf(HasSubstr("gone.int8"), HasSubstr("missing")));
  for (size_t size = 0; size < SmallModel().size(); ++size) {
    const auto path = scratch.Write("cut.int8", SmallModel().substr(0, size));
    EXPECT_THAT(Refusal([&] { const ByteNetwork network(path); }),
                AllOf(HasSubstr("cut.int8"), HasSubstr("damaged")));
  }
}

TEST(ByteNetwork, RefusesADamagedModelOrGivesAnOutputOfTheRightShape) {
  const Scratch scratch;
  std::mt19937 dice(3);
  for (int trial = 0; trial < Trials(); ++trial) {
    const auto path = scratch.Write("m.int8", Mutated(SmallModel(), {"\0\1\2\3\xff", 5}, dice));
    Refusal([&] {
      const cv::Mat cells = ByteNetwork(path).Run(cv::Mat3b::zeros(16, 32)).clone();
      EXPECT_EQ(cells.size(), cv::Size(8, 4));
      EXPECT_EQ(cells.type(), CV_32FC(5));
    });
  }
}

}  // namespace
}  // namespace filmroom::tracking
