#include "sim_bridge/tuning.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

#include "data/model/statistics.h"
#include "data/model/text.h"
#include "sim_bridge/instructions.h"
#include "sim_bridge/repairs.h"
#include "sim_bridge/rollout.h"

namespace filmroom::sim_bridge {
namespace {

// A change is raced against the play as it stands, on the same defenses and the same luck.
constexpr int kHeatRuns = kDefenses;
constexpr int kFinalRuns = 3 * kDefenses;
constexpr int kTestRuns = 4 * kDefenses;
constexpr double kLeastAddedYd = 0.1;

constexpr size_t kMostRepairs = 2;

class Tuner {
 public:
  Tuner(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
        uint32_t seed)
      : knowledge_(knowledge), rules_(rules), seed_(seed), centre_(filmed), best_(filmed) {
    for (int run = 0; run < kFinalRuns; ++run) rollouts_.push_back(Run(best_, run));
  }

  void Repair() {
    if (repairs_.size() == kMostRepairs) return;
    const Remedy* made = nullptr;
    // Each is a change to the same play, so one that wins replaces the one before.
    const std::vector<Remedy> remedies = Diagnose(best_, rollouts_);
    for (const Remedy& remedy : remedies) {
      if (!repaired_.at(remedy.player) && Try(remedy.play)) made = &remedy;
    }
    if (made == nullptr) return;
    repairs_.push_back(made->description);
    repaired_.at(made->player) = true;
    // A count from a new cue is bounded about where the repair put it.
    std::vector<std::string>& centre = centre_.players[made->player].goal.arguments;
    if (made->count_index)
      centre[*made->count_index] = best_.players[made->player].goal.arguments[*made->count_index];
  }

  void AdaptNumbers() {
    for (size_t player = 0; player < best_.players.size(); ++player) {
      if (!HandlesBall(player)) continue;
      for (size_t i = 1; i < best_.players[player].goal.arguments.size(); ++i)
        AdaptNumber(player, i);
    }
  }

  Tuning Finish() const { return {best_, repairs_}; }

 private:
  static double Worth(const Rollout& rollout) {
    return rollout.outcome == Outcome::kInterception ? kInterceptionYd : rollout.gain;
  }

  Rollout Run(const RushPlay& play, int run) const {
    return RollOut(play, knowledge_, rules_, run, seed_);
  }

  // The quarterback, those whom his goal names, and those who lead for them.
  bool HandlesBall(size_t player) const {
    const RushPlayer& self = best_.players[player];
    return self.goal.name == "pulled-and-led" || self.goal.name == "lead-blocked" ||
           std::ranges::any_of(best_.players, [&](const RushPlayer& other) {
             return other.starter.role == "QB" &&
                    std::ranges::count(other.goal.arguments, self.starter.role) > 0;
           });
  }

  // Steps one way for as long as that helps, and otherwise the other way.
  void AdaptNumber(size_t player, size_t index) {
    const std::vector<std::string>& words = centre_.players[player].goal.arguments;
    const std::optional<double> filmed = ParseNumber(words[index]);
    if (!filmed) return;
    const bool distance = FromName<Heading>(words[index - 1]).has_value();
    const double reach = distance ? std::max(std::floor(*filmed / 3), 2.0) : 8;
    for (const double step : {1, -1}) {
      bool helped = false;
      for (;; helped = true) {
        RushPlay changed = best_;
        std::string& word = changed.players[player].goal.arguments[index];
        const double number = ParseNumber(word).value() + step * (distance ? 2 : 4);
        word = NumberText(number);
        if (number < 1 || std::abs(number - *filmed) > reach || !Try(changed)) break;
      }
      if (helped) return;
    }
  }

  // Makes the change if it is clearly better.
  bool Try(const RushPlay& changed) {
    std::vector<Rollout> rollouts;
    std::vector<double> added;
    for (int run = 0; run < kFinalRuns; ++run) {
      rollouts.push_back(Run(changed, run));
      if (rollouts[run].stalled && !rollouts_[run].stalled) return false;
      added.push_back(Worth(rollouts[run]) - Worth(rollouts_[run]));
      if (run + 1 == kHeatRuns && EstimateMean(added).mean < kLeastAddedYd) return false;
    }
    const Estimate estimate = EstimateMean(added);
    if (estimate.mean < std::max(kLeastAddedYd, estimate.margin / 3)) return false;
    best_ = changed;
    rollouts_ = std::move(rollouts);
    return true;
  }

  const learner::Knowledge& knowledge_;
  const rush::Rules& rules_;
  uint32_t seed_;
  RushPlay centre_;  // of the bounds
  RushPlay best_;
  std::vector<Rollout> rollouts_;  // of the best
  std::vector<std::string> repairs_;
  std::array<bool, rush::kPlayersASide> repaired_{};
};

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

Tuning Tune(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
            const TuneOptions& options) {
  Tuner tuner(filmed, knowledge, rules, options.seed);
  for (int round = 0; round < options.rounds; ++round) {
    tuner.Repair();
    tuner.AdaptNumbers();
  }
  Tuning tuning = tuner.Finish();
  tuning.play.variant = "tuned";
  for (RushPlayer& player : tuning.play.players) player.instruction = InstructionFor(player.goal);

  const uint32_t unseen = ~options.seed;
  std::vector<double> added;
  for (int run = 0; run < kTestRuns; ++run) {
    const double before = RollOut(filmed, knowledge, rules, run, unseen).gain;
    tuning.filmed_gain_yd += before / kTestRuns;
    added.push_back(RollOut(tuning.play, knowledge, rules, run, unseen).gain - before);
  }
  tuning.added_yd = EstimateMean(added);
  return tuning;
}

}  // namespace filmroom::sim_bridge
