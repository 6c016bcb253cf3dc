#include "tracking/video/shot_cutter.h"

#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {
namespace {

// Small enough that running players and sliding lines barely change it.
const cv::Size kThumbnailSize(16, 9);

// A cut changes the thumbnail by at least this many grey levels, and by this many times more than
// the frames before did, which spares fast pans.
constexpr double kLeastChange = 14;
constexpr double kLeastJump = 3;

}  // namespace

bool ShotCutter::StartsShot(const Frame& frame) {
  cv::Mat thumbnail;
  cv::resize(frame.picture, thumbnail, kThumbnailSize, 0, 0, cv::INTER_AREA);
  bool cut = frame.picture.size() != size_ || frame.time_s - shot_start_s_ >= kLongestShotS;
  if (!cut) {
    const double change =
        cv::norm(thumbnail, thumbnail_, cv::NORM_L1) / (3.0 * kThumbnailSize.area());
    cut = change > kLeastChange && change > kLeastJump * usual_change_;
    if (!cut) usual_change_ = (usual_change_ + change) / 2;
  }
  if (cut) shot_start_s_ = frame.time_s;
  size_ = frame.picture.size();
  thumbnail_ = thumbnail;
  return cut;
}

}  // namespace filmroom::tracking
