#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace filmroom::labeling {

using Features = std::vector<float>;

// A small multilayer perceptron, as labeling/training writes it.
class Classifier {
 public:
  // Throws InputError if the file is missing or is not such a model.
  explicit Classifier(const std::filesystem::path& path);

  // One log-score for each class.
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

// Turns log-scores into log-chances that add up to one.
void Normalise(std::span<float> scores);

}  // namespace filmroom::labeling
