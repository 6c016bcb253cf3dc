#include "learner/cases/annealing.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace filmroom::cases {
namespace {

constexpr int kIterations = 200;
constexpr size_t kMaxCases = 4000;
// Consecutive cases are similar under any weights, so they go to the two folds in blocks.
constexpr size_t kCasesPerBlock = 6;
constexpr double kInitialTemperature = 0.02;  // in F1
constexpr double kFinalTemperature = 0.0005;
constexpr double kMaxWeightFactor = 6;
constexpr double kMinWeight = 0.001;  // the largest weight is scaled to 1

double CrossValidatedF1(const SightOptions& options, std::span<const SightCase> cases) {
  const size_t stride = cases.size() / kMaxCases + 1;
  const auto fold_of = [&](size_t i) { return i / stride / kCasesPerBlock % 2; };
  std::array folds = {SightCaseBase(options), SightCaseBase(options)};
  for (size_t i = 0; i < cases.size(); i += stride) folds.at(fold_of(i)).Add(cases[i]);
  F1Scorer scorer;
  for (size_t i = 0; i < cases.size(); i += stride) {
    const auto match = folds.at(1 - fold_of(i)).Retrieve(cases[i].input);
    scorer.Add(cases[i].action, match ? match->found->action : "");
  }
  return scorer.MacroF1();
}

}  // namespace

void F1Scorer::Add(const std::string& demonstrated, const std::string& predicted) {
  ++actions_[demonstrated].demonstrated;
  ++actions_[predicted].predicted;
  actions_[demonstrated].true_positives += demonstrated == predicted ? 1 : 0;
}

double F1Scorer::MacroF1() const {
  double sum = 0;
  int count = 0;
  for (const auto& [action, counts] : actions_) {
    if (counts.demonstrated == 0) continue;
    sum += 2.0 * counts.true_positives / (counts.demonstrated + counts.predicted);
    ++count;
  }
  return sum / std::max(count, 1);
}

SightOptions AnnealTypeWeights(SightOptions options, std::span<const SightCase> cases,
                               uint32_t seed) {
  std::mt19937 rng(seed);
  const auto uniform = [&] { return static_cast<double>(rng()) * 0x1p-32; };
  double score = CrossValidatedF1(options, cases);
  SightOptions best = options;
  double best_score = score;
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    SightOptions candidate = options;
    candidate.types[rng() % candidate.types.size()].weight *=
        std::pow(kMaxWeightFactor, 2 * uniform() - 1);
    const double max_weight = std::ranges::max(candidate.types, {}, &ObjectType::weight).weight;
    for (ObjectType& type : candidate.types)
      type.weight = std::max(type.weight / max_weight, kMinWeight);

    const double candidate_score = CrossValidatedF1(candidate, cases);
    const double temperature =
        kInitialTemperature *
        std::pow(kFinalTemperature / kInitialTemperature, 1.0 * iteration / kIterations);
    if (uniform() > std::exp((candidate_score - score) / temperature)) continue;
    options = candidate;
    score = candidate_score;
    if (score <= best_score) continue;
    best = options;
    best_score = score;
  }
  return best;
}

}  // namespace filmroom::cases
