#include "tracking/association/teams.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kMaxUniformsClustered = 1500;

constexpr double kLinedUpS = 1.5;
// Players have not yet crossed the line this long after the snap.
constexpr double kStillOnsideS = 0.3;
constexpr double kClearOfLineYd = 0.8;
constexpr size_t kMinExamples = 5;

using Teams = std::array<std::vector<Uniform>, 2>;

void SetTeamOdds(std::span<FrameDetections> frames, const TeamColors& colors) {
  for (FrameDetections& frame : frames) {
    for (FieldDetection& detection : frame.detections) {
      detection.team_log_odds = colors.LogOdds(detection.uniform);
    }
  }
}

bool HasEnough(const Teams& teams) {
  return std::min(teams[0].size(), teams[1].size()) >= kMinExamples;
}

double JerseyLightness(std::span<const Uniform> uniforms) {
  constexpr int kIndexInUniform = 3;
  double sum = 0;
  for (const Uniform& uniform : uniforms) sum += uniform[kIndexInUniform];
  return sum / Count(uniforms);
}

}  // namespace

std::optional<double> AssignTeamsAtLine(std::span<FrameDetections> frames, double snap_s,
                                        double line_x) {
  Teams sides;
  for (const FrameDetections& frame : frames) {
    if (frame.time_s < snap_s - kLinedUpS || frame.time_s > snap_s + kStillOnsideS) continue;
    for (const FieldDetection& detection : frame.detections) {
      const double offset = detection.position.mean.x - line_x;
      if (detection.score >= kConfidentScore && std::abs(offset) >= kClearOfLineYd)
        sides.at(offset < 0 ? 0 : 1).push_back(detection.uniform);
    }
  }
  if (!HasEnough(sides)) return std::nullopt;
  if (JerseyLightness(sides[0]) > JerseyLightness(sides[1])) std::swap(sides[0], sides[1]);
  const TeamColors colors = TeamColors::Learn(sides[0], sides[1]);
  SetTeamOdds(frames, colors);
  const auto is_team_1 = [&](const Uniform& uniform) { return colors.LogOdds(uniform) > 0; };
  const auto agreeing = Count(sides[0]) - std::ranges::count_if(sides[0], is_team_1) +
                        std::ranges::count_if(sides[1], is_team_1);
  return static_cast<double>(agreeing) / (Count(sides[0]) + Count(sides[1]));
}

void AssignTeamsByColor(std::span<FrameDetections> frames,
                        std::span<const UniformSample> examples) {
  Teams teams;
  for (const UniformSample& example : examples)
    teams.at(example.team).emplace_back(example.colors.data());
  if (HasEnough(teams)) return SetTeamOdds(frames, TeamColors::Learn(teams[0], teams[1]));
  std::vector<Uniform> clear;
  for (const FrameDetections& frame : frames) {
    for (const FieldDetection& detection : frame.detections) {
      if (detection.score >= kConfidentScore) clear.push_back(detection.uniform);
    }
  }
  SetTeamOdds(frames, TeamColors::Cluster(EvenSample(clear, kMaxUniformsClustered)));
}

}  // namespace filmroom::tracking
