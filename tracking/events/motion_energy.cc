#include "tracking/events/motion_energy.h"

#include <algorithm>
#include <utility>

#include "data/base/statistics.h"

namespace filmroom::tracking {

void MotionEnergy::Add(double time_s, std::vector<double> players_yd_per_s) {
  // The quantile is below the median so that men in motion, of whom Canada allows six, do not
  // count.
  constexpr double kTypicalQuantile = 0.4;
  if (Count(players_yd_per_s) < kMinPlayers) return;
  const double typical = Quantile(std::move(players_yd_per_s), kTypicalQuantile);
  samples_.push_back({time_s, std::min(typical, kSaturationYdPerS)});
}

std::optional<double> MotionEnergy::Mean(double from_s, double to_s, int min_frames) const {
  double sum = 0;
  int count = 0;
  for (auto sample = std::ranges::upper_bound(samples_, from_s, {}, &Sample::time_s);
       sample != samples_.end() && sample->time_s <= to_s; ++sample) {
    sum += sample->yd_per_s;
    ++count;
  }
  return count < min_frames ? std::nullopt : std::optional(sum / count);
}

std::optional<double> MotionEnergy::LastTimeBelow(double limit_yd_per_s, double to_s) const {
  std::optional<double> last_s;
  for (const auto& [time_s, yd_per_s] : samples_) {
    if (time_s <= to_s && yd_per_s < limit_yd_per_s) last_s = time_s;
  }
  return last_s;
}

void MotionEnergy::ForgetUpTo(double time_s) {
  while (!samples_.empty() && samples_.front().time_s <= time_s) samples_.pop_front();
}

}  // namespace filmroom::tracking
