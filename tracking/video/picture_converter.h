#pragma once

#include <opencv2/core.hpp>
#include <optional>

#include "tracking/video/frame_decoder.h"

namespace filmroom::tracking {

// Turns decoded frames into working pictures: BGR in ordinary colors, of one area, upright, with
// square pixels and no black bars.
class PictureConverter {
 public:
  explicit PictureConverter(int working_pixels) : working_pixels_(working_pixels) {}

  // Converts the decoder's latest frame. Empty if FFmpeg cannot convert its pixel format.
  cv::Mat3b Convert(const FrameDecoder& decoder);

  // The part of the upright picture, in its stored pixels, that the latest one shows.
  cv::Rect2d source_window() const { return source_window_; }

 private:
  cv::Mat3b Scaled(const FrameDecoder& decoder, cv::Size2d shown);
  cv::Mat3b WithinBars(const FrameDecoder& decoder);

  int working_pixels_;
  Libav<SwsContext> scaler_;
  std::optional<cv::Size2d> shown_;  // the share of the frame that is within its bars
  cv::Rect2d source_window_;
};

}  // namespace filmroom::tracking
