#include "data/model/chances.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "data/base/statistics.h"

namespace filmroom {

GainChances GainChances::Around(double gain_yd, double deviation_yd, std::optional<double> max_yd) {
  const auto below = [&](double yards) {
    return std::erfc((gain_yd - yards) / (deviation_yd * std::numbers::sqrt2)) / 2;
  };
  const int reach_yd = Round(5 * deviation_yd) + 1;
  GainChances chances;
  for (int yards = Round(gain_yd) - reach_yd; yards <= Round(gain_yd) + reach_yd; ++yards)
    chances.Add(std::min(yards, Round(max_yd.value_or(yards))),
                below(yards + 0.5) - below(yards - 0.5));
  chances.Trim();
  return chances;
}

double GainChances::At(int gain_yd) const {
  const int index = gain_yd - Round(first_yd);
  return index >= 0 && index < Count(by_yard) ? by_yard[index] : 0;
}

void GainChances::Add(int gain_yd, double chance) {
  if (by_yard.empty() || gain_yd < first_yd) {
    by_yard.insert(by_yard.begin(), by_yard.empty() ? 0 : Round(first_yd) - gain_yd, 0);
    first_yd = gain_yd;
  }
  const int index = gain_yd - Round(first_yd);
  by_yard.resize(std::max(Count(by_yard), index + 1));
  by_yard[index] += chance;
}

double GainChances::total() const { return std::accumulate(by_yard.begin(), by_yard.end(), 0.0); }

double GainChances::Near(double gain_yd) const {
  double chance = 0;
  for (int i = 0; i < Count(by_yard); ++i) {
    const double apart_yd = std::abs(first_yd + i - gain_yd);
    chance += by_yard[i] * std::clamp(kGainToleranceYd + 0.5 - apart_yd, 0.0, 1.0);
  }
  return chance;
}

// Takes the best window, and then the mean within it.
std::optional<double> GainChances::Likeliest(std::optional<double> other_than) const {
  GainChances rest = *this;
  for (int i = 0; other_than && i < Count(by_yard); ++i) {
    if (std::abs(first_yd + i - *other_than) <= kGainToleranceYd) rest.by_yard[i] = 0;
  }
  double best_chance = 0;
  std::optional<double> best_yd;
  for (int middle = Round(first_yd); middle < first_yd + Count(by_yard); ++middle) {
    double chance = 0;
    double moment = 0;
    for (int yards = middle - kGainToleranceYd + 1; yards < middle + kGainToleranceYd; ++yards) {
      chance += rest.At(yards);
      moment += rest.At(yards) * yards;
    }
    if (chance <= best_chance) continue;
    best_chance = chance;
    best_yd = moment / chance;
  }
  return best_yd;
}

void GainChances::Trim() {
  constexpr double kSteps = 1e4;
  constexpr double kFaint = 5e-4;
  for (double& chance : by_yard) chance = std::round(chance * kSteps) / kSteps;
  while (!by_yard.empty() && by_yard.back() < kFaint) by_yard.pop_back();
  const auto first = std::ranges::find_if(by_yard, [](double chance) { return chance >= kFaint; });
  first_yd += static_cast<double>(first - by_yard.begin());
  by_yard.erase(by_yard.begin(), first);
}

}  // namespace filmroom
