#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "tracking/video/libav.h"

namespace filmroom::tracking {

// A jump in the timestamps longer than this is a splice, not time that passed on the field.
inline constexpr double kMaxGapS = 10;

// Demuxes the video of one local file. Where transport streams have been joined end to end, it
// shifts their timestamps so that they run on.
class PacketReader {
 public:
  // Throws InputError if the file is missing, empty, too large, or holds no pictures.
  explicit PacketReader(const std::filesystem::path& path);

  // Null at the end. Throws InputError if the file cannot be read to its end.
  Libav<AVPacket> Next();
  // Returns false, having moved nowhere, if the file does not allow it.
  bool SkipToKeyFrameBefore(int64_t stamp);

  AVFormatContext* format() const { return format_.get(); }
  AVStream* stream() const { return stream_; }
  double tick_s() const { return av_q2d(stream_->time_base); }
  bool is_transport_stream() const { return (format_->iformat->flags & AVFMT_TS_DISCONT) != 0; }
  // Of the video, as the file states them. Zero if it does not.
  double StatedStartS() const;
  double StatedLengthS() const;
  // The share of the file that has been read, from 0 to 1.
  double progress() const;
  // At the end, how many seconds of what the file's header promises are not in it.
  double MissingS() const;

 private:
  [[noreturn]] void Fail(const std::string& cause) const;
  void OpenContainer();
  void FindVideo();
  void RunOnFromLast(AVPacket& packet);
  bool IsSpliced() const;

  std::filesystem::path path_;
  double bytes_ = 0;
  Libav<AVIOContext> file_;
  Libav<AVFormatContext> format_;
  AVStream* stream_ = nullptr;
  std::deque<Libav<AVPacket>> read_ahead_;
  double reached_s_ = 0;  // by any of the file's streams
  // For joined transport streams, in ticks.
  std::optional<int64_t> last_dts_;
  int64_t end_pts_ = 0;
  int64_t shift_ = 0;
};

}  // namespace filmroom::tracking
