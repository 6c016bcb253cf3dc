#include "tracking/video/picture.h"

#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {

// OpenCV has vector code for halving, and for no other step, so two halvings are several times as
// fast as one quartering.
Picture::Picture(const cv::Mat3b& colors) : bgr(colors), quarter(HalfSize(HalfSize(colors))) {
  cv::cvtColor(colors, gray, cv::COLOR_BGR2GRAY);
}

cv::Mat HalfSize(const cv::Mat& image) {
  const cv::Size size = image.size() / 2;
  cv::Mat half;
  cv::resize(image(cv::Rect({}, size * 2)), half, size, 0, 0, cv::INTER_AREA);
  return half;
}

}  // namespace filmroom::tracking
