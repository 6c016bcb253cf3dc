#include "tracking/association/clip_appearance.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kUniformsSampled = 60;
constexpr double kClearScore = 0.5;
// In Lab, as OpenCV scales it. Lightness counts for little, since clouds and the iris change it.
constexpr double kTurfLightnessWeight = 0.25;
constexpr double kSameTurf = 9;
// Half the uniforms of one clip have one this near among those of another clip of its game. The
// rest may be those of a bench, or be seen against a logo.
constexpr double kSameUniform = 30;
constexpr double kMatchedQuantile = 0.5;

double Apart(const UniformSample& sample, const double* colors) {
  return (Uniform(sample.colors.data()) - Uniform(colors)).norm();
}

const UniformSample& Nearest(const UniformSample& sample, std::span<const UniformSample> others) {
  return *std::ranges::min_element(
      others, {}, [&](const UniformSample& other) { return Apart(sample, other.colors.data()); });
}

bool FoundAmong(std::span<const UniformSample> samples, std::span<const UniformSample> others) {
  std::vector<double> distances;
  for (const UniformSample& sample : samples)
    distances.push_back(Apart(sample, Nearest(sample, others).colors.data()));
  return Quantile(distances, kMatchedQuantile) < kSameUniform;
}

}  // namespace

ClipAppearance AppearanceOf(std::span<const FrameFeatures> frames) {
  ClipAppearance appearance;
  cv::Vec3d turf_sum;
  int key_frames = 0;
  for (const FrameFeatures& frame : frames) {
    if (!frame.ground.paint.was_sought()) continue;
    turf_sum += frame.turf_color;
    ++key_frames;
    for (size_t i = 0; i < frame.uniforms.size(); ++i) {
      const Detection& detection = frame.players.detections[i];
      if (detection.score < kClearScore || !StandsOnTurf(detection.box, frame.ground.paint))
        continue;
      std::ranges::copy(frame.uniforms[i], appearance.uniforms.emplace_back().colors.begin());
    }
  }
  for (int channel = 0; channel < 3; ++channel)
    appearance.turf.at(channel) = turf_sum[channel] / std::max(key_frames, 1);
  appearance.uniforms = EvenSample(appearance.uniforms, kUniformsSampled);
  return appearance;
}

void NameTeams(std::span<UniformSample> samples, std::span<const FrameDetections> frames) {
  for (UniformSample& sample : samples) {
    double least = std::numeric_limits<double>::infinity();
    for (const FrameDetections& frame : frames) {
      for (const FieldDetection& detection : frame.detections) {
        const double apart = Apart(sample, detection.uniform.data());
        if (apart >= least) continue;
        least = apart;
        sample.team = detection.team_log_odds > 0 ? 1 : 0;
      }
    }
  }
}

bool SameTurf(const ClipAppearance& a, const ClipAppearance& b) {
  return std::hypot(kTurfLightnessWeight * (a.turf[0] - b.turf[0]), a.turf[1] - b.turf[1],
                    a.turf[2] - b.turf[2]) < kSameTurf;
}

bool LookAlike(const ClipAppearance& a, const ClipAppearance& b) {
  return !a.uniforms.empty() && !b.uniforms.empty() && SameTurf(a, b) &&
         FoundAmong(a.uniforms, b.uniforms) && FoundAmong(b.uniforms, a.uniforms);
}

void MatchTeams(std::span<UniformSample> samples, std::span<const UniformSample> model) {
  if (model.empty()) return;
  const auto agreeing = std::ranges::count_if(samples, [&](const UniformSample& sample) {
    return Nearest(sample, model).team == sample.team;
  });
  if (2 * agreeing >= Count(samples)) return;
  for (UniformSample& sample : samples) sample.team = 1 - sample.team;
}

}  // namespace filmroom::tracking
