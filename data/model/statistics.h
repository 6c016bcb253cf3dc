#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace filmroom {

// The value below which `share` of the values lie; zero if there are none.
inline double Quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto nth = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, nth);
  return *nth;
}

inline double Median(std::vector<double> values) { return Quantile(std::move(values), 0.5); }

// The chance that log-odds stand for.
inline double Logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

inline int Round(double value) { return static_cast<int>(std::lround(value)); }

template <typename Container>
int Count(const Container& container) {
  return static_cast<int>(std::size(container));
}

}  // namespace filmroom
