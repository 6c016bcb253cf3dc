#include "tracking/film/play_splitter.h"

#include <algorithm>

#include "data/model/percept.h"
#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

// A take starts this long before its snap, and runs for this long after it unless the next starts.
constexpr double kLeadInS = 4;
constexpr double kLongestPlayS = 18;
constexpr double kNextLeadInS = 1.5;
// A start so soon before another was a shift, or the huddle breaking.
constexpr double kShortestPlayS = 4.5;

// These are looser than the tests for a snap, which come later and reject what they let through.
constexpr double kStillS = 0.6;
constexpr double kBurstS = 1.3;
constexpr double kMostRestlessYdPerS = 0.4;
constexpr double kLeastRiseYdPerS = 0.25;
constexpr double kFullBurstYdPerS = 1.2;
constexpr double kPlayerYd = 1.7;
constexpr int kFewestPlayers = 6;

std::optional<double> TypicalStir(const Evidence& frame) {
  std::vector<double> stirs;
  for (size_t i = 0; i < frame.motions.size(); ++i) {
    const Detection& detection = frame.players.detections[i];
    if (frame.motions[i] && detection.score >= kConfidentScore)
      stirs.push_back(frame.motions[i]->stir_px * kPlayerYd / detection.box.height / kTickS);
  }
  if (Count(stirs) < kFewestPlayers) return std::nullopt;
  return std::min(Quantile(stirs, 0.4), kFullBurstYdPerS);
}

}  // namespace

std::vector<Take> PlaySplitter::Add(Evidence frame, int index) {
  const std::optional<double> stir = TypicalStir(frame);
  frames_.push_back({std::move(frame), stir});
  long_shot_ |= index >= kLongestTakeS / kTickS;
  std::vector<Take> takes;
  if (long_shot_) Split(false, takes);
  return takes;
}

std::vector<Take> PlaySplitter::EndShot() {
  std::vector<Take> takes;
  if (long_shot_) Split(true, takes);
  if (!found_any_ && !frames_.empty())
    takes.push_back({RemoveUpTo(frames_.back().evidence.time_s), !long_shot_});
  *this = {};
  return takes;
}

void PlaySplitter::Split(bool at_end, std::vector<Take>& takes) {
  const auto span_s = [&] {
    return frames_.back().evidence.time_s - frames_.front().evidence.time_s;
  };
  while (!frames_.empty() && (at_end || span_s() >= kLongestTakeS)) {
    const double first_s = frames_.front().evidence.time_s;
    std::optional<double> start_s = NextStart(first_s);
    if (!start_s) {
      if (!at_end) RemoveUpTo(first_s + kLongestPlayS);
      return;
    }
    std::optional<double> next_s = NextStart(*start_s + kBurstS);
    const double from_s = *start_s - kLeadInS;
    for (int shifts = 0; shifts < 2 && next_s && *next_s < *start_s + kShortestPlayS; ++shifts) {
      start_s = next_s;
      next_s = NextStart(*start_s + kBurstS);
    }
    // With the dead time gone there is room for more frames, and the play may need them.
    if (!RemoveUpTo(from_s).empty()) continue;
    const double to_s = next_s ? std::min(*next_s - kNextLeadInS, *start_s + kLongestPlayS)
                               : *start_s + kLongestPlayS;
    takes.push_back({RemoveUpTo(std::max(to_s, *start_s + kBurstS)), false});
    found_any_ = true;
  }
}

std::optional<double> PlaySplitter::NextStart(double after_s) const {
  for (const Frame& frame : frames_) {
    const double time_s = frame.evidence.time_s;
    if (time_s <= after_s) continue;
    const std::optional<double> before = Stir(time_s - kStillS, time_s);
    if (!before || *before > kMostRestlessYdPerS) continue;
    const std::optional<double> after = Stir(time_s + 0.3, time_s + kBurstS);
    if (after && *after > 1.5 * *before + kLeastRiseYdPerS) return time_s;
  }
  return std::nullopt;
}

std::optional<double> PlaySplitter::Stir(double from_s, double to_s) const {
  const auto time_of = [](const Frame& frame) { return frame.evidence.time_s; };
  double sum = 0;
  int count = 0;
  for (auto frame = std::ranges::upper_bound(frames_, from_s, {}, time_of);
       frame != frames_.end() && time_of(*frame) <= to_s; ++frame) {
    sum += frame->stir_yd_per_s.value_or(0);
    count += frame->stir_yd_per_s ? 1 : 0;
  }
  return count < 3 ? std::nullopt : std::optional(sum / count);
}

std::vector<Evidence> PlaySplitter::RemoveUpTo(double time_s) {
  std::vector<Evidence> removed;
  for (; !frames_.empty() && frames_.front().evidence.time_s <= time_s; frames_.pop_front())
    removed.push_back(std::move(frames_.front().evidence));
  return removed;
}

}  // namespace filmroom::tracking
