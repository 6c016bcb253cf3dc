#pragma once

// The one motion signal of film, in which both play segments and the snap are found: how fast the
// typical player's body is moving, frame by frame.

#include <deque>
#include <optional>
#include <vector>

namespace filmroom::tracking {

class MotionEnergy {
 public:
  // A second into any play the signal is below this, so more says nothing new.
  static constexpr double kSaturationYdPerS = 1.2;
  static constexpr int kMinPlayers = 6;

  // Adds a frame, from each player's own motion energy. Frames come in time order. One with fewer
  // than kMinPlayers is left out.
  void Add(double time_s, std::vector<double> players_yd_per_s);

  // The mean after `from_s` and up to `to_s`. Empty if fewer than `min_frames` lie there.
  std::optional<double> Mean(double from_s, double to_s, int min_frames) const;

  // The time of the last frame up to `to_s` in which the signal is below the limit.
  std::optional<double> LastTimeBelow(double limit_yd_per_s, double to_s) const;

  void ForgetUpTo(double time_s);

 private:
  struct Sample {
    double time_s;
    double yd_per_s;
  };
  std::deque<Sample> samples_;
};

}  // namespace filmroom::tracking
