#include "tracking/film/evidence.h"

#include <opencv2/imgproc.hpp>

#include "tracking/players/lab.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {

namespace {

constexpr int kFramesBetweenPictures = 5;

cv::Vec3d TurfColour(const cv::Mat3b& picture, const Paint& paint) {
  cv::Mat cells;
  cv::resize(picture, cells, paint.ground.size(), 0, 0, cv::INTER_NEAREST);
  cv::Mat3b colour(1, 1);
  colour.setTo(cv::mean(cells, paint.ground == static_cast<int>(Ground::kTurf)));
  ConvertToLab(colour);
  return colour(0);
}

}  // namespace

Evidence GatherEvidence(const Frame& frame, const cv::Mat3b& before, int index,
                        const Networks& networks) {
  Evidence evidence{.time_s = frame.time_s,
                    .players = DetectPlayers(frame.picture, networks.players)};
  std::vector<cv::Rect2d> boxes;
  for (const Detection& detection : evidence.players.detections) {
    evidence.uniforms.push_back(ReadUniform(frame.picture, detection.box));
    if (detection.score >= kConfidentScore) boxes.push_back(detection.box);
  }
  evidence.ground.paint = FindPaint(frame.picture, boxes);
  evidence.turf_colour = TurfColour(frame.picture, evidence.ground.paint);
  evidence.motions.resize(evidence.players.detections.size());
  if (!before.empty()) {
    const FramePair pair(before, frame.picture);
    evidence.ground.motion = FindGroundMotion(pair, evidence.ground.paint);
    evidence.motions = FindBodyMotions(pair, evidence.players.detections, evidence.ground.motion);
  }
  if (index % kFramesBetweenPictures == 0) {
    evidence.jpeg = ToJpeg(frame.picture, 88);
  }
  return evidence;
}

}  // namespace filmroom::tracking
