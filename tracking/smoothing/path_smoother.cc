#include "tracking/smoothing/path_smoother.h"

#include <Eigen/SparseCholesky>
#include <array>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// This deviation of acceleration, over a tenth of a second, lets the path follow a runner's real
// cuts.
constexpr double kAccelerationYdPerS2 = 6;
constexpr int kReweightings = 3;

// A least-squares problem in the x and y of every point of a path.
class PathEquations {
 public:
  explicit PathEquations(Eigen::Index points) : right_side_(Eigen::VectorXd::Zero(2 * points)) {}

  // Adds the equation that a weighted sum of the points from `first` on equals the measurement.
  void AddMeasurement(int first, std::span<const double> stencil, const Gaussian2d& measured,
                      double robust_weight) {
    Add(first, stencil, measured.mean, measured.along,
        robust_weight / Square(measured.deviation_along));
    Add(first, stencil, measured.mean, Perpendicular(measured.along),
        robust_weight / Square(measured.deviation_across));
  }

  std::vector<Vec2> Solve() const {
    Eigen::SparseMatrix<double> normal_matrix(right_side_.size(), right_side_.size());
    normal_matrix.setFromTriplets(terms_.begin(), terms_.end());
    const Eigen::VectorXd solution =
        Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(normal_matrix).solve(right_side_);
    std::vector<Vec2> path;
    for (int i = 0; i < solution.size(); i += 2) path.push_back({solution[i], solution[i + 1]});
    return path;
  }

 private:
  void Add(int first, std::span<const double> stencil, Vec2 value, Vec2 axis, double weight) {
    const auto factor = [&](int i) { return stencil[i / 2] * (i % 2 == 0 ? axis.x : axis.y); };
    for (int a = 0; a < 2 * Count(stencil); ++a) {
      right_side_[2 * first + a] += weight * factor(a) * Dot(value, axis);
      for (int b = 0; b <= a; ++b) {
        terms_.emplace_back(2 * first + a, 2 * first + b, weight * factor(a) * factor(b));
      }
    }
  }

  std::vector<Eigen::Triplet<double>> terms_;  // the lower triangle
  Eigen::VectorXd right_side_;
};

// The weight that makes least squares fit Student's t with four degrees of freedom.
double RobustWeight(const Gaussian2d& measured, Vec2 fitted) {
  return 5 / (4 + measured.SquaredMahalanobis(fitted));
}

}  // namespace

std::vector<Vec2> SmoothPath(std::span<const Observation> observations) {
  std::vector<Vec2> path;
  for (int round = 0; round < kReweightings && !observations.empty(); ++round) {
    PathEquations equations(Count(observations));
    for (int i = 0; i < Count(observations); ++i) {
      const Observation& observation = observations[i];
      equations.AddMeasurement(i, std::array{1.0}, observation.position,
                               round > 0 ? RobustWeight(observation.position, path[i]) : 1);
      if (i == 0) continue;
      const double before = observation.time_s - observations[i - 1].time_s;
      if (observation.velocity) {
        equations.AddMeasurement(
            i - 1, std::array{-1 / before, 1 / before}, *observation.velocity,
            round > 0 ? RobustWeight(*observation.velocity, (path[i] - path[i - 1]) / before) : 1);
      }
      if (i + 1 == Count(observations)) continue;
      const double after = observations[i + 1].time_s - observation.time_s;
      const double scale = 2 / (before + after);
      equations.AddMeasurement(
          i - 1, std::array{scale / before, -scale / before - scale / after, scale / after},
          Gaussian2d::Isotropic({}, kAccelerationYdPerS2), 1);
    }
    path = equations.Solve();
  }
  return path;
}

}  // namespace filmroom::tracking
