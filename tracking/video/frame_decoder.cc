#include "tracking/video/frame_decoder.h"

#include <cmath>
#include <utility>

#include "data/base/error.h"
#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

FrameDecoder::FrameDecoder(const std::filesystem::path& path, double start_s, double frames_per_s)
    : packets_(path), frames_per_s_(frames_per_s), time_s_(start_s) {
  const AVCodecParameters& parameters = *packets_.stream()->codecpar;
  const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
  if (codec == nullptr)
    throw InputError(path, "FFmpeg has no decoder for its video; convert it to H.264");
  codec_.reset(avcodec_alloc_context3(codec));
  avcodec_parameters_to_context(codec_.get(), &parameters);
  codec_->max_pixels = kMaxPicturePixels;
  if (const int code = avcodec_open2(codec_.get(), codec, nullptr); code < 0)
    throw InputError(path, "its video cannot be decoded: " + LibavMessage(code));
}

bool FrameDecoder::Decode() {
  while (avcodec_receive_frame(codec_.get(), frame_.get()) != 0) {
    if (drained_) return false;
    const Libav<AVPacket> packet = packets_.Next();
    drained_ = packet == nullptr;
    if (packet) codec_->skip_frame = MayBePicked(*packet) ? AVDISCARD_DEFAULT : AVDISCARD_NONREF;
    avcodec_send_packet(codec_.get(), packet.get());
  }
  AdvanceClock();
  return true;
}

// In some formats a seek lands late, so it aims well before the time.
void FrameDecoder::SkipToward(double time_s) {
  constexpr double kLeadS = 5;
  if (frames_ != 1 || time_s - time_s_ < 2 * kLeadS || last_stamp_ == AV_NOPTS_VALUE) return;
  const auto ahead = static_cast<int64_t>((time_s - time_s_ - kLeadS) / packets_.tick_s());
  if (!packets_.SkipToKeyFrameBefore(last_stamp_ + ahead)) return;
  avcodec_flush_buffers(codec_.get());
  just_sought_ = true;
}

double FrameDecoder::FrameSeconds() const {
  const AVRational rate = av_guess_frame_rate(packets_.format(), packets_.stream(), frame_.get());
  return rate.num > 0 && rate.den > 0 ? 1 / av_q2d(rate) : 1.0 / 30;
}

double FrameDecoder::PixelShape() const {
  const AVRational ratio =
      av_guess_sample_aspect_ratio(packets_.format(), packets_.stream(), frame_.get());
  return ratio.num > 0 && ratio.den > 0 ? av_q2d(ratio) : 1;
}

// A video's matrix is its stream's. A picture's comes with its frame, from its EXIF orientation.
const int32_t* FrameDecoder::DisplayMatrix() const {
  const AVStream& stream = *packets_.stream();
#if LIBAVFORMAT_VERSION_INT >= AV_VERSION_INT(60, 16, 100)
  const AVPacketSideData* side =
      av_packet_side_data_get(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data,
                              AV_PKT_DATA_DISPLAYMATRIX);
  const uint8_t* bytes = side != nullptr ? side->data : nullptr;
#else
  const uint8_t* bytes = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
  const AVFrameSideData* own = av_frame_get_side_data(frame_.get(), AV_FRAME_DATA_DISPLAYMATRIX);
  return reinterpret_cast<const int32_t*>(bytes == nullptr && own != nullptr ? own->data : bytes);
}

// A frame that will not be picked need not be decoded, unless others refer to it. Where its time
// cannot be told from its stamp, it may be picked.
bool FrameDecoder::MayBePicked(const AVPacket& packet) const {
  constexpr double kMaxAheadS = 1;
  if (packet.pts == AV_NOPTS_VALUE || last_stamp_ == AV_NOPTS_VALUE || packet.duration <= 0)
    return true;
  const double unit_s = packets_.tick_s();
  const double ahead_s =
      (static_cast<double>(packet.pts) - static_cast<double>(last_stamp_)) * unit_s;
  if (ahead_s <= 0 || ahead_s > kMaxAheadS) return true;
  // It is picked if it is the first in its step. Stamps are rounded, so a little room is left.
  const double steps = (time_s_ + ahead_s) * frames_per_s_ + kPickSlack;
  const double length = static_cast<double>(packet.duration) * unit_s * frames_per_s_;
  return std::floor(steps + 0.01) != std::floor(steps - 1.1 * length);
}

// Follows the timestamps, and falls back on the nominal rate where they are absent or jump.
void FrameDecoder::AdvanceClock() {
  const int64_t stamp = frame_->best_effort_timestamp;
  if (frames_++ > 0) {
    double step_s = FrameSeconds();
    if (stamp != AV_NOPTS_VALUE && last_stamp_ != AV_NOPTS_VALUE) {
      const double gap_s =
          (static_cast<double>(stamp) - static_cast<double>(last_stamp_)) * packets_.tick_s();
      if (std::exchange(just_sought_, false) || (gap_s > 0 && gap_s < kMaxGapS)) step_s = gap_s;
    }
    time_s_ += step_s;
  }
  last_stamp_ = stamp;
}

}  // namespace filmroom::tracking
