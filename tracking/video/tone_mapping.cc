#include "tracking/video/tone_mapping.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace filmroom::tracking {
namespace {

constexpr int kTableSteps = 4096;
constexpr double kWhiteNits = 203;
constexpr double kMaxLight = 4;  // in whites

// The light of a signal from 0 to 1, on a display of 1000 nits.
double HlgNits(double signal) {
  const double scene = signal <= 0.5
                           ? signal * signal / 3
                           : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return 1000 * std::pow(scene, 1.2);
}

double PqNits(double signal) {
  const double root = std::pow(signal, 1 / 78.84375);
  return 10'000 * std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root),
                           1 / 0.1593017578125);
}

// The gray level for some light, by Reinhard's curve above a knee and the gamma of BT.1886.
double GrayLevel(double light) {
  constexpr double kKnee = 0.8;
  const double excess = std::max(light - kKnee, 0.0);
  return 255 * std::pow(light - excess + excess / (1 + excess / (1 - kKnee)), 1 / 2.4);
}

std::vector<float> Tabulated(const auto& function) {
  std::vector<float> table(kTableSteps);
  for (int i = 0; i < kTableSteps; ++i)
    table[i] = static_cast<float>(function(i / (kTableSteps - 1.0)));
  return table;
}

}  // namespace

cv::Mat3b ToneMapped(const cv::Mat3w& picture, HdrTransfer transfer) {
  static const std::vector<float> kHlgLight =
      Tabulated([](double x) { return HlgNits(x) / kWhiteNits; });
  static const std::vector<float> kPqLight =
      Tabulated([](double x) { return PqNits(x) / kWhiteNits; });
  // This goes by the light's square root, so that shadows get enough steps.
  static const std::vector<float> kGrayLevels =
      Tabulated([](double x) { return GrayLevel(kMaxLight * x * x); });
  // From BT.2087, in the order of blue, green and red.
  const cv::Matx33f to_bt709(1.1187F, -0.1006F, -0.0182F,  //
                             -0.0083F, 1.1329F, -0.1246F,  //
                             -0.0728F, -0.5876F, 1.6605F);
  const std::vector<float>& light_of = transfer == HdrTransfer::kHlg ? kHlgLight : kPqLight;
  cv::Mat3b mapped(picture.size());
  std::transform(picture.begin(), picture.end(), mapped.begin(), [&](const cv::Vec3w& signal) {
    const cv::Vec3f light = to_bt709 * cv::Vec3f(light_of[signal[0] >> 4], light_of[signal[1] >> 4],
                                                 light_of[signal[2] >> 4]);
    cv::Vec3b color;
    for (int i = 0; i < 3; ++i) {
      const double root = std::sqrt(std::clamp(light[i] / kMaxLight, 0.0, 1.0));
      color[i] = cv::saturate_cast<uchar>(kGrayLevels[cvRound(root * (kTableSteps - 1))]);
    }
    return color;
  });
  return mapped;
}

}  // namespace filmroom::tracking
