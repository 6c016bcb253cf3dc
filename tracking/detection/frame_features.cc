#include "tracking/detection/frame_features.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "tracking/detection/lab_color.h"
#include "tracking/detection/moving_specks.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {

namespace {

constexpr int kFramesBetweenPictures = 5;

// Optical flow carries the camera from one key frame to the next, so paint is sought only in two
// frames of five, and wherever the flow failed or may have slipped from one tick to the next.
bool IsKeyFrame(int index, std::span<const GroundMatch> motion) {
  constexpr double kMaxTrustedShiftPx = 16;
  const int since_picture = index % kFramesBetweenPictures;
  return since_picture == 0 || since_picture == 2 || motion.empty() ||
         std::ranges::any_of(motion, [](const GroundMatch& match) {
           return Distance(match.before, match.now) > kMaxTrustedShiftPx;
         });
}

cv::Vec3d TurfColor(const cv::Mat3b& picture, const Paint& paint) {
  cv::Mat cells;
  cv::resize(picture, cells, paint.ground.size(), 0, 0, cv::INTER_NEAREST);
  cv::Mat3b color(1, 1);
  color.setTo(cv::mean(cells, paint.ground == static_cast<int>(Ground::kTurf)));
  ConvertToLab(color);
  return color(0);
}

}  // namespace

FrameFeatures ExtractFeatures(const ShotFrame& frame, const Picture& before, int index,
                              const Networks& networks) {
  FrameFeatures features{.time_s = frame.time_s,
                         .held_s = frame.held_s,
                         .repeats = frame.repeats,
                         .players = DetectPlayers(frame.picture.bgr, networks.players)};
  features.uniforms = ReadUniforms(frame.picture.bgr, features.players.detections);
  std::vector<cv::Rect2d> boxes;
  for (const Detection& detection : features.players.detections) {
    if (detection.score >= kConfidentScore) boxes.push_back(detection.box);
  }
  features.motions.resize(features.players.detections.size());
  if (!before.empty()) {
    const FramePair pair(before, frame.picture);
    features.ground.motion = FindGroundMotion(pair, boxes);
    features.motions = FindBodyMotions(pair, features.players.detections, features.ground.motion);
    features.specks = FindMovingSpecks(pair, features.ground.motion, boxes);
  }
  features.ground.paint.size = frame.picture.size();
  if (IsKeyFrame(index, features.ground.motion)) {
    features.ground.paint = FindPaint(frame.picture, boxes);
    features.turf_color = TurfColor(frame.picture.bgr, features.ground.paint);
  }
  if (index % kFramesBetweenPictures == 0) {
    features.jpeg = ToJpeg(frame.picture.bgr, 88);
  }
  return features;
}

}  // namespace filmroom::tracking
