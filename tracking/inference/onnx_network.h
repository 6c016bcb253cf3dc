#pragma once

// Floating-point inference by OpenCV's DNN module.

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

namespace filmroom::tracking {

// An ONNX network with one input and one output. Any number of threads may run it at once.
class OnnxNetwork {
 public:
  // Throws InputError if the file is not a readable model.
  explicit OnnxNetwork(const std::filesystem::path& path);
  ~OnnxNetwork();

  cv::Mat Run(const cv::Mat& input) const;

 private:
  struct Copies;
  std::unique_ptr<Copies> copies_;
};

}  // namespace filmroom::tracking
