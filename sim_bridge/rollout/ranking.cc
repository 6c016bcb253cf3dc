#include "sim_bridge/rollout/ranking.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

#include "data/base/statistics.h"

namespace filmroom::sim_bridge {
namespace {

// The normal deviate that is exceeded, either way, with some chance. It is found by bisection.
double NormalDeviate(double chance) {
  double low = 0;
  double high = 10;
  while (high - low > 1e-4) {
    const double middle = (low + high) / 2;
    (std::erfc(middle / std::sqrt(2.0)) > chance ? low : high) = middle;
  }
  return high;
}

}  // namespace

Estimate EstimateMean(std::span<const double> samples) {
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / std::max(count, 1.0);
  if (count < 2) return {mean, std::numeric_limits<double>::infinity()};
  double squares = 0;
  for (const double sample : samples) squares += Square(sample - mean);
  // The 97.5% point of t: tabled for few samples, and by its expansion in 1/n for more.
  constexpr std::array kFew = {12.71, 4.30, 3.18, 2.78};
  const double freedom = count - 1;
  const double t = samples.size() - 2 < kFew.size() ? kFew.at(samples.size() - 2)
                                                    : 1.96 + 2.37 / freedom + 3.2 / Square(freedom);
  return {mean, t * std::sqrt(squares / freedom / count)};
}

double NetYards(const Rollout& rollout) {
  return rollout.outcome == Outcome::kInterception ? kInterceptionYd : rollout.gain;
}

PlayRecord RecordOf(std::string play, std::span<const Rollout> rollouts) {
  std::vector<double> net;
  std::vector<double> gains;
  for (const Rollout& rollout : rollouts) {
    net.push_back(NetYards(rollout));
    gains.push_back(rollout.gain);
  }
  const auto share = [&](Outcome outcome) {
    return static_cast<double>(std::ranges::count(rollouts, outcome, &Rollout::outcome)) /
           std::max(Count(rollouts), 1);
  };
  return {std::move(play), EstimateMean(net),     EstimateMean(gains).mean,
          Median(gains),   share(Outcome::kSack), share(Outcome::kInterception)};
}

bool IsClearlyBetter(const PlayRecord& better, const PlayRecord& worse, int plays) {
  constexpr double kFalseAlarms = 0.05;
  const double widening =
      NormalDeviate(kFalseAlarms / std::max(plays - 1, 1)) / NormalDeviate(kFalseAlarms);
  return better.net_yd.mean - worse.net_yd.mean >
         widening * std::hypot(better.net_yd.margin, worse.net_yd.margin);
}

void Rank(std::vector<PlayRecord>& records) {
  std::ranges::stable_sort(records, std::greater(),
                           [](const PlayRecord& record) { return record.net_yd.mean; });
}

}  // namespace filmroom::sim_bridge
