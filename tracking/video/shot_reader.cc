#include "tracking/video/shot_reader.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>
#include <vector>

namespace filmroom::tracking {
namespace {

constexpr size_t kRecentFrames = 3;
// Running players alone change more than this share of a wide picture.
constexpr double kMinActivityInMotion = 0.005;
// Compression's noise, or a marker that is being drawn, changes a held picture a little.
constexpr double kMaxActivityWhenHeld = 0.003;
constexpr double kMaxHeldShareOfMotion = 0.1;

double Activity(const cv::Mat1b& before, const cv::Mat1b& now) {
  constexpr int kMinLevels = 5;
  if (before.size() != now.size()) return 1;
  cv::Mat1b change;
  cv::absdiff(before, now, change);
  return cv::countNonZero(change >= kMinLevels) / static_cast<double>(now.total());
}

bool IsHeld(double activity, double motion) {
  return motion > kMinActivityInMotion &&
         activity < std::min(kMaxHeldShareOfMotion * motion, kMaxActivityWhenHeld);
}

}  // namespace

std::optional<ShotFrame> ShotReader::Next() {
  if (Ahead(0) == nullptr) return std::nullopt;
  const auto leave_out = [&](size_t frames) {
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(frames));
    return frames > 0;
  };
  bool starts_shot = false;
  if (!cuts_.Continues(Ahead(0)->frame.picture)) {
    starts_shot = !leave_out(FlashLength());
  } else if (const size_t frozen = FreezeLength(); frozen > 0) {
    held_s_ += ahead_[frozen - 1].frame.time_s - last_.value().frame.time_s;
    leave_out(frozen);
  } else {
    starts_shot = leave_out(DissolveLength());
  }
  const bool repeats = !starts_shot && NextRepeats();
  last_ = std::move(ahead_.front());
  ahead_.pop_front();
  cuts_.Add(last_->frame.picture, starts_shot);
  recent_activity_.push_back(last_->activity);
  if (recent_activity_.size() > kRecentFrames) recent_activity_.pop_front();
  if (starts_shot) {
    recent_activity_.clear();
    held_s_ = 0;
  }
  ShotFrame frame = last_->frame;
  frame.time_s -= held_s_;
  frame.held_s = held_s_;
  frame.repeats = repeats;
  frame.starts_shot = starts_shot;
  return frame;
}

const ShotReader::Buffered* ShotReader::Ahead(size_t frames) {
  while (ahead_.size() <= frames) {
    const std::optional<Frame> frame = video_.Next();
    if (!frame) return nullptr;
    const Picture picture = frame->picture;
    cv::Mat1b gray;
    cv::cvtColor(picture.quarter, gray, cv::COLOR_BGR2GRAY);
    ahead_.push_back(
        {{.time_s = frame->time_s, .picture = picture, .source_window = video_.source_window()},
         FrameDetail(newest_gray_, gray),
         Activity(newest_gray_, gray)});
    newest_gray_ = gray;
  }
  return &ahead_[frames];
}

// After a cut, the old picture does not come back.
size_t ShotReader::FlashLength() {
  constexpr size_t kMaxFrames = 4;
  for (size_t frames = 1; frames <= kMaxFrames && Ahead(frames) != nullptr; ++frames) {
    if (cuts_.Continues(ahead_[frames].frame.picture)) return frames;
  }
  return 0;
}

size_t ShotReader::DissolveLength() {
  std::vector<const FrameDetail*> details = {&last_.value().detail};
  for (size_t i = 0; i < kTransitionLookAhead && Ahead(i) != nullptr; ++i)
    details.push_back(&ahead_[i].detail);
  return std::max<size_t>(TransitionLength(details), 1) - 1;
}

// Motion stops dead and later goes on as it was. Players and cameras slow down and speed up
// instead, so the stillness before a snap is no freeze.
size_t ShotReader::FreezeLength() {
  constexpr size_t kMinFrames = 4;
  constexpr size_t kMaxFrames = 80;
  constexpr double kMinShareOfMotionAfter = 0.3;
  if (recent_activity_.size() < kRecentFrames) return 0;
  const double motion = std::ranges::min(recent_activity_);
  // The first frame may bring a marker, and so may others, one at a time.
  size_t frames = 1;
  for (; frames <= kMaxFrames; ++frames) {
    if (Ahead(frames + 1) == nullptr) return 0;
    if (IsHeld(ahead_[frames].activity, motion)) continue;
    if (frames == 1 || !IsHeld(ahead_[frames + 1].activity, motion)) break;
  }
  if (frames <= kMinFrames || frames > kMaxFrames) return 0;
  // If the first frame has moved on from the last, the freeze is of that frame.
  if (ahead_.front().activity > kMinShareOfMotionAfter * motion) return 0;
  const bool goes_on = ahead_[frames + 1].activity > kMinShareOfMotionAfter * motion &&
                       cuts_.Continues(ahead_[frames].frame.picture);
  return goes_on ? frames : 0;
}

bool ShotReader::NextRepeats() {
  double after = 0;
  for (size_t i = 1; i <= kRecentFrames && Ahead(i) != nullptr; ++i)
    after = std::max(after, ahead_[i].activity);
  return !recent_activity_.empty() &&
         IsHeld(ahead_.front().activity, std::min(std::ranges::max(recent_activity_), after));
}

}  // namespace filmroom::tracking
