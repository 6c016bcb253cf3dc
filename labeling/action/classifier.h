#pragma once

// Inference for a multilayer perceptron with ReLU activations.

#include <filesystem>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace filmroom::labeling {

using Features = std::vector<float>;

inline void Append(Features& features, std::initializer_list<double> values) {
  for (const double value : values) features.push_back(static_cast<float>(value));
}

// A small multilayer perceptron, as labeling/training writes it.
class Classifier {
 public:
  // Throws InputError if the file is missing or is not such a model.
  explicit Classifier(const std::filesystem::path& path);

  // Returns a logit for each class.
  std::vector<float> Scores(const Features& features) const;

  const std::vector<std::string>& classes() const { return classes_; }

 private:
  struct Layer {
    std::vector<float> weights;  // a row for each output
    std::vector<float> biases;
  };

  std::filesystem::path path_;
  std::vector<std::string> classes_;
  std::vector<Layer> layers_;
};

// Turns logits into log-probabilities, in place.
void LogSoftmax(std::span<float> scores);

}  // namespace filmroom::labeling
