#include "learner/cases/local_regression.h"

#include <Eigen/Cholesky>

namespace filmroom::cases {

std::vector<double> EquivalentKernel(std::span<const LocalSample> samples, double ridge) {
  if (samples.empty()) return {};
  const Eigen::Index count = std::ssize(samples);
  const Eigen::Index dimensions = std::ssize(samples.front().offset);
  Eigen::MatrixXd offsets(dimensions, count);
  Eigen::VectorXd weights(count);
  for (Eigen::Index i = 0; i < count; ++i) {
    offsets.col(i) = Eigen::VectorXd::Map(samples[i].offset.data(), dimensions);
    weights[i] = samples[i].weight;
  }
  weights /= weights.sum();
  const Eigen::VectorXd mean = offsets * weights;
  offsets.colwise() -= mean;
  Eigen::MatrixXd covariance = offsets * weights.asDiagonal() * offsets.transpose();
  covariance.diagonal().array() += ridge / static_cast<double>(count);
  const Eigen::VectorXd away_from_query = covariance.ldlt().solve(mean);
  std::vector<double> kernel(samples.size());
  for (Eigen::Index i = 0; i < count; ++i)
    kernel[i] = weights[i] * (1 - offsets.col(i).dot(away_from_query));
  return kernel;
}

}  // namespace filmroom::cases
