#include "learner/rules/conditional_logit.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace filmroom::learner {
namespace {

// The penalty is worth about this many choices, which keeps a hundred from being overfitted.
constexpr double kRidge = 8;
constexpr int kNewtonSteps = 12;
// A step changes no option's weighted sum by much more than this, so it cannot overshoot far.
constexpr double kMaxStep = 1;
// The step after one this short is of about its square, which rounding would hide.
constexpr double kConvergedStep = 1e-6;

Eigen::Map<const Eigen::VectorXd> AsVector(std::span<const double> values) {
  return {values.data(), std::ssize(values)};
}

// Two significant digits, and three decimals at most.
double RoundedWeight(double weight) {
  const double size = std::abs(weight);
  const double steps = size < 0.1 ? 1000 : size < 1 ? 100 : 10;
  return std::round(steps * weight) / steps + 0.0;
}

// The variance of each feature among the options of a choice, on average. It sets the scale of
// that feature's penalty.
Eigen::VectorXd VariancesOf(std::span<const Choice* const> choices, Eigen::Index size) {
  Eigen::VectorXd sum = Eigen::VectorXd::Constant(size, 1e-2);
  for (const Choice* choice : choices) {
    const auto count = static_cast<double>(choice->options.size());
    Eigen::VectorXd mean = Eigen::VectorXd::Zero(size);
    for (const Features& option : choice->options) mean += AsVector(option) / count;
    for (const Features& option : choice->options)
      sum += (AsVector(option) - mean).cwiseAbs2() / count;
  }
  return (sum / static_cast<double>(choices.size())).cwiseMax(1e-2);
}

// Adds a weighted outer product. The Cholesky factorization reads only the lower triangle.
void AddToLowerTriangle(double weight, const Eigen::VectorXd& vector, Eigen::MatrixXd& sum) {
  for (Eigen::Index column = 0; column < vector.size(); ++column) {
    for (Eigen::Index row = column; row < vector.size(); ++row)
      sum(row, column) += weight * vector[row] * vector[column];
  }
}

}  // namespace

std::vector<double> ChancesOf(std::span<const Features> options, std::span<const double> weights) {
  std::vector<double> chances;
  chances.reserve(options.size());
  for (const Features& option : options)
    chances.push_back(std::inner_product(weights.begin(), weights.end(), option.begin(), 0.0));
  const double highest = std::ranges::max(chances);
  double sum = 0;
  for (double& chance : chances) sum += chance = std::exp(chance - highest);
  for (double& chance : chances) chance /= sum;
  return chances;
}

std::vector<double> FitWeights(std::span<const Choice* const> choices,
                               std::span<const double> start) {
  std::vector<double> origin(start.begin(), start.end());
  if (choices.empty()) return origin;
  origin.resize(choices.front()->options.front().size());
  const Eigen::Index size = std::ssize(origin);
  const Eigen::VectorXd variances = VariancesOf(choices, size);
  std::vector<double> weights = origin;
  Eigen::VectorXd mean(size);
  Eigen::VectorXd offset(size);
  for (int i = 0; i < kNewtonSteps; ++i) {
    Eigen::MatrixXd hessian = (kRidge * variances).asDiagonal();
    Eigen::VectorXd gradient = hessian * (AsVector(origin) - AsVector(weights));
    for (const Choice* choice : choices) {
      const std::vector<double> chances = ChancesOf(choice->options, weights);
      mean.setZero();
      for (size_t k = 0; k < chances.size(); ++k) mean += chances[k] * AsVector(choice->options[k]);
      gradient += AsVector(choice->options[choice->taken.value()]) - mean;
      for (size_t k = 0; k < chances.size(); ++k) {
        offset = AsVector(choice->options[k]) - mean;
        AddToLowerTriangle(chances[k], offset, hessian);
      }
    }
    const Eigen::VectorXd step = hessian.llt().solve(gradient);
    const double length = std::sqrt(step.cwiseAbs2().dot(variances));
    Eigen::Map<Eigen::VectorXd>(weights.data(), size) += step / std::max(length / kMaxStep, 1.0);
    if (length < kConvergedStep) break;
  }
  std::ranges::transform(weights, weights.begin(), RoundedWeight);
  return weights;
}

double BitsOf(std::span<const Choice* const> choices, std::span<const double> weights) {
  double bits = 0;
  for (const Choice* choice : choices)
    bits -= std::log2(ChancesOf(choice->options, weights)[choice->taken.value()]);
  return bits;
}

}  // namespace filmroom::learner
