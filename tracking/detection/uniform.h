#pragma once

// Team classification by color: Lab means in four bands of a box, clustered by iterating Fisher's
// linear discriminant.

#include <Eigen/Core>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "data/model/clip_appearance.h"
#include "tracking/detection/player_detector.h"

namespace filmroom::tracking {

// A Kit's colors, measured with the turf left out.
using Uniform = Eigen::Matrix<double, kUniformFeatures, 1>;

std::vector<Uniform> ReadUniforms(const cv::Mat3b& picture, std::span<const Detection> detections);

// Tells two teams apart by color.
class TeamColors {
 public:
  // Finds the two teams among a shot's uniforms. Team 1 has the lighter jerseys.
  static TeamColors Cluster(std::span<const Uniform> uniforms);

  // Learns from uniforms whose teams are known. Each team must have at least one.
  static TeamColors Learn(std::span<const Uniform> team0, std::span<const Uniform> team1);

  // The log-odds that a uniform is team 1's.
  double LogOdds(const Uniform& uniform) const { return weights_.dot(uniform) + bias_; }

 private:
  Uniform weights_ = Uniform::Zero();
  double bias_ = 0;
};

}  // namespace filmroom::tracking
