#include "tracking/events/play_segmenter.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/model/percept.h"

namespace filmroom::tracking {
namespace {

// A segment starts this long before its snap, and runs for this long after it unless the next
// starts.
constexpr double kLeadInS = 4;
constexpr double kMaxPlayS = 18;
constexpr double kNextLeadInS = 1.5;
// A start so soon before another was a shift, or the huddle breaking.
constexpr double kMinPlayS = 4.5;

// These are looser than the tests for a snap, which come later and reject what they let through.
constexpr double kStillS = 0.6;
constexpr double kStartS = 1.3;
constexpr double kMaxStillYdPerS = 0.4;
constexpr double kMinRiseYdPerS = 0.25;
constexpr int kMinFramesMeasured = 3;

// With no camera yet, the height of a player's box gives the scale.
std::vector<double> EnergiesInImage(const FrameFeatures& frame) {
  constexpr double kPlayerBoxYd = 1.7;
  std::vector<double> energies;
  for (size_t i = 0; i < frame.motions.size(); ++i) {
    const Detection& detection = frame.players.detections[i];
    if (frame.motions[i] && detection.score >= kConfidentScore)
      energies.push_back(frame.motions[i]->motion_energy_px * kPlayerBoxYd / detection.box.height /
                         kTickS);
  }
  return energies;
}

}  // namespace

std::vector<PlaySegment> PlaySegmenter::Add(FrameFeatures frame, int index) {
  energy_.Add(frame.time_s, EnergiesInImage(frame));
  frames_.push_back(std::move(frame));
  long_shot_ |= index >= kMaxSegmentS / kTickS;
  std::vector<PlaySegment> segments;
  if (long_shot_) Split(false, segments);
  return segments;
}

std::vector<PlaySegment> PlaySegmenter::EndShot() {
  std::vector<PlaySegment> segments;
  if (long_shot_) Split(true, segments);
  if (!found_any_ && !frames_.empty())
    segments.push_back({RemoveUpTo(frames_.back().time_s), !long_shot_});
  *this = {};
  return segments;
}

void PlaySegmenter::Split(bool at_end, std::vector<PlaySegment>& segments) {
  const auto span_s = [&] { return frames_.back().time_s - frames_.front().time_s; };
  while (!frames_.empty() && (at_end || span_s() >= kMaxSegmentS)) {
    const double first_s = frames_.front().time_s;
    std::optional<double> start_s = NextStart(first_s);
    if (!start_s) {
      if (!at_end) RemoveUpTo(first_s + kMaxPlayS);
      return;
    }
    std::optional<double> next_s = NextStart(*start_s + kStartS);
    const double from_s = *start_s - kLeadInS;
    for (int shifts = 0; shifts < 2 && next_s && *next_s < *start_s + kMinPlayS; ++shifts) {
      start_s = next_s;
      next_s = NextStart(*start_s + kStartS);
    }
    // With the dead time gone there is room for more frames, and the play may need them.
    if (!RemoveUpTo(from_s).empty()) continue;
    const double to_s =
        next_s ? std::min(*next_s - kNextLeadInS, *start_s + kMaxPlayS) : *start_s + kMaxPlayS;
    segments.push_back({RemoveUpTo(std::max(to_s, *start_s + kStartS)), false});
    found_any_ = true;
  }
}

std::optional<double> PlaySegmenter::NextStart(double after_s) const {
  for (const FrameFeatures& frame : frames_) {
    const double time_s = frame.time_s;
    if (time_s <= after_s) continue;
    const std::optional<double> before = energy_.Mean(time_s - kStillS, time_s, kMinFramesMeasured);
    if (!before || *before > kMaxStillYdPerS) continue;
    const std::optional<double> after =
        energy_.Mean(time_s + 0.3, time_s + kStartS, kMinFramesMeasured);
    if (after && *after > 1.5 * *before + kMinRiseYdPerS) return time_s;
  }
  return std::nullopt;
}

std::vector<FrameFeatures> PlaySegmenter::RemoveUpTo(double time_s) {
  std::vector<FrameFeatures> removed;
  for (; !frames_.empty() && frames_.front().time_s <= time_s; frames_.pop_front())
    removed.push_back(std::move(frames_.front()));
  energy_.ForgetUpTo(time_s);
  return removed;
}

}  // namespace filmroom::tracking
