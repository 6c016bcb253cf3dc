#pragma once

// Finds the snap in film as a step in motion energy: two facing lines, having stood still, all
// start at once. It needs no tracks.

#include <optional>
#include <span>

#include "tracking/association/field_detection.h"

namespace filmroom::tracking {

struct SnapOptions {
  // Weaker detections are mostly false, and stand still.
  double min_detection_score = 0.25;
  // Optical flow shows this much energy in players who are set.
  double noise_yd_per_s = 0.06;
  // With more energy than this before it, an instant is not a snap.
  double max_rest_yd_per_s = 0.35;
  // A second into a play the energy is over 0.6 yd/s, and into a place kick over 0.3.
  double min_step_yd_per_s = 0.25;
  // The ball moves as the energy first rises this far over its resting level.
  double onset_yd_per_s = 0.12;
  // From a low stand, the two lines give as few detections a frame as this.
  double min_in_trench = 3.5;
  // A huddle is round. The lines reach farther across the field than along it, by at least this.
  double min_trench_aspect = 1.2;
};

struct SnapDetection {
  double time_s = 0;
  double confidence = 0;            // 0 to 1
  Vec2 trench;                      // the middle of the two facing lines
  bool before_first_frame = false;  // if so, `time_s` is that of the first frame
};

// Empty if there is no snap, as in a timeout or a clip that starts late.
std::optional<SnapDetection> DetectSnap(std::span<const FrameDetections> frames,
                                        const SnapOptions& options = {});

// Recognizes a shot that opens as the play starts, with the players moving but still on their own
// sides of the line. The detections' teams must be known.
std::optional<SnapDetection> DetectSnapAtOpening(std::span<const FrameDetections> frames,
                                                 const SnapOptions& options = {});

}  // namespace filmroom::tracking
