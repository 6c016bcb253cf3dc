#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tracking/video/libav.h"
#include "tracking/video/packet_reader.h"

namespace filmroom::tracking {

// Decodes one file's video, and keeps its time.
class FrameDecoder {
 public:
  // `start_s` is the time of its first frame. Frames that sampling at `frames_per_s` would not pick
  // may be left out. Throws InputError if the file holds no pictures that can be read.
  FrameDecoder(const std::filesystem::path& path, double start_s, double frames_per_s);

  // Returns false at the end. Skips damaged frames, and throws InputError if the disk fails.
  bool Decode();
  // After the first frame, skips to some seconds before `time_s`, where the file allows it.
  void SkipToward(double time_s);

  // These are of the latest frame.
  const AVFrame& frame() const { return *frame_; }
  double time_s() const { return time_s_; }
  double FrameSeconds() const;
  double PixelShape() const;
  const int32_t* DisplayMatrix() const;  // null if it is stored as it is shown

  const PacketReader& packets() const { return packets_; }

 private:
  bool MayBePicked(const AVPacket& packet) const;
  void AdvanceClock();

  PacketReader packets_;
  double frames_per_s_;
  Libav<AVCodecContext> codec_;
  Libav<AVFrame> frame_{av_frame_alloc()};
  bool drained_ = false;
  bool just_sought_ = false;
  int64_t frames_ = 0;
  int64_t last_stamp_ = AV_NOPTS_VALUE;
  double time_s_;
};

// A frame may be early by this share of a step. That keeps the picked frames evenly spaced when the
// source's rate is not a multiple of ours.
inline constexpr double kPickSlack = 1.0 / 8;

}  // namespace filmroom::tracking
