#include "tracking/film/evidence.h"

#include <opencv2/imgcodecs.hpp>

namespace filmroom::tracking {

constexpr int kFramesBetweenPictures = 5;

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
  if (!before.empty()) {
    evidence.ground.motion = FindGroundMotion(before, frame.picture, evidence.ground.paint);
  }
  if (index % kFramesBetweenPictures == 0) {
    cv::imencode(".jpg", frame.picture, evidence.jpeg, {cv::IMWRITE_JPEG_QUALITY, 88});
  }
  return evidence;
}

}  // namespace filmroom::tracking
