#pragma once

// Estimates what a call gains from a few snaps, by a normal hierarchical model: a call differs from
// the average, and its gain against one defense differs from the call's. Few snaps therefore move
// an estimate only a little from the average.

#include <span>

namespace filmroom::labeling {

struct GainEstimate {
  double mean_yd = 0;
  double margin_yd = 0;  // half the width of its 95% interval
};

// `average_yd` is of all such calls. `matching` are the call's gains against the defense or ones
// like it, and `others` the rest of its gains.
GainEstimate EstimateGain(double average_yd, std::span<const double> matching,
                          std::span<const double> others = {});

}  // namespace filmroom::labeling
