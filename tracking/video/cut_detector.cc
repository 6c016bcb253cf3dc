#include "tracking/video/cut_detector.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {
namespace {

const cv::Size kThumbnailSize(64, 36);
// A thumbnail is blurred over this many pixels, so that running players and moving lines barely
// change it.
constexpr int kBlurPx = 4;

// A cut changes the thumbnail by at least this many gray levels, and by this many times more than
// the frames before did, so that a fast pan is not a cut.
constexpr double kMinChange = 12;
constexpr double kMinJump = 3;
// Camera shake is not a cut. It is recognized when a shift of up to this many pixels undoes most of
// the change.
constexpr int kMaxShakePx = 8;
constexpr double kMaxResidualShare = 0.5;

double Change(const cv::Mat& before, const cv::Mat& now) {
  return cv::norm(before, now, cv::NORM_L1) / (3.0 * static_cast<double>(now.total()));
}

// A shift leaves out the picture's edge, where all of a cut's change may lie, as when the stands
// come into view over the same turf. So it is judged against no shift over the same pixels.
bool ShiftUndoesChange(const cv::Mat& before, const cv::Mat& now, cv::Point shift) {
  const cv::Rect whole({}, kThumbnailSize);
  const cv::Rect in_now = whole & (whole + shift);
  const cv::Rect in_before = in_now - shift;
  const double residual = Change(before(in_before), now(in_now));
  return residual < kMinChange &&
         residual < kMaxResidualShare * std::min(Change(before(in_now), now(in_now)),
                                                 Change(before(in_before), now(in_before)));
}

bool IsCameraShake(const cv::Mat& before, const cv::Mat& now) {
  for (int down = -kMaxShakePx; down <= kMaxShakePx; ++down) {
    for (int right = -kMaxShakePx; right <= kMaxShakePx; ++right) {
      if (ShiftUndoesChange(before, now, {right, down})) return true;
    }
  }
  return false;
}

cv::Mat Thumbnail(const Picture& picture) {
  cv::Mat thumbnail;
  cv::resize(HalfSize(picture.quarter), thumbnail, kThumbnailSize, 0, 0, cv::INTER_AREA);
  cv::blur(thumbnail, thumbnail, {kBlurPx, kBlurPx});
  return thumbnail;
}

}  // namespace

bool CutDetector::Continues(const Picture& picture) const {
  if (picture.size() != size_) return false;
  const cv::Mat thumbnail = Thumbnail(picture);
  const double change = Change(thumbnail_, thumbnail);
  return change <= kMinChange || change <= kMinJump * usual_change_ ||
         IsCameraShake(thumbnail_, thumbnail);
}

void CutDetector::Add(const Picture& picture, bool starts_shot) {
  const cv::Mat thumbnail = Thumbnail(picture);
  if (!starts_shot) usual_change_ = (usual_change_ + Change(thumbnail_, thumbnail)) / 2;
  size_ = picture.size();
  thumbnail_ = thumbnail;
}

}  // namespace filmroom::tracking
