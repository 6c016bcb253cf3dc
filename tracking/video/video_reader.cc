#include "tracking/video/video_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "tracking/video/black_bars.h"
#include "tracking/video/libav.h"

namespace filmroom::tracking {
namespace {

// A jump in the timestamps longer than this is a splice, not time that passed on the field.
constexpr double kLongestGapS = 10;
// Of a step. It keeps the picks even when the source's rate is not a multiple of ours.
constexpr double kPickSlack = 1.0 / 8;

const int32_t* DisplayMatrix(const AVStream& stream) {
#if LIBAVFORMAT_VERSION_INT >= AV_VERSION_INT(60, 16, 100)
  const AVPacketSideData* side =
      av_packet_side_data_get(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data,
                              AV_PKT_DATA_DISPLAYMATRIX);
  const uint8_t* bytes = side != nullptr ? side->data : nullptr;
#else
  const uint8_t* bytes = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
  return reinterpret_cast<const int32_t*>(bytes);
}

bool IsInterlaced(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_INTERLACED
  return (frame.flags & AV_FRAME_FLAG_INTERLACED) != 0;
#else
  return frame.interlaced_frame != 0;
#endif
}

int ClockwiseQuarterTurns(const AVStream& stream) {
  const int32_t* matrix = DisplayMatrix(stream);
  const double degrees = matrix != nullptr ? -av_display_rotation_get(matrix) : 0;
  return std::isfinite(degrees) ? (Round(degrees / 90) + 4) % 4 : 0;
}

}  // namespace

class VideoReader::Decoder {
 public:
  Decoder(const std::filesystem::path& path, const VideoOptions& options)
      : path_(path), options_(options) {
    av_log_set_level(AV_LOG_QUIET);
    OpenContainer();
    OpenCodec();
  }

  std::optional<Frame> Next() {
    while (DecodeFrame()) {
      if (time_s_ < options_.from_s) {
        if (frames_ == 1) Seek();
        continue;
      }
      const double step_s = 1 / options_.frames_per_s;
      if (time_s_ < next_pick_s_ - kPickSlack * step_s) continue;
      next_pick_s_ = (std::floor(time_s_ / step_s + 0.25) + 1) * step_s;
      return Frame{time_s_, WorkingPicture()};
    }
    if (frames_ == 0)
      Fail("no frame can be decoded: it is damaged, or over the limit of 8192x4320");
    return std::nullopt;
  }

  cv::Rect2d source_window() const { return source_window_; }

  double progress() const {
    return std::clamp(static_cast<double>(avio_tell(file_.get())) / bytes_, 0.0, 1.0);
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw InputError(path_, cause); }

  void OpenContainer() {
    std::error_code error;
    if (!std::filesystem::exists(path_, error)) Fail("no such file; check the path");
    if (!std::filesystem::is_regular_file(path_, error)) Fail("not a regular file");
    bytes_ = static_cast<double>(std::filesystem::file_size(path_, error));
    if (bytes_ == 0) Fail("the file is empty; copy it again");

    AVIOContext* file = nullptr;
    const int opened = avio_open(&file, ("file:" + path_.string()).c_str(), AVIO_FLAG_READ);
    if (opened < 0) Fail("cannot be read: " + LibavMessage(opened));
    file_.reset(file);

    // The demuxer gets no name, so it goes by content, and no protocol, so a playlist leads
    // nowhere.
    AVFormatContext* format = avformat_alloc_context();
    format->pb = file;
    format->protocol_whitelist = av_strdup("none");
    if (avformat_open_input(&format, "", nullptr, nullptr) < 0) {
      Fail("not a video or a picture, or a recording cut off before its index was written");
    }
    format_.reset(format);
  }

  void OpenCodec() {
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
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    if (codec == nullptr) Fail("FFmpeg has no decoder for its video; convert it to H.264");
    codec_.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(codec_.get(), &parameters);
    codec_->max_pixels = kMaxPicturePixels;
    if (const int code = avcodec_open2(codec_.get(), codec, nullptr); code < 0) {
      Fail("its video cannot be decoded: " + LibavMessage(code));
    }
  }

