#pragma once

// Quantized inference by oneDNN: 8-bit weights and activations, with a scale for each channel.

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

namespace filmroom::tracking {

// A convolutional network, as tracking/training/quantize_detector.py writes it. oneDNN picks the
// processor's best vector instructions at run time. Any number of threads may run the network at
// once, and it starts none of its own.
class Int8Network {
 public:
  static constexpr int kCoarsestStridePx = 16;

  // Throws InputError if the file is not a readable model.
  explicit Int8Network(const std::filesystem::path& path);
  ~Int8Network();

  // The picture's sides must divide by the coarsest stride. The result has a channel of floats for
  // each output, and is overwritten by this thread's next run.
  cv::Mat Run(const cv::Mat3b& picture) const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace filmroom::tracking
