#include "tracking/video/packet_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "data/base/error.h"
#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

PacketReader::PacketReader(const std::filesystem::path& path) : path_(path) {
  av_log_set_level(AV_LOG_QUIET);
  OpenContainer();
  FindVideo();
}

Libav<AVPacket> PacketReader::Next() {
  // A demuxer finds its way again after a damaged stretch, but some would try for ever.
  constexpr int kMaxFaultsInARow = 1000;
  Libav<AVPacket> packet;
  if (!read_ahead_.empty()) {
    packet = std::move(read_ahead_.front());
    read_ahead_.pop_front();
    return packet;
  }
  packet.reset(av_packet_alloc());
  for (int faults = 0; faults < kMaxFaultsInARow;) {
    av_packet_unref(packet.get());
    const int code = av_read_frame(format_.get(), packet.get());
    // Many demuxers report a failed read as the end, but the file itself remembers it.
    if (file_->error < 0 && file_->error != AVERROR_EOF)
      Fail("it could not be read to its end: " + LibavMessage(file_->error) + "; check the disk");
    if (code < 0 && (code == AVERROR_EOF || avio_feof(file_.get()) != 0)) return nullptr;
    faults = code < 0 ? faults + 1 : 0;
    if (code < 0) continue;
    if (const int64_t stamp = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        stamp != AV_NOPTS_VALUE) {
      const double ticks = static_cast<double>(stamp) + static_cast<double>(packet->duration);
      reached_s_ =
          std::max(reached_s_, ticks * av_q2d(format_->streams[packet->stream_index]->time_base));
    }
    if (packet->stream_index != stream_->index) continue;
    if (is_transport_stream()) RunOnFromLast(*packet);
    return packet;
  }
  Fail(fmt::format("it is damaged after {:.1f} s; copy it again", reached_s_));
}