  bool DecodeFrame() {
    while (true) {
      const int received = avcodec_receive_frame(codec_.get(), frame_.get());
      if (received == 0) break;
      if (drained_) return false;
      if (av_read_frame(format_.get(), packet_.get()) < 0) {
        drained_ = true;
        avcodec_send_packet(codec_.get(), nullptr);
      } else if (packet_->stream_index == stream_->index) {
        codec_->skip_frame = MayBePicked(*packet_) ? AVDISCARD_DEFAULT : AVDISCARD_NONREF;
        avcodec_send_packet(codec_.get(), packet_.get());
      }
      av_packet_unref(packet_.get());
    }
    AdvanceClock();
    return true;
  }

  // A frame that will not be picked need not be decoded, unless others refer to it. Where its time
  // cannot be told from its stamp, it may be picked.
  bool MayBePicked(const AVPacket& packet) const {
    constexpr double kFarthestAheadS = 1;
    if (packet.pts == AV_NOPTS_VALUE || last_stamp_ == AV_NOPTS_VALUE || packet.duration <= 0)
      return true;
    const double unit_s = av_q2d(stream_->time_base);
    const double ahead_s =
        (static_cast<double>(packet.pts) - static_cast<double>(last_stamp_)) * unit_s;
    if (ahead_s <= 0 || ahead_s > kFarthestAheadS) return true;
    // It is picked if it is the first in its step. Stamps are rounded, so a little room is left.
    const double steps = (time_s_ + ahead_s) * options_.frames_per_s + kPickSlack;
    const double length = static_cast<double>(packet.duration) * unit_s * options_.frames_per_s;
    return std::floor(steps + 0.01) != std::floor(steps - 1.1 * length);
  }

  // From the first frame, to well before the first that is wanted: some formats land late.
  void Seek() {
    constexpr double kLeadS = 5;
    if (options_.from_s < 2 * kLeadS || last_stamp_ == AV_NOPTS_VALUE) return;
    const auto ahead =
        static_cast<int64_t>((options_.from_s - kLeadS) / av_q2d(stream_->time_base));
    if (av_seek_frame(format_.get(), stream_->index, last_stamp_ + ahead, AVSEEK_FLAG_BACKWARD) < 0)
      return;
    avcodec_flush_buffers(codec_.get());
    just_sought_ = true;
  }

  // Follows the timestamps, and falls back on the nominal rate where they are absent or jump.
  void AdvanceClock() {
    const int64_t stamp = frame_->best_effort_timestamp;
    if (frames_++ > 0) {
      const AVRational rate = av_guess_frame_rate(format_.get(), stream_, frame_.get());
      double step_s = rate.num > 0 && rate.den > 0 ? 1 / av_q2d(rate) : 1.0 / 30;
      if (stamp != AV_NOPTS_VALUE && last_stamp_ != AV_NOPTS_VALUE) {
        const double gap_s = (static_cast<double>(stamp) - static_cast<double>(last_stamp_)) *
                             av_q2d(stream_->time_base);
        if (std::exchange(just_sought_, false) || (gap_s > 0 && gap_s < kLongestGapS))
          step_s = gap_s;
      }
      time_s_ += step_s;
    }
    last_stamp_ = stamp;
  }

