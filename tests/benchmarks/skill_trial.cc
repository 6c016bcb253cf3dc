// Measures the learner and Rush on a library of three or more games of tracking data.
//
//   skill_trial LIB WRITTEN_PLAYS [TUNE_EVERY]
//
// It tunes every TUNE_EVERY-th play, 4 by default, and exits 1 if a figure misses its target.

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <numeric>

#include "data/base/statistics.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/instructions.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/rollout/rollout.h"
#include "sim_bridge/tuning/tuning.h"

namespace filmroom {
namespace {

using sim_bridge::Estimate;
using sim_bridge::RushPlay;

std::string GameOf(const std::string& id) { return id.substr(0, id.find('-')); }

class Trial {
 public:
  // Learns the plays in order, and keeps the skills as they were before the last game.
  explicit Trial(const library::Library& library) {
    const std::vector<Play> listed = library.List().plays;
    const int given = Count(knowledge_.skills);
    int seen = 0;
    double goals = 0;
    double unexplained = 0;
    fmt::print("| Plays seen | Skills learned |\n| --- | --- |\n");
    for (const Play& facts : listed) {
      const Play play = library.Load(facts.id);
      const bool last_game = GameOf(play.id) == GameOf(listed.back().id);
      const std::optional<RushPlay> mapped = sim_bridge::MapToRush(play);
      if (mapped) plays_.push_back(*mapped);
      if (last_game) last_game_.push_back(mapped);
      goals += std::ranges::count(play.chart.players, Side::kOffense, &PlayerChart::side);
      unexplained += Count(sim_bridge::LearnFromPlay(play, knowledge_)) +
                     std::ranges::count_if(play.chart.players, [](const PlayerChart& player) {
                       return player.side == Side::kOffense && player.goal.name.empty();
                     });
      if (!last_game) frozen_ = knowledge_;
      ++seen;
      const bool ends_game = seen == Count(listed) || GameOf(listed[seen].id) != GameOf(play.id);
      if (ends_game || std::ranges::count(std::array{1, 3, 10, 30}, seen) > 0)
        fmt::print("| {} | {} |\n", seen, Count(knowledge_.skills) - given);
    }
    fmt::print("\n");
    Hold("goals_explained", 1 - unexplained / goals, 0.95, 1);
    Hold("last_game_adds",
         1.0 * (Count(knowledge_.skills) - given) / (Count(frozen_.skills) - given) - 1, 0, 0.15);
  }

  void RunFrozenSkills() {
    rush::Rules slow = rules_;
    for (const std::string_view role : rush::kRoles)
      slow.traits.find(role)->second.speed_yd_per_s *= 0.75;
    Hold("frozen_run", ShareThatRuns(frozen_, rules_, false), 0.9, 1);
    Hold("frozen_run_mirrored", ShareThatRuns(frozen_, rules_, true), 0.9, 1);
    Hold("frozen_run_slower", ShareThatRuns(frozen_, slow, false), 0.9, 1);
    Hold("unlearned_run", ShareThatRuns(pipeline::GivenKnowledge(resources_), rules_, false), 0, 0);
  }

  // A written play is run from the places of the filmed play whose name it has.
  void CompareWith(const std::vector<RushPlay>& written_plays) const {
    fmt::print("\n| Play | Learned, yd | Written, yd |\n| --- | --- | --- |\n");
    std::vector<double> all_learned;
    std::vector<double> all_written;
    for (const RushPlay& orders : written_plays) {
      const auto learned = std::ranges::find(plays_, orders.name, &RushPlay::name);
      if (learned == plays_.end())
        throw std::runtime_error("the library has no play " + orders.name);
      RushPlay written = sim_bridge::ByInstructions(*learned);
      for (sim_bridge::RushPlayer& player : written.players) {
        const auto order =
            std::ranges::find(orders.players, player.starter.role,
                              [](const sim_bridge::RushPlayer& p) { return p.starter.role; });
        if (order == orders.players.end())
          throw std::runtime_error(orders.name + " needs a " + player.starter.role);
        player.instruction = order->instruction;
        player.pace_yd_per_s = order->pace_yd_per_s;
      }
      const std::string first = Gain(*learned, all_learned);
      fmt::print("| {} | {} | {} |\n", orders.name, first, Gain(written, all_written));
    }
    fmt::print("| All | {} | {} |\n\n", Text(sim_bridge::EstimateMean(all_learned)),
               Text(sim_bridge::EstimateMean(all_written)));
  }

