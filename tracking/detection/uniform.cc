#include "tracking/detection/uniform.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <tuple>

#include "data/base/statistics.h"
#include "data/base/vec2.h"

#include "tracking/detection/lab_color.h"

namespace filmroom::tracking {
namespace {

// A player's box and a margin of turf to either side are resampled to this grid.
constexpr int kColumns = 16;
constexpr int kMarginColumns = 3;
constexpr int kRows = 20;
constexpr int kBands = 4;
constexpr std::array<int, kBands + 1> kBandRows = {0, 4, 10, 15, 20};
constexpr int kJerseyLightness = 3;  // its index in a Uniform

// A color this far from the turf's, in Lab, belongs wholly to the player.
constexpr double kFullWeightColorDistance = 22;
// This regularizes the covariance in directions where the examples merely happen not to vary.
constexpr double kMinDeviation = 6;

Eigen::Vector3d TurfAround(const cv::Mat3b& lab) {
  constexpr std::array kOuterColumns = {0, 1, kColumns - 2, kColumns - 1};
  Eigen::Vector3d turf;
  for (int channel = 0; channel < 3; ++channel) {
    // Counting finds the median of bytes several times as fast as sorting does.
    std::array<uint8_t, 256> counts{};
    for (int row = 0; row < kRows; ++row) {
      for (const int column : kOuterColumns) ++counts[lab(row, column)[channel]];
    }
    int median = 0;
    for (int below = counts[0]; below <= kRows * Count(kOuterColumns) / 2;)
      below += counts[++median];
    turf[channel] = median;
  }
  return turf;
}

Uniform Mean(std::span<const Uniform> uniforms) {
  Uniform sum = Uniform::Zero();
  for (const Uniform& uniform : uniforms) sum += uniform;
  return sum / std::max(Count(uniforms), 1);
}

using Teams = std::array<std::vector<Uniform>, 2>;

Teams Split(std::span<const Uniform> uniforms, const auto& is_team1) {
  Teams teams;
  for (const Uniform& uniform : uniforms) teams[is_team1(uniform) ? 1 : 0].push_back(uniform);
  return teams;
}

// Resamples each box to the grid, in Lab. The grids lie one under another, because OpenCV takes
// longer to start on so small a picture than to finish it.
cv::Mat3b StackedGrids(const cv::Mat3b& picture, std::span<const Detection> detections) {
  cv::Mat2f sources(kRows * Count(detections), kColumns);
  for (int y = 0; y < sources.rows; ++y) {
    const cv::Rect2d& box = detections[y / kRows].box;
    const double column_px = box.width / (kColumns - 2 * kMarginColumns);
    const double picture_y = box.y + (y % kRows + 0.5) * box.height / kRows - 0.5;
    for (int x = 0; x < kColumns; ++x)
      sources(y, x) = cv::Vec2d(box.x + (x + 0.5 - kMarginColumns) * column_px - 0.5, picture_y);
  }
  cv::Mat3b grids;
  cv::remap(picture, grids, sources, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  ConvertToLab(grids);
  return grids;
}

Uniform UniformOf(const cv::Mat3b& lab) {
  const Eigen::Vector3d turf = TurfAround(lab);

  static const Eigen::ArrayXd kCentral =
      (-((Eigen::ArrayXd::LinSpaced(kColumns, 0, kColumns - 1) - (kColumns - 1) / 2.0) / 3.5)
            .square())
          .exp();

  Uniform uniform;
  for (Eigen::Index band = 0; band < kBands; ++band) {
    double total = 1e-3;
    Eigen::Vector3d sum = total * turf;
    double lightness_squares = total * Square(turf[0]);
    for (int row = kBandRows[band]; row < kBandRows[band + 1]; ++row) {
      for (int column = kMarginColumns; column < kColumns - kMarginColumns; ++column) {
        const cv::Vec3b& pixel = lab(row, column);
        const Eigen::Vector3d color(pixel[0], pixel[1], pixel[2]);
        const double squared_distance =
            (color - turf).cwiseProduct(Eigen::Vector3d(0.4, 1, 1)).squaredNorm();
        const double weight =
            kCentral[column] * std::min(squared_distance / Square(kFullWeightColorDistance), 1.0);
        sum += weight * color;
        lightness_squares += weight * Square(color[0]);
        total += weight;
      }
    }
    // Lightness has half weight and is relative to the turf's, so that players in shade do not form
    // a third cluster.
    uniform.segment<3>(3 * band) = sum / total;
    uniform[3 * band] = 60 * std::log((sum[0] / total + 30) / (turf[0] + 30));
    if (band == 1 || band == 2) {
      const double variance = std::max(lightness_squares / total - Square(sum[0] / total), 0.0);
      uniform[3 * Eigen::Index{kBands} + band - 1] = 60 * std::sqrt(variance) / (turf[0] + 30);
    }
  }
  return uniform;
}

}  // namespace

std::vector<Uniform> ReadUniforms(const cv::Mat3b& picture, std::span<const Detection> detections) {
  if (detections.empty()) return {};
  const cv::Mat3b grids = StackedGrids(picture, detections);
  std::vector<Uniform> uniforms;
  for (int y = 0; y < grids.rows; y += kRows)
    uniforms.push_back(UniformOf(grids.rowRange(y, y + kRows)));
  return uniforms;
}

// Fisher's linear discriminant.
TeamColors TeamColors::Learn(std::span<const Uniform> team0, std::span<const Uniform> team1) {
  using Covariance = Eigen::Matrix<double, kUniformFeatures, kUniformFeatures>;
  Covariance covariance = Square(kMinDeviation) * Covariance::Identity();
  for (const auto team : {team0, team1}) {
    const Uniform mean = Mean(team);
    Eigen::Matrix<double, kUniformFeatures, Eigen::Dynamic> offsets(kUniformFeatures, Count(team));
    for (int i = 0; i < Count(team); ++i) offsets.col(i) = team[i] - mean;
    covariance += offsets * offsets.transpose() / (2.0 * std::max(Count(team), 1));
  }
  TeamColors colors;
  colors.weights_ = covariance.llt().solve(Mean(team1) - Mean(team0));
  colors.bias_ = -colors.weights_.dot(Mean(team0) + Mean(team1)) / 2;
  return colors;
}

// Starts from a split on each feature in turn, and keeps the clustering that is best separated and
// most even in size. The teams are equal in number, while officials and shaded players are few.
TeamColors TeamColors::Cluster(std::span<const Uniform> uniforms) {
  TeamColors best;
  double best_score = 0;
  const Uniform mean = Mean(uniforms);
  for (int start = 0; start < Uniform::RowsAtCompileTime; ++start) {
    Teams teams = Split(uniforms, [&](const Uniform& u) { return u[start] > mean[start]; });
    TeamColors colors;
    for (int round = 0; round < 8 && !teams[0].empty() && !teams[1].empty(); ++round) {
      if (Mean(teams[0])[kJerseyLightness] > Mean(teams[1])[kJerseyLightness]) {
        std::swap(teams[0], teams[1]);
      }
      colors = Learn(teams[0], teams[1]);
      teams = Split(uniforms, [&](const Uniform& u) { return colors.LogOdds(u) > 0; });
    }
    const double evenness = 4.0 * Count(teams[0]) * Count(teams[1]) / Square(Count(uniforms) + 1);
    const double score = Square(evenness) * colors.weights_.dot(Mean(teams[1]) - Mean(teams[0]));
    if (score > best_score) std::tie(best_score, best) = std::tuple(score, colors);
  }
  return best;
}

}  // namespace filmroom::tracking
