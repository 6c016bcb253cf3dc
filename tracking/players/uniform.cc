#include "tracking/players/uniform.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <tuple>

#include "data/model/statistics.h"
#include "data/model/vec2.h"

#include "tracking/players/lab.h"

namespace filmroom::tracking {
namespace {

// A player's box and a margin of turf to either side are resampled to this grid.
constexpr int kColumns = 16;
constexpr int kMarginColumns = 3;
constexpr int kRows = 20;
constexpr int kBands = 4;
constexpr std::array<int, kBands + 1> kBandRows = {0, 4, 10, 15, 20};
constexpr int kJerseyLightness = 3;  // its index in a Uniform

// A colour this far from the turf's, in Lab, belongs wholly to the player.
constexpr double kUnlikeTurf = 22;
// Keeps the discriminant off directions in which the examples merely happen not to vary.
constexpr double kLeastDeviation = 6;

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

}  // namespace

Uniform ReadUniform(const cv::Mat3b& picture, const cv::Rect2d& box) {
  const double column_px = box.width / (kColumns - 2 * kMarginColumns);
  const double row_px = box.height / kRows;
  const cv::Matx23d picture_from_grid(column_px, 0,
                                      box.x + (0.5 - kMarginColumns) * column_px - 0.5, 0, row_px,
                                      box.y + row_px / 2 - 0.5);
  cv::Mat3b lab;
  cv::warpAffine(picture, lab, picture_from_grid, {kColumns, kRows},
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  ConvertToLab(lab);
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
        const cv::Vec3b pixel = lab(row, column);
        const Eigen::Vector3d colour(pixel[0], pixel[1], pixel[2]);
        const double unlike2 =
            (colour - turf).cwiseProduct(Eigen::Vector3d(0.4, 1, 1)).squaredNorm();
        const double weight = kCentral[column] * std::min(unlike2 / Square(kUnlikeTurf), 1.0);
        sum += weight * colour;
        lightness_squares += weight * Square(colour[0]);
        total += weight;
      }
    }
    // Lightness counts for half, and against the turf's, so that shade does not make a third team.
    uniform.segment<3>(3 * band) = sum / total;
    uniform[3 * band] = 60 * std::log((sum[0] / total + 30) / (turf[0] + 30));
    if (band == 1 || band == 2) {
      const double variance = std::max(lightness_squares / total - Square(sum[0] / total), 0.0);
      uniform[3 * Eigen::Index{kBands} + band - 1] = 60 * std::sqrt(variance) / (turf[0] + 30);
    }
  }
  return uniform;
}

// Fisher's linear discriminant.
TeamColours TeamColours::Learn(std::span<const Uniform> team0, std::span<const Uniform> team1) {
  using Covariance = Eigen::Matrix<double, kKitMeasures, kKitMeasures>;
  Covariance covariance = Square(kLeastDeviation) * Covariance::Identity();
  for (const auto team : {team0, team1}) {
    const Uniform mean = Mean(team);
    Eigen::Matrix<double, kKitMeasures, Eigen::Dynamic> offsets(kKitMeasures, Count(team));
    for (int i = 0; i < Count(team); ++i) offsets.col(i) = team[i] - mean;
    covariance += offsets * offsets.transpose() / (2.0 * std::max(Count(team), 1));
  }
  TeamColours colours;
  colours.weights_ = covariance.llt().solve(Mean(team1) - Mean(team0));
  colours.bias_ = -colours.weights_.dot(Mean(team0) + Mean(team1)) / 2;
  return colours;
}

// Starts from a split on each colour in turn, and keeps the clustering that ends most apart and
// most even: the sides are equal in number, which officials and shadows are not.
TeamColours TeamColours::Discover(std::span<const Uniform> uniforms) {
  TeamColours best;
  double best_merit = 0;
  const Uniform mean = Mean(uniforms);
  for (int start = 0; start < Uniform::RowsAtCompileTime; ++start) {
    Teams teams = Split(uniforms, [&](const Uniform& u) { return u[start] > mean[start]; });
    TeamColours colours;
    for (int round = 0; round < 8 && !teams[0].empty() && !teams[1].empty(); ++round) {
      if (Mean(teams[0])[kJerseyLightness] > Mean(teams[1])[kJerseyLightness]) {
        std::swap(teams[0], teams[1]);
      }
      colours = Learn(teams[0], teams[1]);
      teams = Split(uniforms, [&](const Uniform& u) { return colours.LogOdds(u) > 0; });
    }
    const double evenness = 4.0 * Count(teams[0]) * Count(teams[1]) / Square(Count(uniforms) + 1);
    const double merit = Square(evenness) * colours.weights_.dot(Mean(teams[1]) - Mean(teams[0]));
    if (merit > best_merit) std::tie(best_merit, best) = std::tuple(merit, colours);
  }
  return best;
}

}  // namespace filmroom::tracking
