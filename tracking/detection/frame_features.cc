#include "tracking/detection/frame_features.h"

#include <opencv2/imgproc.hpp>

#include "tracking/detection/lab_color.h"
#include "tracking/detection/moving_specks.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {

namespace {

constexpr int kFramesBetweenPictures = 5;

cv::Vec3d TurfColor(const cv::Mat3b& picture, const Paint& paint) {
  cv::Mat cells;
  cv::resize(picture, cells, paint.ground.size(), 0, 0, cv::INTER_NEAREST);
  cv::Mat3b color(1, 1);
  color.setTo(cv::mean(cells, paint.ground == static_cast<int>(Ground::kTurf)));
  ConvertToLab(color);
  return color(0);
}

}  // namespace

FrameFeatures ExtractFeatures(const Frame& frame, const cv::Mat3b& before, int index,
                              const Networks& networks) {
  FrameFeatures features{.time_s = frame.time_s,
                         .held_s = frame.held_s,
                         .repeats = frame.repeats,
                         .players = DetectPlayers(frame.picture, networks.players)};
  std::vector<cv::Rect2d> boxes;
  for (const Detection& detection : features.players.detections) {
    features.uniforms.push_back(ReadUniform(frame.picture, detection.box));
    if (detection.score >= kConfidentScore) boxes.push_back(detection.box);
  }
  features.ground.paint = FindPaint(frame.picture, boxes);
  features.turf_color = TurfColor(frame.picture, features.ground.paint);
  features.motions.resize(features.players.detections.size());
  if (!before.empty()) {
    const FramePair pair(before, frame.picture);
    features.ground.motion = FindGroundMotion(pair, features.ground.paint);
    features.motions = FindBodyMotions(pair, features.players.detections, features.ground.motion);
    features.specks = FindMovingSpecks(pair, features.ground.motion, boxes);
  }
  if (index % kFramesBetweenPictures == 0) {
    features.jpeg = ToJpeg(frame.picture, 88);
  }
  return features;
}

}  // namespace filmroom::tracking
