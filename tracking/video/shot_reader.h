#pragma once

#include <deque>
#include <filesystem>
#include <optional>

#include "tracking/video/cut_detector.h"
#include "tracking/video/dissolve_detection.h"
#include "tracking/video/shot_frame.h"
#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

// Reads film as the camera's shots, by looking ahead. It leaves out flashed or damaged frames, the
// frames of a dissolve, and freezes. Time stands still during a freeze, and each shot starts at the
// film's own time again.
class ShotReader {
 public:
  // This and Next throw as a VideoReader does.
  ShotReader(const std::filesystem::path& path, const VideoOptions& options)
      : video_(path, options) {}

  std::optional<ShotFrame> Next();

  const VideoReader& video() const { return video_; }

 private:
  struct Buffered {
    ShotFrame frame;
    FrameDetail detail;
    double activity = 0;  // the share of its pixels that differ from the frame before
  };

  // The frame that many after the next one. Null past the end.
  const Buffered* Ahead(size_t frames);
  // Each counts the frames to leave out, from the next one on. Zero if there is no such thing.
  size_t FlashLength();
  size_t DissolveLength();
  size_t FreezeLength();
  bool NextRepeats();

  VideoReader video_;
  CutDetector cuts_;
  std::deque<Buffered> ahead_;
  cv::Mat1b newest_gray_;
  std::optional<Buffered> last_;
  std::deque<double> recent_activity_;  // in this shot, with the latest last
  double held_s_ = 0;
};

}  // namespace filmroom::tracking