  void Tune(int every) {
    const int count = (Count(plays_) + every - 1) / every;
    std::vector<double> filmed(count);
    std::vector<double> added(count);
    tbb::parallel_for(0, count, [&](int i) {
      const sim_bridge::Tuning tuning = sim_bridge::Tune(plays_[i * every], knowledge_, rules_);
      filmed[i] = tuning.filmed.mean_yd;
      added[i] = tuning.added_yd.mean;
    });
    const double before = sim_bridge::EstimateMean(filmed).mean;
    const Estimate gain = sim_bridge::EstimateMean(added);
    fmt::print("tuned_plays {}\nfilmed_gain_yd {:.2f}\ntuning_adds_yd {}\n", count, before,
               Text(gain));
    Hold("tuning_adds", gain.mean / before, 0.25, 10);
  }

  bool all_held() const { return all_held_; }

 private:
  static std::string Text(const Estimate& estimate) {
    return fmt::format("{:.1f} ± {:.1f}", estimate.mean, estimate.margin);
  }

  void Hold(std::string_view name, double value, double least, double most) {
    const bool held = value >= least && value <= most;
    fmt::print("{} {:.3f}{}\n", name, value, held ? "" : "  (misses its target)");
    all_held_ &= held;
  }

  // Eight times against each defense.
  std::string Gain(const RushPlay& play, std::vector<double>& all) const {
    std::vector<double> gains(8 * sim_bridge::kDefenses);
    tbb::parallel_for(0, Count(gains), [&](int run) {
      gains[run] = RollOut(play, knowledge_, rules_, run, 1).gain;
    });
    all.insert(all.end(), gains.begin(), gains.end());
    return Text(sim_bridge::EstimateMean(gains));
  }

  // A play runs if nobody is ever without a skill, and in at least six of eight rollouts the pass
  // is thrown, or the runner gets the ball.
  double ShareThatRuns(const learner::Knowledge& knowledge, const rush::Rules& rules,
                       bool mirrored) const {
    std::atomic<int> running = 0;
    tbb::parallel_for(0, Count(last_game_), [&](int i) {
      if (!last_game_[i]) return;
      const RushPlay play = mirrored ? sim_bridge::Mirrored(*last_game_[i]) : *last_game_[i];
      const auto runner = std::ranges::find(
          play.players, rush::Verb::kRunWithBall,
          [](const sim_bridge::RushPlayer& p) { return p.instruction.then.verb; });
      int as_designed = 0;
      for (int run = 0; run < 8; ++run) {
        const Rollout rollout = RollOut(play, knowledge, rules, run, 1);
        if (rollout.stalled) return;
        const bool passed = rollout.throw_s || rollout.outcome == Outcome::kScramble;
        const bool is_pass = runner == play.players.end();
        as_designed += (is_pass ? passed : rollout.carrier == runner->filmed_player) ? 1 : 0;
      }
      running += as_designed >= 6 ? 1 : 0;
    });
    return 1.0 * running / Count(last_game_);
  }

  pipeline::Resources resources_;
  rush::Rules rules_ = pipeline::RushRules(resources_);
  learner::Knowledge knowledge_ = pipeline::GivenKnowledge(resources_);
  learner::Knowledge frozen_;
  std::vector<RushPlay> plays_;
  std::vector<std::optional<RushPlay>> last_game_;
  bool all_held_ = true;
};

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: skill_trial LIB WRITTEN_PLAYS [TUNE_EVERY]");
  filmroom::Trial trial(filmroom::library::Library::Open(argv[1]));
  trial.RunFrozenSkills();
  trial.CompareWith(filmroom::sim_bridge::ReadPlayFile(argv[2]));
  trial.Tune(argc > 3 ? std::max(std::stoi(argv[3]), 1) : 4);
  return trial.all_held() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
