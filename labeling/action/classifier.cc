#include "labeling/action/classifier.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "data/base/error.h"
#include "data/base/statistics.h"

namespace filmroom::labeling {

Classifier::Classifier(const std::filesystem::path& path) : path_(path) {
  try {
    const auto model = nlohmann::json::parse(std::ifstream(path));
    model.at("classes").get_to(classes_);
    for (const auto& layer : model.at("layers")) {
      layers_.push_back({layer.at("weights"), layer.at("biases")});
    }
  } catch (const nlohmann::json::exception&) {
    layers_.clear();
  }
  if (layers_.empty() || layers_.back().biases.size() != classes_.size()) {
    throw InputError(path, "this model is missing or damaged; install filmroom again");
  }
}

std::vector<float> Classifier::Scores(const Features& features) const {
  using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Eigen::VectorXf values = Eigen::VectorXf::Map(features.data(), Count(features));
  for (const Layer& layer : layers_) {
    const int outputs = Count(layer.biases);
    if (Count(layer.weights) != outputs * values.size()) {
      throw InputError(path_, "this model was trained for another version of filmroom");
    }
    values = Rows::Map(layer.weights.data(), outputs, values.size()).lazyProduct(values).eval() +
             Eigen::VectorXf::Map(layer.biases.data(), outputs);
    if (&layer != &layers_.back()) values = values.cwiseMax(0);
  }
  return {values.begin(), values.end()};
}

void LogSoftmax(std::span<float> scores) {
  const float top = *std::ranges::max_element(scores);
  float total = 0;
  for (const float score : scores) total += std::exp(score - top);
  for (float& score : scores) score -= top + std::log(total);
}

}  // namespace filmroom::labeling
