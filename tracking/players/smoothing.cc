#include "tracking/players/smoothing.h"

#include <Eigen/SparseCholesky>
#include <array>

#include "data/model/statistics.h"

namespace filmroom::tracking {

// The deviation of a tenth of a second's acceleration that makes the result follow real cuts.
constexpr double kAccelerationYdPerS2 = 7;

std::vector<Vec2> SmoothPath(std::span<const Fix> fixes) {
  const int count = Count(fixes);
  if (count == 0) return {};
  std::vector<Eigen::Triplet<double>> terms;
  Eigen::MatrixX2d weighted(count, 2);
  for (int i = 0; i < count; ++i) {
    const double weight = 1 / Square(fixes[i].deviation_yd);
    terms.emplace_back(i, i, weight);
    weighted.row(i) << weight * fixes[i].position.x, weight * fixes[i].position.y;
  }
  for (int i = 1; i + 1 < count; ++i) {
    const double before = fixes[i].time_s - fixes[i - 1].time_s;
    const double after = fixes[i + 1].time_s - fixes[i].time_s;
    const double scale = 2 / ((before + after) * kAccelerationYdPerS2);
    const std::array stencil = {scale / before, -scale / before - scale / after, scale / after};
    for (int a = 0; a < 3; ++a) {
      for (int b = 0; b < 3; ++b) terms.emplace_back(i - 1 + a, i - 1 + b, stencil[a] * stencil[b]);
    }
  }
  Eigen::SparseMatrix<double> normal_matrix(count, count);
  normal_matrix.setFromTriplets(terms.begin(), terms.end());
  const Eigen::MatrixX2d solution =
      Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(normal_matrix).solve(weighted);
  std::vector<Vec2> path(count);
  for (int i = 0; i < count; ++i) path[i] = {solution(i, 0), solution(i, 1)};
  return path;
}

}  // namespace filmroom::tracking
