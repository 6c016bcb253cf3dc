#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

namespace filmroom::tracking {

// A convolutional network of 8-bit weights and activations, as training/quantize_detector.py writes
// it. oneDNN picks the processor's best vector instructions when it runs. Any number of threads may
// run it at once, and it starts none of its own.
class ByteNetwork {
 public:
  static constexpr int kCoarsestStridePx = 16;

  // Throws InputError if the file is not a readable model.
  explicit ByteNetwork(const std::filesystem::path& path);
  ~ByteNetwork();

  // The picture's sides must divide by the coarsest stride. The result has a channel of floats for
  // each output, and is overwritten by this thread's next run.
  cv::Mat Run(const cv::Mat3b& picture) const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace filmroom::tracking
