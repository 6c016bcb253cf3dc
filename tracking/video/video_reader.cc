#include "tracking/video/video_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/base/error.h"
#include "tracking/video/frame_decoder.h"
#include "tracking/video/picture_converter.h"

namespace filmroom::tracking {

class VideoReader::Impl {
 public:
  Impl(const std::filesystem::path& path, const VideoOptions& options)
      : path_(path),
        options_(options),
        decoder_(std::make_unique<FrameDecoder>(path, 0, options.frames_per_s)),
        converter_(options.working_pixels) {}

  std::optional<Frame> Next() {
    while (DecodeFrame()) {
      const double time_s = decoder_->time_s();
      if (time_s < options_.from_s) {
        decoder_->SkipToward(options_.from_s);
        continue;
      }
      const double step_s = 1 / options_.frames_per_s;
      if (time_s < next_pick_s_ - kPickSlack * step_s) continue;
      next_pick_s_ = (std::floor(time_s / step_s + 0.25) + 1) * step_s;
      cv::Mat3b picture = converter_.Convert(*decoder_);
      if (picture.empty())
        throw InputError(path_, "its pixel format cannot be converted; convert it to H.264");
      return Frame{time_s, std::move(picture)};
    }
    if (!decoded_any_)
      throw InputError(path_,
                       "no frame can be decoded: it is damaged, or over the limit of 8192x4320");
    return std::nullopt;
  }

  cv::Rect2d source_window() const { return converter_.source_window(); }

  double progress() const {
    return (static_cast<double>(parts_done_) + decoder_->packets().progress()) /
           static_cast<double>(1 + options_.later_parts.size());
  }

  std::string Truncation() const {
    constexpr double kMinMissingS = 1;
    const double missing_s = missing_s_ + decoder_->packets().MissingS();
    if (missing_s < kMinMissingS) return "";
    return fmt::format("it is cut off at {:.1f} s, and {:.0f} s are missing; copy it again",
                       decoder_->time_s(), missing_s);
  }

 private:
  // A part starts where the stated length of the one before ends, so that whole parts can be
  // skipped.
  bool DecodeFrame() {
    while (true) {
      const bool is_last = parts_done_ == options_.later_parts.size();
      const double length_s = decoder_->packets().StatedLengthS();
      const bool is_wanted = is_last || length_s == 0 || options_.from_s < part_start_s_ + length_s;
      if (is_wanted && decoder_->Decode()) return decoded_any_ = true;
      if (is_last) return false;
      missing_s_ += decoder_->packets().MissingS();
      part_start_s_ =
          std::max(part_start_s_ + length_s, decoder_->time_s() + decoder_->FrameSeconds());
      try {
        decoder_ = std::make_unique<FrameDecoder>(options_.later_parts[parts_done_++],
                                                  part_start_s_, options_.frames_per_s);
      } catch (const InputError& error) {
        throw InputError(path_, std::string("it goes on in ") + error.what());
      }
    }
  }

  std::filesystem::path path_;
  VideoOptions options_;
  std::unique_ptr<FrameDecoder> decoder_;
  PictureConverter converter_;
  size_t parts_done_ = 0;
  double part_start_s_ = 0;
  double missing_s_ = 0;  // of the parts that are done
  bool decoded_any_ = false;
  double next_pick_s_ = 0;
};

VideoReader::VideoReader(const std::filesystem::path& path, const VideoOptions& options)
    : impl_(std::make_unique<Impl>(path, options)) {}

VideoReader::~VideoReader() = default;

std::optional<Frame> VideoReader::Next() { return impl_->Next(); }
cv::Rect2d VideoReader::source_window() const { return impl_->source_window(); }
double VideoReader::progress() const { return impl_->progress(); }
std::string VideoReader::Truncation() const { return impl_->Truncation(); }

bool ClockRunsOn(const std::filesystem::path& first, const std::filesystem::path& second) try {
  constexpr double kMaxJoinS = 1;
  const PacketReader earlier(first);
  const PacketReader later(second);
  const double end_s = earlier.StatedStartS() + earlier.StatedLengthS();
  return earlier.is_transport_stream() && later.is_transport_stream() &&
         later.StatedStartS() > earlier.StatedStartS() + kMaxJoinS &&
         std::abs(later.StatedStartS() - end_s) < kMaxJoinS;
} catch (const InputError&) {
  return false;  // reading the file will say what is wrong with it
}

}  // namespace filmroom::tracking
