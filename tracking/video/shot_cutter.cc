#include "tracking/video/shot_cutter.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "tracking/video/quarter.h"

namespace filmroom::tracking {
namespace {

const cv::Size kThumbnailSize(64, 36);
// Blurred over this many of its pixels, it is barely changed by running players and sliding lines.
constexpr int kBlurPx = 4;

// A cut changes the thumbnail by at least this many grey levels, and by this many times more than
// the frames before did, which spares fast pans.
constexpr double kLeastChange = 12;
constexpr double kLeastJump = 3;
// A jolt of the camera is no cut: some shift of up to this many pixels undoes most of the change.
constexpr int kMostJoltPx = 8;
constexpr double kLeftByJolt = 0.5;

double Change(const cv::Mat& before, const cv::Mat& now, cv::Point shift = {}) {
  const cv::Rect whole({}, kThumbnailSize);
  const cv::Rect shared = whole & (whole + shift);
  return cv::norm(before(shared - shift), now(shared), cv::NORM_L1) / (3.0 * shared.area());
}

bool IsJolt(const cv::Mat& before, const cv::Mat& now, double change) {
  for (int down = -kMostJoltPx; down <= kMostJoltPx; ++down) {
    for (int right = -kMostJoltPx; right <= kMostJoltPx; ++right) {
      const double left = Change(before, now, {right, down});
      if (left < kLeftByJolt * change && left < kLeastChange) return true;
    }
  }
  return false;
}

}  // namespace

bool ShotCutter::StartsShot(const Frame& frame) {
  cv::Mat thumbnail;
  cv::resize(QuarterSize(frame.picture), thumbnail, kThumbnailSize, 0, 0, cv::INTER_AREA);
  cv::blur(thumbnail, thumbnail, {kBlurPx, kBlurPx});
  bool cut = frame.picture.size() != size_;
  if (!cut) {
    const double change = Change(thumbnail_, thumbnail);
    cut = change > kLeastChange && change > kLeastJump * usual_change_ &&
          !IsJolt(thumbnail_, thumbnail, change);
    if (!cut) usual_change_ = (usual_change_ + change) / 2;
  }
  size_ = frame.picture.size();
  thumbnail_ = thumbnail;
  return cut;
}

}  // namespace filmroom::tracking
