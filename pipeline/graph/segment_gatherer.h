#pragma once

#include <vector>

#include "pipeline/graph/messages.h"
#include "tracking/events/play_segmenter.h"

namespace filmroom::pipeline {

// The state of the `gather` node, which collects detected frames into the segments of single plays.
// Items must come in order. Each member returns the segments that its item completes.
class SegmentGatherer {
 public:
  std::vector<DetectedSegment> Add(DetectedFrame frame);
  std::vector<DetectedSegment> EndShot(const ShotContext& shot);

 private:
  tracking::PlaySegmenter segmenter_;
  // A second reading's frames are one segment already.
  std::vector<tracking::FrameFeatures> second_reading_;
};

}  // namespace filmroom::pipeline
