#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>
#include <string_view>

namespace filmroom::tracking {

// Encodes pictures as an MP4 file: H.264 where FFmpeg has it, and MPEG-4 otherwise.
// Every member throws InputError if the file cannot be written.
class VideoWriter {
 public:
  // Both sides of `size` must be even.
  VideoWriter(const std::filesystem::path& path, cv::Size size, int frames_per_s,
              int frames_between_keys = 250);
  ~VideoWriter();

  void Write(const cv::Mat3b& picture);

  // Until this, any earlier file stays as it was.
  void Finish();

 private:
  class Encoder;
  std::unique_ptr<Encoder> encoder_;
};

// Judges by a file's first few kilobytes.
bool IsWrittenByVideoWriter(std::string_view opening);

}  // namespace filmroom::tracking
