#include "tracking/players/smoothing.h"

#include <Eigen/SparseCholesky>
#include <array>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

// The deviation of a tenth of a second's acceleration that makes the result follow real cuts.
constexpr double kAccelerationYdPerS2 = 6;
constexpr int kReweightings = 3;

// A least-squares problem in the x and y of every point of a path.
class PathEquations {
 public:
  explicit PathEquations(Eigen::Index points) : right_side_(Eigen::VectorXd::Zero(2 * points)) {}

  // Asks that a weighted sum of the points from `first` on be as measured.
  void Ask(int first, std::span<const double> stencil, const Measured& measured, double trust) {
    Add(first, stencil, measured.value, measured.along, trust / Square(measured.deviation_along));
    Add(first, stencil, measured.value, Perpendicular(measured.along),
        trust / Square(measured.deviation_across));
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
double Trust(const Measured& measured, Vec2 fitted) { return 5 / (4 + measured.Surprise(fitted)); }

}  // namespace

Fix FixOf(const Sighting& sighting, double time_s) {
  return {time_s, sighting.position,
          sighting.movement ? std::optional(sighting.movement->velocity) : std::nullopt};
}

std::vector<Vec2> SmoothPath(std::span<const Fix> fixes) {
  std::vector<Vec2> path;
  for (int round = 0; round < kReweightings && !fixes.empty(); ++round) {
    PathEquations equations(Count(fixes));
    for (int i = 0; i < Count(fixes); ++i) {
      const Fix& fix = fixes[i];
      equations.Ask(i, std::array{1.0}, fix.position, round > 0 ? Trust(fix.position, path[i]) : 1);
      if (i == 0) continue;
      const double before = fix.time_s - fixes[i - 1].time_s;
      if (fix.velocity) {
        equations.Ask(i - 1, std::array{-1 / before, 1 / before}, *fix.velocity,
                      round > 0 ? Trust(*fix.velocity, (path[i] - path[i - 1]) / before) : 1);
      }
      if (i + 1 == Count(fixes)) continue;
      const double after = fixes[i + 1].time_s - fix.time_s;
      const double scale = 2 / (before + after);
      equations.Ask(i - 1,
                    std::array{scale / before, -scale / before - scale / after, scale / after},
                    Measured::Round({}, kAccelerationYdPerS2), 1);
    }
    path = equations.Solve();
  }
  return path;
}

}  // namespace filmroom::tracking
