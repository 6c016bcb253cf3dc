#include "sim_bridge/tuning/tuning.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/rollout/rollout.h"
#include "sim_bridge/tuning/repairs.h"

namespace filmroom::sim_bridge {
namespace {

// A change is compared with the best play so far, on the same defenses and the same seeds. One that
// does not help in the screening runs is dropped early.
constexpr int kScreeningRuns = kDefenses;
constexpr int kComparisonRuns = 3 * kDefenses;
constexpr int kTestRuns = 4 * kDefenses;
constexpr double kMinAddedYd = 0.1;

constexpr size_t kMaxRepairs = 2;

class Tuner {
 public:
  Tuner(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
        uint32_t seed)
      : knowledge_(knowledge), rules_(rules), seed_(seed), center_(filmed), best_(filmed) {
    for (int run = 0; run < kComparisonRuns; ++run) rollouts_.push_back(Run(best_, run));
  }

  void TryRepairs() {
    if (repairs_.size() == kMaxRepairs) return;
    const Repair* made = nullptr;
    // Each repair changes the same play, so a later one that wins replaces an earlier one.
    const std::vector<Repair> proposals = ProposeRepairs(best_, rollouts_);
    for (const Repair& repair : proposals) {
      if (!repaired_.at(repair.player) && Try(repair.play)) made = &repair;
    }
    if (made == nullptr) return;
    repairs_.push_back(made->description);
    repaired_.at(made->player) = true;
    // A count from a new cue is unrelated to the filmed count, so its bounds are centered on the
    // repair's value.
    std::vector<std::string>& center = center_.players[made->player].goal.arguments;
    if (made->count_index)
      center[*made->count_index] = best_.players[made->player].goal.arguments[*made->count_index];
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
  Rollout Run(const RushPlay& play, int run) const {
    return RollOut(play, knowledge_, rules_, run, seed_);
  }

  // Whether the player is the quarterback, is named in the quarterback's goal, or is a lead
  // blocker.
  bool HandlesBall(size_t player) const {
    const RushPlayer& self = best_.players[player];
    return self.goal.name == "pulled-and-led" || self.goal.name == "lead-blocked" ||
           std::ranges::any_of(best_.players, [&](const RushPlayer& other) {
             return other.starter.role == "QB" &&
                    std::ranges::count(other.goal.arguments, self.starter.role) > 0;
           });
  }

  // Raises the number for as long as that helps. If the first step does not help, it lowers the
  // number instead.
  void AdaptNumber(size_t player, size_t index) {
    const std::vector<std::string>& words = center_.players[player].goal.arguments;
    const std::optional<double> filmed = ParseNumber(words[index]);
    if (!filmed) return;
    const bool distance = FromName<Heading>(words[index - 1]).has_value();
    const double max_change = distance ? std::max(std::floor(*filmed / 3), 2.0) : 8;
    for (const double step : {1, -1}) {
      bool helped = false;
      for (;; helped = true) {
        RushPlay changed = best_;
        std::string& word = changed.players[player].goal.arguments[index];
        const double number = ParseNumber(word).value() + step * (distance ? 2 : 4);
        word = NumberText(number);
        if (number < 1 || std::abs(number - *filmed) > max_change || !Try(changed)) break;
      }
      if (helped) return;
    }
  }

  // Makes the change if it is clearly better.
  bool Try(const RushPlay& changed) {
    std::vector<Rollout> rollouts;
    std::vector<double> added;
    for (int run = 0; run < kComparisonRuns; ++run) {
      rollouts.push_back(Run(changed, run));
      if (rollouts[run].stalled && !rollouts_[run].stalled) return false;
      added.push_back(NetYards(rollouts[run]) - NetYards(rollouts_[run]));
      if (run + 1 == kScreeningRuns && EstimateMean(added).mean < kMinAddedYd) return false;
    }
    const Estimate estimate = EstimateMean(added);
    if (estimate.mean < std::max(kMinAddedYd, estimate.margin / 3)) return false;
    best_ = changed;
    rollouts_ = std::move(rollouts);
    return true;
  }

  const learner::Knowledge& knowledge_;
  const rush::Rules& rules_;
  uint32_t seed_;
  RushPlay center_;  // the play on which the numbers' bounds are centered
  RushPlay best_;
  std::vector<Rollout> rollouts_;  // the rollouts of best_
  std::vector<std::string> repairs_;
  std::array<bool, rush::kPlayersPerSide> repaired_{};
};

}  // namespace

Tuning Tune(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
            const TuneOptions& options) {
  Tuner tuner(filmed, knowledge, rules, options.seed);
  for (int round = 0; round < options.rounds; ++round) {
    tuner.TryRepairs();
    tuner.AdaptNumbers();
  }
  Tuning tuning = tuner.Finish();
  tuning.play.variant = "tuned";
  for (RushPlayer& player : tuning.play.players) player.instruction = InstructionFor(player.goal);

  const uint32_t unseen = ~options.seed;
  std::vector<Rollout> before;
  std::vector<Rollout> after;
  std::vector<double> added;
  for (int run = 0; run < kTestRuns; ++run) {
    before.push_back(RollOut(filmed, knowledge, rules, run, unseen));
    after.push_back(RollOut(tuning.play, knowledge, rules, run, unseen));
    added.push_back(after.back().gain - before.back().gain);
  }
  tuning.filmed = RecordOf(filmed.name, before);
  tuning.tuned = RecordOf(filmed.name, after);
  tuning.added_yd = EstimateMean(added);
  return tuning;
}

}  // namespace filmroom::sim_bridge
