#pragma once

#include <Eigen/Core>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "data/model/look.h"

namespace filmroom::tracking {

// A Kit's colours, measured with the turf left out.
using Uniform = Eigen::Matrix<double, kKitMeasures, 1>;

Uniform ReadUniform(const cv::Mat3b& picture, const cv::Rect2d& box);

// Tells two teams apart by colour.
class TeamColours {
 public:
  // Finds the two teams among a shot's uniforms. Team 1 has the lighter jerseys.
  static TeamColours Discover(std::span<const Uniform> uniforms);

  // Learns from uniforms whose teams are known. Both must have some.
  static TeamColours Learn(std::span<const Uniform> team0, std::span<const Uniform> team1);

  // The log-odds that a uniform is team 1's.
  double LogOdds(const Uniform& uniform) const { return weights_.dot(uniform) + bias_; }

 private:
  Uniform weights_ = Uniform::Zero();
  double bias_ = 0;
};

}  // namespace filmroom::tracking