  // The whole frame, at the size that leaves the working size within its bars.
  cv::Mat3b Scaled(cv::Size2d shown) {
    const AVRational ratio = av_guess_sample_aspect_ratio(format_.get(), stream_, frame_.get());
    const double pixel_shape = ratio.num > 0 && ratio.den > 0 ? av_q2d(ratio) : 1;
    const double shape = std::clamp(pixel_shape * frame_->width / frame_->height, 0.2, 5.0);
    const int height = 2 * Round(std::sqrt(options_.working_pixels / shown.area() / shape) / 2);
    const int width = 2 * Round(height * shape / 2);

    // An interlaced frame is two moments, so only every other row of it is used.
    const int fields = IsInterlaced(*frame_) && frame_->height >= 4 ? 2 : 1;
    std::array<int, 4> from_strides{};
    for (size_t i = 0; i < from_strides.size(); ++i)
      from_strides.at(i) = fields * frame_->linesize[i];
    const int rows = fields == 2 ? frame_->height / 4 * 2 : frame_->height;
    scaler_.reset(sws_getCachedContext(scaler_.release(), frame_->width, rows,
                                       static_cast<AVPixelFormat>(frame_->format), width, height,
                                       AV_PIX_FMT_BGR24, SWS_BICUBIC, nullptr, nullptr, nullptr));
    if (!scaler_) Fail("its pixel format cannot be converted; convert it to H.264");
    // The scaler's vector code may write past the end of a row.
    cv::Mat3b padded(height, FFALIGN(width, 64) + 64);
    const std::array<uint8_t*, 4> planes = {padded.data};
    const std::array<int, 4> strides = {static_cast<int>(padded.step)};
    sws_scale(scaler_.get(), frame_->data, from_strides.data(), 0, rows, planes.data(),
              strides.data());
    return padded.colRange(0, width);
  }

  // Bars are taken from the first picture that is bright enough, and narrow if a later one shows
  // something where they were. They never widen, since that would look like a cut.
  cv::Mat3b WithinBars() {
    constexpr double kSameShare = 0.02;
    cv::Size2d shown = shown_.value_or(cv::Size2d(1, 1));
    cv::Mat3b whole = Scaled(shown);
    if (const auto seen = shown_ == cv::Size2d(1, 1) ? std::nullopt : ShareWithinBars(whole);
        seen && (!shown_ || seen->width > shown.width + kSameShare ||
                 seen->height > shown.height + kSameShare)) {
      shown = shown_ ? cv::Size2d(std::max(seen->width, shown.width),
                                  std::max(seen->height, shown.height))
                     : *seen;
      if (shown != cv::Size2d(1, 1) || shown_) whole = Scaled(shown);
      shown_ = shown;
    }
    const cv::Point margin(Round(whole.cols * (1 - shown.width) / 2),
                           Round(whole.rows * (1 - shown.height) / 2));
    const double x = 1.0 * margin.x * frame_->width / whole.cols;
    const double y = 1.0 * margin.y * frame_->height / whole.rows;
    source_window_ = {x, y, frame_->width - 2 * x, frame_->height - 2 * y};
    return whole(cv::Rect(margin, cv::Point(whole.size()) - margin)).clone();
  }

  cv::Mat3b WorkingPicture() {
    cv::Mat3b picture = WithinBars();
    const int turns = ClockwiseQuarterTurns(*stream_);
    if (turns == 0) return picture;
    if (cv::Rect2d& w = source_window_; turns % 2 == 1) w = {w.y, w.x, w.height, w.width};
    cv::Mat3b upright;
    cv::rotate(picture, upright, cv::ROTATE_90_CLOCKWISE + turns - 1);
    return upright;
  }

  std::filesystem::path path_;
  VideoOptions options_;
  double bytes_ = 0;
  Libav<AVIOContext> file_;
  Libav<AVFormatContext> format_;
  AVStream* stream_ = nullptr;
  Libav<AVCodecContext> codec_;
  Libav<AVPacket> packet_{av_packet_alloc()};
  Libav<AVFrame> frame_{av_frame_alloc()};
  Libav<SwsContext> scaler_;
  std::optional<cv::Size2d> shown_;  // the share of the frame that is within its bars
  cv::Rect2d source_window_;
  bool drained_ = false;
  bool just_sought_ = false;
  int64_t frames_ = 0;
  int64_t last_stamp_ = AV_NOPTS_VALUE;
  double time_s_ = 0;
  double next_pick_s_ = 0;
};

VideoReader::VideoReader(const std::filesystem::path& path, const VideoOptions& options)
    : decoder_(std::make_unique<Decoder>(path, options)) {}
VideoReader::~VideoReader() = default;

std::optional<Frame> VideoReader::Next() { return decoder_->Next(); }
cv::Rect2d VideoReader::source_window() const { return decoder_->source_window(); }
double VideoReader::progress() const { return decoder_->progress(); }

}  // namespace filmroom::tracking
