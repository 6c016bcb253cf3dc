#include "pipeline/graph/segment_gatherer.h"

#include <utility>

#include "data/base/statistics.h"

namespace filmroom::pipeline {
namespace {

// A part of a long shot adds its first second to the shot's id.
std::vector<DetectedSegment> InContext(const ShotContext& shot,
                                       std::vector<tracking::PlaySegment> segments) {
  std::vector<DetectedSegment> named;
  for (tracking::PlaySegment& segment : segments) {
    ShotContext own = shot;
    own.source.from_s = segment.frames.front().time_s;
    own.source.to_s = segment.frames.back().time_s;
    if (!segment.whole_shot)
      own.source.id.append("-").append(std::to_string(Round(own.source.from_s)));
    if (own.source.from_s > shot.skip_to_s)
      named.push_back({std::move(own), std::move(segment.frames)});
  }
  return named;
}

}  // namespace

std::vector<DetectedSegment> SegmentGatherer::Add(DetectedFrame frame) {
  if (frame.shot.source.second_reading == nullptr)
    return InContext(frame.shot, segmenter_.Add(std::move(frame.features), frame.index));
  second_reading_.push_back(std::move(frame.features));
  return {};
}

std::vector<DetectedSegment> SegmentGatherer::EndShot(const ShotContext& shot) {
  if (second_reading_.empty()) return InContext(shot, segmenter_.EndShot());
  std::vector<tracking::PlaySegment> whole;
  whole.push_back({std::exchange(second_reading_, {})});
  return InContext(shot, std::move(whole));
}

}  // namespace filmroom::pipeline
