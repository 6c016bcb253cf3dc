#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>
#include <optional>

namespace filmroom::tracking {

// Pictures larger than 8K are refused.
inline constexpr int kMaxPicturePixels = 8192 * 4320;

struct VideoOptions {
  // Frames are picked by timestamp to give at most this rate.
  double frames_per_s = 10;
  // Every picture is scaled to about 960x540 pixels, whatever its shape: the size that the
  // detector and the paint finder are made for.
  int working_pixels = 960 * 540;
  // Earlier frames are left out, by seeking where the file allows it.
  double from_s = 0;
};

struct Frame {
  double time_s = 0;  // from the source's first frame
  cv::Mat3b picture;  // BGR, upright, with square pixels and no black bars
};

// Decodes a local video or still picture in order. It opens no file but the one named.
class VideoReader {
 public:
  // Throws InputError if the file is missing, empty, too large, or holds no pictures.
  explicit VideoReader(const std::filesystem::path& path, const VideoOptions& options = {});
  ~VideoReader();

  // Empty at the end. Damaged frames are passed over; if there is no other, throws InputError.
  std::optional<Frame> Next();

  // The part of the upright picture, in its stored pixels, that the latest frame shows.
  cv::Rect2d source_window() const;

  // The share of the file that has been read, from 0 to 1.
  double progress() const;

 private:
  class Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace filmroom::tracking