bool PacketReader::SkipToKeyFrameBefore(int64_t stamp) {
  constexpr size_t kMaxPacketsFromKeyFrame = 2000;
  if (!is_transport_stream() || !IsSpliced()) {
    last_dts_.reset();
    return av_seek_frame(format_.get(), stream_->index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
  }
  // One timestamp may stand in several of the joined streams, so only reading on finds the right
  // one.
  std::deque<Libav<AVPacket>> from_key_frame;
  bool skipped = false;
  while (Libav<AVPacket> packet = Next()) {
    const bool is_past = packet->pts > stamp;
    if (!is_past && ((packet->flags & AV_PKT_FLAG_KEY) != 0 ||
                     from_key_frame.size() == kMaxPacketsFromKeyFrame)) {
      from_key_frame.clear();
      skipped = true;
    }
    from_key_frame.push_back(std::move(packet));
    if (is_past) break;
  }
  read_ahead_ = std::move(from_key_frame);
  return skipped;
}

double PacketReader::StatedStartS() const {
  return stream_->start_time == AV_NOPTS_VALUE
             ? 0
             : static_cast<double>(stream_->start_time) * tick_s();
}

double PacketReader::StatedLengthS() const {
  return static_cast<double>(std::max<int64_t>(stream_->duration, 0)) * tick_s();
}

double PacketReader::progress() const {
  return std::clamp(static_cast<double>(avio_tell(file_.get())) / bytes_, 0.0, 1.0);
}

double PacketReader::MissingS() const {
  const bool stated = format_->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
  if (!stated || format_->duration <= 0 || reached_s_ == 0) return 0;
  return std::max(static_cast<double>(format_->duration) / AV_TIME_BASE - reached_s_, 0.0);
}

void PacketReader::Fail(const std::string& cause) const { throw InputError(path_, cause); }

void PacketReader::OpenContainer() {
  std::error_code error;
  if (!std::filesystem::exists(path_, error)) Fail("no such file; check the path");
  if (!std::filesystem::is_regular_file(path_, error)) Fail("not a regular file");
  bytes_ = static_cast<double>(std::filesystem::file_size(path_, error));
  if (bytes_ == 0) Fail("the file is empty; copy it again");

  AVIOContext* file = nullptr;
  const int opened = avio_open(&file, ("file:" + path_.string()).c_str(), AVIO_FLAG_READ);
  if (opened < 0) Fail("cannot be read: " + LibavMessage(opened));
  file_.reset(file);

  // The demuxer gets no file name, so it detects the format by content. It gets no protocols, so
  // a playlist cannot open other files.
  AVFormatContext* format = avformat_alloc_context();
  format->pb = file;
  format->protocol_whitelist = av_strdup("none");
  if (avformat_open_input(&format, "", nullptr, nullptr) < 0) {
    Fail("not a video or a picture, or a recording cut off before its index was written");
  }
  format_.reset(format);
}

void PacketReader::FindVideo() {
  std::vector<AVDictionary*> limits(format_->nb_streams, nullptr);
  for (AVDictionary*& limit : limits) av_dict_set_int(&limit, "max_pixels", kMaxPicturePixels, 0);
  avformat_find_stream_info(format_.get(), limits.empty() ? nullptr : limits.data());
  for (AVDictionary*& limit : limits) av_dict_free(&limit);

  const int index = av_find_best_stream(format_.get(), AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
  if (index < 0) Fail("holds no video or picture");
  stream_ = format_->streams[index];
  const AVCodecParameters& parameters = *stream_->codecpar;
  if (int64_t{parameters.width} * parameters.height > kMaxPicturePixels) {
    Fail(fmt::format("its {}x{} pictures are larger than the limit of 8192x4320; scale it down",
                     parameters.width, parameters.height));
  }
}

void PacketReader::RunOnFromLast(AVPacket& packet) {
  if (packet.pts == AV_NOPTS_VALUE || packet.dts == AV_NOPTS_VALUE) return;
  const double gap_s = static_cast<double>(packet.dts - last_dts_.value_or(packet.dts)) * tick_s();
  if (gap_s < 0 || gap_s >= kMaxGapS) shift_ = end_pts_ - packet.pts;
  last_dts_ = packet.dts;
  packet.pts += shift_;
  packet.dts += shift_;
  end_pts_ = std::max(end_pts_, packet.pts + std::max<int64_t>(packet.duration, 1));
}

// Reads the clock at places that grow by half, so that one follows any restart closely enough to
// show an earlier time than the place before. A leap ahead shows as far more seconds to the byte.
bool PacketReader::IsSpliced() const {
  constexpr double kFirstBytes = 1 << 16;
  constexpr double kMaxChangeOfRate = 3;
  if (bytes_ < 4 * kFirstBytes) return true;  // reading it all costs no more
  PacketReader probe(path_);
  double last_s = StatedStartS();
  double s_per_byte = 0;
  double last_byte = 0;
  while (last_byte < bytes_ - kFirstBytes) {
    const double byte =
        std::clamp(1.5 * last_byte, 0.0, bytes_ - kFirstBytes) + (last_byte == 0 ? kFirstBytes : 0);
    probe.last_dts_.reset();
    if (av_seek_frame(probe.format(), -1, static_cast<int64_t>(byte), AVSEEK_FLAG_BYTE) < 0)
      return true;
    const Libav<AVPacket> packet = probe.Next();
    if (!packet || packet->pts == AV_NOPTS_VALUE) return packet != nullptr;
    const double time_s = static_cast<double>(packet->pts) * tick_s();
    // Frames are stored a little out of order.
    const double expected_s = (byte - last_byte) * s_per_byte;
    if (time_s < last_s - 0.5 || time_s - last_s > kMaxGapS + kMaxChangeOfRate * expected_s)
      return true;
    s_per_byte = (time_s - StatedStartS()) / byte;
    last_s = time_s;
    last_byte = byte;
  }
  return false;
}

}  // namespace filmroom::tracking
