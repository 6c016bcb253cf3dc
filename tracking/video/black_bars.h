#pragma once

// Letterbox and pillarbox detection, by the mean brightness of rows and columns.

#include <opencv2/core.hpp>
#include <optional>

namespace filmroom::tracking {

// The share of a picture's width and of its height that lies within black bars of equal size on
// opposite sides: 1 where there are none. Empty if the picture is too dark to tell.
std::optional<cv::Size2d> ShareWithinBars(const cv::Mat3b& picture);

}  // namespace filmroom::tracking
