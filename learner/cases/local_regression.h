#pragma once

// Locally weighted linear regression with a ridge penalty on the slopes, expressed as a weight for
// each sample: the fit's equivalent kernel.

#include <span>
#include <vector>

namespace filmroom::cases {

struct LocalSample {
  std::vector<double> offset;  // the sample's features minus the query's
  double weight = 1;           // positive, in any unit
};

// Returns a weight for each sample, such that the weighted sum of any quantity over the samples is
// the fitted value of that quantity at the query. The weights sum to 1, and some may be negative.
// `ridge` must be positive. It is in squared feature units, and is set against the squared errors
// of samples whose mean weight is 1, so that a few samples give little more than their mean.
std::vector<double> EquivalentKernel(std::span<const LocalSample> samples, double ridge);

}  // namespace filmroom::cases
