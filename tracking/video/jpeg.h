#pragma once

// JPEG coding by libjpeg-turbo. OpenCV's own codecs load over a hundred libraries, which slows
// every start.

// `quality` runs from 1 to 100.

#include <opencv2/core.hpp>
#include <span>
#include <vector>

namespace filmroom::tracking {

// `quality` runs from 1 to 100.
std::vector<unsigned char> ToJpeg(const cv::Mat3b& picture, int quality);

// Empty if the bytes are not a JPEG, or are of a picture over the limit of size.
cv::Mat3b FromJpeg(std::span<const unsigned char> jpeg);

}  // namespace filmroom::tracking
