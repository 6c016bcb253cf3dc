#include "tracking/video/picture_converter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/base/statistics.h"
#include "tracking/video/black_bars.h"
#include "tracking/video/tone_mapping.h"

namespace filmroom::tracking {
namespace {

bool IsInterlaced(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_INTERLACED
  return (frame.flags & AV_FRAME_FLAG_INTERLACED) != 0;
#else
  return frame.interlaced_frame != 0;
#endif
}

std::optional<HdrTransfer> HdrTransferOf(const AVFrame& frame) {
  if (frame.color_trc == AVCOL_TRC_ARIB_STD_B67) return HdrTransfer::kHlg;
  if (frame.color_trc == AVCOL_TRC_SMPTE2084) return HdrTransfer::kPq;
  return std::nullopt;
}

// Tells the scaler the frame's matrix and range. One that states neither keeps FFmpeg's defaults.
void SetColors(const AVFrame& frame, SwsContext* scaler) {
  int* from_matrix = nullptr;
  int* to_matrix = nullptr;
  int from_full_range = 0;
  int to_full_range = 0;
  int brightness = 0;
  int contrast = 0;
  int saturation = 0;
  if (sws_getColorspaceDetails(scaler, &from_matrix, &from_full_range, &to_matrix, &to_full_range,
                               &brightness, &contrast, &saturation) < 0)
    return;
  if (frame.color_range != AVCOL_RANGE_UNSPECIFIED)
    from_full_range = frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0;
  sws_setColorspaceDetails(scaler, sws_getCoefficients(frame.colorspace), from_full_range,
                           to_matrix, to_full_range, brightness, contrast, saturation);
}

}  // namespace

// A display matrix (a b, c d) shows the pixel (x, y) at (ax + cy, bx + dy).
cv::Mat3b PictureConverter::Convert(const FrameDecoder& decoder) {
  cv::Mat3b picture = WithinBars(decoder);
  const int32_t* matrix = decoder.DisplayMatrix();
  if (matrix == nullptr || picture.empty()) return picture;
  const bool transposed = std::abs(int64_t{matrix[1]}) > std::abs(int64_t{matrix[0]});
  if (cv::Rect2d& window = source_window_; transposed) {
    picture = picture.t();
    window = {window.y, window.x, window.height, window.width};
  }
  if (matrix[transposed ? 3 : 0] < 0) cv::flip(picture, picture, 1);
  if (matrix[transposed ? 1 : 4] < 0) cv::flip(picture, picture, 0);
  return picture;
}

// Scales the whole frame so that the part within its bars has the working size.
cv::Mat3b PictureConverter::Scaled(const FrameDecoder& decoder, cv::Size2d shown) {
  const AVFrame& frame = decoder.frame();
  const double shape = std::clamp(decoder.PixelShape() * frame.width / frame.height, 0.2, 5.0);
  const int height = 2 * Round(std::sqrt(working_pixels_ / shown.area() / shape) / 2);
  const int width = 2 * Round(height * shape / 2);

  // An interlaced frame holds two moments, so only every other row of it is used.
  const int fields = IsInterlaced(frame) && frame.height >= 4 ? 2 : 1;
  std::array<int, 4> from_strides{};
  for (size_t i = 0; i < from_strides.size(); ++i) from_strides.at(i) = fields * frame.linesize[i];
  const int rows = fields == 2 ? frame.height / 4 * 2 : frame.height;

  const std::optional<HdrTransfer> hdr = HdrTransferOf(frame);
  scaler_.reset(sws_getCachedContext(
      scaler_.release(), frame.width, rows, static_cast<AVPixelFormat>(frame.format), width, height,
      hdr ? AV_PIX_FMT_BGR48 : AV_PIX_FMT_BGR24, SWS_BICUBIC, nullptr, nullptr, nullptr));
  if (!scaler_) return {};
  SetColors(frame, scaler_.get());

  // The scaler's vector code may write past the end of a row.
  const cv::Mat padded(height, FFALIGN(width, 64) + 64, hdr ? CV_16UC3 : CV_8UC3);
  const std::array<uint8_t*, 4> planes = {padded.data};
  const std::array<int, 4> strides = {static_cast<int>(padded.step)};
  sws_scale(scaler_.get(), frame.data, from_strides.data(), 0, rows, planes.data(), strides.data());
  const cv::Mat scaled = padded.colRange(0, width);
  return hdr ? ToneMapped(scaled, *hdr) : cv::Mat3b(scaled);
}

// Bars are taken from the first picture that is bright enough, and narrow if a later one shows
// something where they were. They never widen, since that would look like a cut.
cv::Mat3b PictureConverter::WithinBars(const FrameDecoder& decoder) {
  constexpr double kSameShare = 0.02;
  cv::Size2d shown = shown_.value_or(cv::Size2d(1, 1));
  cv::Mat3b whole = Scaled(decoder, shown);
  if (whole.empty()) return whole;
  const AVFrame& frame = decoder.frame();
  if (const auto seen = shown_ == cv::Size2d(1, 1) ? std::nullopt : ShareWithinBars(whole);
      seen && (!shown_ || seen->width > shown.width + kSameShare ||
               seen->height > shown.height + kSameShare)) {
    shown = shown_ ? cv::Size2d(std::max(seen->width, shown.width),
                                std::max(seen->height, shown.height))
                   : *seen;
    if (shown != cv::Size2d(1, 1) || shown_) whole = Scaled(decoder, shown);
    shown_ = shown;
  }
  const cv::Point margin(Round(whole.cols * (1 - shown.width) / 2),
                         Round(whole.rows * (1 - shown.height) / 2));
  const double x = 1.0 * margin.x * frame.width / whole.cols;
  const double y = 1.0 * margin.y * frame.height / whole.rows;
  source_window_ = {x, y, frame.width - 2 * x, frame.height - 2 * y};
  return whole(cv::Rect(margin, cv::Point(whole.size()) - margin)).clone();
}

}  // namespace filmroom::tracking
