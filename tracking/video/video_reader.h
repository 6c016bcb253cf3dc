#pragma once

// Video decoding by FFmpeg, resampled to one frame rate and one picture size.

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>
#include <optional>
#include <string>
#include <vector>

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
  // The files in which the camera went on with the same recording, in order.
  std::vector<std::filesystem::path> later_parts;
};

struct Frame {
  double time_s = 0;  // from the source's first frame
  cv::Mat3b picture;  // BGR, upright, with square pixels and no black bars
};

// Decodes a local video or still picture in order. It opens no file but those named.
class VideoReader {
 public:
  // Throws InputError if the file is missing, empty, too large, or holds no pictures.
  explicit VideoReader(const std::filesystem::path& path, const VideoOptions& options = {});
  ~VideoReader();

  // Returns nothing at the end. Skips damaged frames, and throws InputError if all are damaged or
  // the disk fails.
  std::optional<Frame> Next();

  // The part of the upright picture, in its stored pixels, that the latest frame shows.
  cv::Rect2d source_window() const;

  // The share of the file that has been read, from 0 to 1.
  double progress() const;

  // At the end, says in words if the file is shorter than its header promises. Empty if it is
  // whole.
  std::string Truncation() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

// Whether both are transport streams, such as MTS, and the second's clock takes up where the
// first's ends.
bool ClockRunsOn(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace filmroom::tracking
