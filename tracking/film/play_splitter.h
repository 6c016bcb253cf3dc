#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "tracking/film/evidence.h"

namespace filmroom::tracking {

// A run of one shot's frames that holds at most one play.
struct Take {
  std::vector<Evidence> frames;  // never empty
  bool whole_shot = true;
};

// Finds the plays in film that runs on without a cut, by where the players stand still and then all
// move. That needs no camera, so huddles and dead time are dropped before any is fitted. A short
// shot is left whole. It holds at most kLongestTakeS of evidence, however long the shot.
class PlaySplitter {
 public:
  static constexpr double kLongestTakeS = 25;

  // Returns the takes that this frame completes. `index` counts the shot's frames.
  std::vector<Take> Add(Evidence frame, int index);

  // Returns the rest, and starts afresh. A shot in which no play was found still gives one take.
  std::vector<Take> EndShot();

 private:
  std::optional<double> NextStart(double after_s) const;
  std::optional<double> Stir(double from_s, double to_s) const;
  void Split(bool at_end, std::vector<Take>& takes);
  std::vector<Evidence> RemoveUpTo(double time_s);

  struct Frame {
    Evidence evidence;
    std::optional<double> stir_yd_per_s;
  };
  std::deque<Frame> frames_;
  bool long_shot_ = false;
  bool found_any_ = false;
};

}  // namespace filmroom::tracking
