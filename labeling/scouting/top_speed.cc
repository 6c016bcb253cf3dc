#include "labeling/scouting/top_speed.h"

#include <algorithm>

namespace filmroom::labeling {

double TopSpeed(const Track& track, const Chart& chart) {
  // The speed is averaged over this long, so that one bad frame does not set it.
  constexpr double kWindowS = 0.5;
  double max_yd = 0;
  for (const TrackSample& sample : track.samples) {
    if (sample.time_s >= chart.snap_s && (!chart.end_s || sample.time_s + kWindowS <= *chart.end_s))
      max_yd = std::max(max_yd, Distance(sample.position, track.At(sample.time_s + kWindowS)));
  }
  return max_yd / kWindowS;
}

}  // namespace filmroom::labeling
