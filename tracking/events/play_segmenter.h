#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "tracking/detection/frame_features.h"
#include "tracking/events/motion_energy.h"

namespace filmroom::tracking {

// A run of one shot's frames that holds at most one play.
struct PlaySegment {
  std::vector<FrameFeatures> frames;  // never empty
  bool whole_shot = true;
};

// Finds the plays in film that runs on without a cut, by steps in motion energy. That needs no
// camera, so huddles and dead time are dropped before any is fitted. A short shot is left whole.
// It holds at most kMaxSegmentS of frames, however long the shot.
class PlaySegmenter {
 public:
  static constexpr double kMaxSegmentS = 25;

  // Returns the segments that this frame completes. `index` counts the shot's frames.
  std::vector<PlaySegment> Add(FrameFeatures frame, int index);
  // Returns the rest, and starts afresh. A shot in which no play was found still gives one segment.
  std::vector<PlaySegment> EndShot();

 private:
  std::optional<double> NextStart(double after_s) const;
  void Split(bool at_end, std::vector<PlaySegment>& segments);
  std::vector<FrameFeatures> RemoveUpTo(double time_s);

  std::deque<FrameFeatures> frames_;
  MotionEnergy energy_;
  bool long_shot_ = false;
  bool found_any_ = false;
};

}  // namespace filmroom::tracking
