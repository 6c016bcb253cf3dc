#include "tracking/video/video_writer.h"

#include <algorithm>
#include "data/base/atomic_file.h"
#include "data/base/error.h"
#include "tracking/video/libav.h"

namespace filmroom::tracking {

class VideoWriter::Encoder {
 public:
  Encoder(const std::filesystem::path& path, cv::Size size, int frames_per_s,
          int frames_between_keys)
      : path_(path), output_(path) {
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext* format = nullptr;
    Check(avformat_alloc_output_context2(&format, nullptr, "mp4", nullptr));
    format_.reset(format);
    Check(avio_open(&format->pb, ("file:" + output_.PartialPath().string()).c_str(),
                    AVIO_FLAG_WRITE));
    file_.reset(format->pb);
    OpenCodec(size, frames_per_s, frames_between_keys);

    stream_ = avformat_new_stream(format, nullptr);
    stream_->time_base = codec_->time_base;
    Check(avcodec_parameters_from_context(stream_->codecpar, codec_.get()));
    Check(avformat_write_header(format, nullptr));

    frame_->format = codec_->pix_fmt;
    frame_->width = size.width;
    frame_->height = size.height;
    frame_->pts = 0;
    Check(av_frame_get_buffer(frame_.get(), 0));
  }

  void Write(const cv::Mat3b& picture) {
    scaler_.reset(sws_getCachedContext(scaler_.release(), picture.cols, picture.rows,
                                       AV_PIX_FMT_BGR24, frame_->width, frame_->height,
                                       codec_->pix_fmt, SWS_BICUBIC, nullptr, nullptr, nullptr));
    Check(av_frame_make_writable(frame_.get()));
    const std::array<const uint8_t*, 4> planes = {picture.data};
    const std::array<int, 4> strides = {static_cast<int>(picture.step)};
    sws_scale(scaler_.get(), planes.data(), strides.data(), 0, picture.rows, frame_->data,
              frame_->linesize);
    Encode(frame_.get());
    ++frame_->pts;
  }

  void Finish() {
    Encode(nullptr);
    Check(av_write_trailer(format_.get()));
    output_.Commit();
  }

 private:
  void Check(int code) const {
    if (code < 0) throw InputError(path_, "cannot be written: " + LibavMessage(code));
  }

  void OpenCodec(cv::Size size, int frames_per_s, int frames_between_keys) {
    const AVCodec* codec = avcodec_find_encoder_by_name("libx264");
    if (codec == nullptr) codec = avcodec_find_encoder(AV_CODEC_ID_MPEG4);
    codec_.reset(avcodec_alloc_context3(codec));
    codec_->width = size.width;
    codec_->height = size.height;
    codec_->time_base = {1, frames_per_s};
    codec_->gop_size = frames_between_keys;
    codec_->pix_fmt = AV_PIX_FMT_YUV420P;
    codec_->colorspace = AVCOL_SPC_SMPTE170M;  // the scaler's, where a player would guess another
    codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    codec_->thread_count = 1;  // the same bytes on any machine
    AVDictionary* settings = nullptr;
    av_dict_parse_string(
        &settings, codec->id == AV_CODEC_ID_H264 ? "preset=veryfast:crf=21" : "b=6M", "=", ":", 0);
    const int opened = avcodec_open2(codec_.get(), codec, &settings);
    av_dict_free(&settings);
    Check(opened);
  }

  void Encode(const AVFrame* frame) {
    Check(avcodec_send_frame(codec_.get(), frame));
    while (avcodec_receive_packet(codec_.get(), packet_.get()) == 0) {
      packet_->duration = 1;
      av_packet_rescale_ts(packet_.get(), codec_->time_base, stream_->time_base);
      Check(av_interleaved_write_frame(format_.get(), packet_.get()));
    }
  }

  std::filesystem::path path_;
  AtomicFile output_;
  Libav<AVIOContext> file_;
  Libav<AVFormatContext> format_;
  AVStream* stream_ = nullptr;
  Libav<AVCodecContext> codec_;
  Libav<AVPacket> packet_{av_packet_alloc()};
  Libav<AVFrame> frame_{av_frame_alloc()};
  Libav<SwsContext> scaler_;
};

VideoWriter::VideoWriter(const std::filesystem::path& path, cv::Size size, int frames_per_s,
                         int frames_between_keys)
    : encoder_(std::make_unique<Encoder>(path, size, frames_per_s, frames_between_keys)) {}
VideoWriter::~VideoWriter() = default;

void VideoWriter::Write(const cv::Mat3b& picture) { encoder_->Write(picture); }
void VideoWriter::Finish() { encoder_->Finish(); }

// x264 records its settings at the start of the video.
bool IsWrittenByVideoWriter(std::string_view opening) {
  return std::ranges::all_of(
      std::array{" subme=2 ", " threads=1 ", " crf=21.0 "},
      [&](const char* setting) { return opening.find(setting) != std::string_view::npos; });
}

}  // namespace filmroom::tracking
