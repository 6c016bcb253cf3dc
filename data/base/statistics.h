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

// Takes at most `max_count` of the values, evenly from first to last.
template <typename T>
std::vector<T> EvenSample(const std::vector<T>& values, size_t max_count) {
  std::vector<T> sample(std::min(values.size(), max_count));
  for (size_t i = 0; i < sample.size(); ++i) sample[i] = values[i * values.size() / sample.size()];
  return sample;
}

// Converts log-odds to a probability.
inline double Logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

inline int Round(double value) { return static_cast<int>(std::lround(value)); }

template <typename Container>
int Count(const Container& container) {
  return static_cast<int>(std::size(container));
}

}  // namespace filmroom
