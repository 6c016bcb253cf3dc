#include "learner/cases/annealing.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace filmroom::cases {
namespace {

constexpr int kRounds = 200;
constexpr size_t kMostCases = 4000;
// Cases that follow each other look alike under any weights, so runs of them go to one half.
constexpr size_t kRunOfCases = 6;
constexpr double kFirstTemperature = 0.02;  // in F1
constexpr double kLastTemperature = 0.0005;
constexpr double kLargestFactor = 6;
constexpr double kLeastWeight = 0.001;  // the greatest is 1

double Merit(const SightOptions& options, std::span<const Case> cases) {
  const size_t stride = cases.size() / kMostCases + 1;
  const auto half_of = [&](size_t i) { return i / stride / kRunOfCases % 2; };
  std::array halves = {SightCases(options), SightCases(options)};
  for (size_t i = 0; i < cases.size(); i += stride) halves.at(half_of(i)).Add(cases[i]);
  Agreement agreement;
  for (size_t i = 0; i < cases.size(); i += stride) {
    const auto match = halves.at(1 - half_of(i)).Retrieve(cases[i].sight);
    agreement.Add(cases[i].action, match ? match->found->action : "");
  }
  return agreement.MacroF1();
}

}  // namespace

void Agreement::Add(const std::string& shown, const std::string& chosen) {
  ++actions_[shown].shown;
  ++actions_[chosen].chosen;
  actions_[shown].both += shown == chosen ? 1 : 0;
}

double Agreement::MacroF1() const {
  double sum = 0;
  int count = 0;
  for (const auto& [action, tally] : actions_) {
    if (tally.shown == 0) continue;
    sum += 2.0 * tally.both / (tally.shown + tally.chosen);
    ++count;
  }
  return sum / std::max(count, 1);
}

SightOptions Annealed(SightOptions options, std::span<const Case> cases, uint32_t seed) {
  std::mt19937 dice(seed);
  const auto share = [&] { return static_cast<double>(dice()) * 0x1p-32; };
  double merit = Merit(options, cases);
  SightOptions best = options;
  double best_merit = merit;
  for (int round = 0; round < kRounds; ++round) {
    SightOptions tried = options;
    tried.types[dice() % tried.types.size()].weight *= std::pow(kLargestFactor, 2 * share() - 1);
    const double greatest = std::ranges::max(tried.types, {}, &ObjectType::weight).weight;
    for (ObjectType& type : tried.types)
      type.weight = std::max(type.weight / greatest, kLeastWeight);

    const double tried_merit = Merit(tried, cases);
    const double temperature =
        kFirstTemperature * std::pow(kLastTemperature / kFirstTemperature, 1.0 * round / kRounds);
    if (share() > std::exp((tried_merit - merit) / temperature)) continue;
    options = tried;
    merit = tried_merit;
    if (merit <= best_merit) continue;
    best = options;
    best_merit = merit;
  }
  return best;
}

}  // namespace filmroom::cases
