#include "tracking/inference/onnx_network.h"

#include <tbb/enumerable_thread_specific.h>

#include <opencv2/dnn.hpp>

#include "data/base/error.h"

namespace filmroom::tracking {
namespace {

cv::dnn::Net Load(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) {
    throw InputError(path, "this model is missing; install filmroom again");
  }
  try {
    return cv::dnn::readNetFromONNX(path.string());
  } catch (const cv::Exception&) {
    throw InputError(path, "this model is damaged; install filmroom again");
  }
}

}  // namespace

// An OpenCV network keeps its activations inside itself, so each thread needs its own.
struct OnnxNetwork::Copies {
  explicit Copies(const std::filesystem::path& path) : nets([path] { return Load(path); }) {}
  tbb::enumerable_thread_specific<cv::dnn::Net> nets;
};

OnnxNetwork::OnnxNetwork(const std::filesystem::path& path)
    : copies_(std::make_unique<Copies>(path)) {
  copies_->nets.local();
}

OnnxNetwork::~OnnxNetwork() = default;

cv::Mat OnnxNetwork::Run(const cv::Mat& input) const {
  cv::dnn::Net& net = copies_->nets.local();
  net.setInput(input);
  return net.forward().clone();
}

}  // namespace filmroom::tracking
