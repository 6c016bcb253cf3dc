#include "sim_bridge/decisions/filmed_choices.h"

#include <algorithm>
#include <functional>

#include "data/base/statistics.h"

namespace filmroom::sim_bridge {
namespace {

class ChoiceFinder {
 public:
  explicit ChoiceFinder(const FilmedDown& down) : down_(down) {}

  std::vector<FilmedChoice> All() && {
    if (down_.is_run()) {
      AddHole();
      for (size_t i = 0; i < down_.players.size(); ++i) {
        if (down_.players[i].goal.name == "run-blocked") AddBlock(i);
      }
    } else {
      AddPass();
    }
    return std::move(choices_);
  }

 private:
  std::vector<Option> Options(Question question, size_t player, int tick) const {
    const Moment moment(down_.paths, tick);
    return OptionsOf(KindOfOptions(question), moment, moment.offense[player]);
  }

  std::vector<learner::Choice>& Add(Question question, size_t player) {
    choices_.push_back({question, down_.id, down_.players[player].player, down_.team});
    return choices_.back().steps;
  }

  // There is no choice unless he took one of several options.
  void AddWhich(Question question, size_t player, const std::vector<Option>& options,
                const std::string& taken) {
    const auto found = std::ranges::find(options, taken, &Option::name);
    if (found == options.end() || options.size() < 2) return;
    learner::Choice choice{.taken = found - options.begin()};
    for (const Option& option : options) choice.options.push_back(option.values);
    Add(question, player).push_back(std::move(choice));
  }

  void AddPass() {
    const size_t passer = down_.quarterback;
    const Exchange exchange = down_.exchange;
    const int last_tick = down_.release_tick - kThrowingTicks;
    const bool is_seen = last_tick < Count(down_.ball);
    if (is_seen && (exchange == Exchange::kThrow || exchange == Exchange::kThrowAway))
      AddWhich(Question::kRead, passer, Options(Question::kRead, passer, last_tick),
               down_.players[down_.ball_player].role);
    std::vector<learner::Choice> steps;
    for (int tick = kFirstStepTick; tick <= last_tick && tick < Count(down_.ball); ++tick)
      steps.push_back({{Options(Question::kRelease, passer, tick).front().values}});
    for (const auto& [question, act] : {std::pair(Question::kRelease, Exchange::kThrow),
                                        std::pair(Question::kScramble, Exchange::kScramble),
                                        std::pair(Question::kThrowAway, Exchange::kThrowAway)}) {
      std::vector<learner::Choice>& added = Add(question, passer) = steps;
      if (exchange != act || !is_seen) continue;
      for (int i = std::max(Count(added) - kActingSteps, 0); i < Count(added); ++i)
        added[i].taken = 0;
    }
  }

  // A runner is seen as he takes the ball, and his hole is where he reaches the line.
  void AddHole() {
    constexpr double kAtLineYd = -2;
    if (down_.exchange != Exchange::kGive || down_.release_tick >= Count(down_.ball)) return;
    const size_t runner = down_.ball_player;
    const RolePath& path = down_.paths.offense[runner];
    const Vec2 crossing = path.At(CrossingTick(path, down_.release_tick));
    if (crossing.y < kAtLineYd || path.At(down_.release_tick).y > kAtLineYd) return;
    const std::vector<Option> holes = Options(Question::kHole, runner, down_.release_tick);
    AddWhich(Question::kHole, runner, holes, holes[HoleAt(crossing.x)].name);
  }

  // A blocker's man is the defender who stays nearest to him while the runner comes by.
  void AddBlock(size_t blocker) {
    constexpr int kFromTick = 14;
    constexpr int kToTick = 22;
    constexpr double kEngagedYd = 1.8;
    const auto mean_gap = [&](const RolePath& defender) {
      double sum = 0;
      for (int tick = kFromTick; tick < kToTick; ++tick)
        sum += Distance(defender.At(tick), down_.paths.offense[blocker].At(tick));
      return sum / (kToTick - kFromTick);
    };
    const RolePath& man = *std::ranges::min_element(down_.paths.defense, {}, mean_gap);
    if (mean_gap(man) < kEngagedYd)
      AddWhich(Question::kBlock, blocker, Options(Question::kBlock, blocker, kBlockTick), man.role);
  }

  const FilmedDown& down_;
  std::vector<FilmedChoice> choices_;
};

}  // namespace

OptionKind KindOfOptions(Question question) {
  using enum OptionKind;
  return std::array{kTarget, kPocket, kPocket, kPocket, kHole, kBlock}.at(
      static_cast<size_t>(question));
}

std::vector<FilmedChoice> ChoicesIn(const FilmedDown& down) { return ChoiceFinder(down).All(); }

}  // namespace filmroom::sim_bridge
