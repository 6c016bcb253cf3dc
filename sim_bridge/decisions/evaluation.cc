#include "sim_bridge/decisions/evaluation.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "data/base/statistics.h"
#include "learner/rules/decision_list.h"
#include "sim_bridge/decisions/general_rules.h"

namespace filmroom::sim_bridge {
namespace {

// A release is named rightly if it is within half a second.
constexpr int kReleaseToleranceTicks = 5;

bool HasAct(const FilmedChoice& choice) {
  return !choice.steps.empty() && choice.steps.back().taken.has_value();
}

int ReleaseTick(const FilmedChoice& choice) {
  return kFirstStepTick + Count(choice.steps) - 1 + kThrowingTicks;
}

// Takes the option with the most of one measure, or with a negative sign the least.
learner::Rule ByMeasure(Question question, std::string_view attribute, double sign) {
  learner::Rule rule{.weights = std::vector<double>(MeasuresOf(KindOfOptions(question)).size())};
  rule.weights[IndexOfMeasure(KindOfOptions(question), attribute)] = sign;
  return rule;
}

// The share of a right answer that a rule earns. Options that tie for the best share it.
double Credit(const learner::Rule& rule, const learner::Choice& choice) {
  const auto value = [&](const learner::Features& option) {
    return std::inner_product(rule.weights.begin(), rule.weights.end(), option.begin(), 0.0);
  };
  const double best = value(choice.options[rule.Choose(choice.options).value()]);
  if (value(choice.options[choice.taken.value()]) < best) return 0;
  return 1.0 / static_cast<double>(std::ranges::count(choice.options, best, value));
}

class Scorer {
 public:
  Scorer(std::span<const FilmedChoice> train, std::span<const FilmedChoice> test)
      : train_(train), test_(test) {}

  void Add(const std::string& name, Question question,
           const std::function<double(const FilmedChoice&)>& credit) {
    ChoiceScore& score = scores_.emplace_back(ChoiceScore{name});
    for (const FilmedChoice& choice : test_) {
      if (choice.question != question || !HasAct(choice)) continue;
      score.right += credit(choice);
      ++score.tried;
    }
  }

  // Where film has taught nothing, the first baseline is used, as it is by the skills.
  void AddWhich(const std::string& name, Question question,
                const std::vector<std::pair<std::string, learner::Rule>>& baselines) {
    const GeneralRules learned = LearnRules(question, train_);
    Add(name, question, [&](const FilmedChoice& choice) {
      const learner::Firing firing = FirstFiring(learned.Of(choice.team), choice.steps);
      if (firing.step == nullptr) return Credit(baselines.front().second, choice.steps.front());
      return firing.right() ? 1.0 : 0.0;
    });
    for (const auto& baseline : baselines) {
      Add(name + "_" + baseline.first, question, [&](const FilmedChoice& choice) {
        return Credit(baseline.second, choice.steps.front());
      });
    }
  }

  void AddRelease() {
    std::vector<double> ticks;
    for (const FilmedChoice& choice : train_) {
      if (choice.question == Question::kRelease && HasAct(choice))
        ticks.push_back(ReleaseTick(choice));
    }
    const int usual_tick = Round(Median(ticks));
    const GeneralRules learned = LearnRules(Question::kRelease, train_);
    const auto credit = [](const FilmedChoice& choice, int tick) {
      return std::abs(tick - ReleaseTick(choice)) <= kReleaseToleranceTicks ? 1.0 : 0.0;
    };
    Add("release", Question::kRelease, [&](const FilmedChoice& choice) {
      const learner::Firing firing = FirstFiring(learned.Of(choice.team), choice.steps);
      if (firing.step == nullptr) return credit(choice, usual_tick);
      const int tick = kFirstStepTick + static_cast<int>(firing.step - choice.steps.data());
      return credit(choice, std::min(tick + kThrowingTicks + kActingSteps / 2, usual_tick));
    });
    Add("release_usual_time", Question::kRelease,
        [&](const FilmedChoice& choice) { return credit(choice, usual_tick); });
  }

  std::vector<ChoiceScore> scores() && { return std::move(scores_); }

 private:
  std::span<const FilmedChoice> train_;
  std::span<const FilmedChoice> test_;
  std::vector<ChoiceScore> scores_;
};

}  // namespace

std::vector<ChoiceScore> ScoreChoices(std::span<const FilmedChoice> train,
                                      std::span<const FilmedChoice> test) {
  using enum Question;
  Scorer scorer(train, test);
  scorer.AddWhich("target", kRead, {{"most_open", ByMeasure(kRead, "window", 1)}, {"chance", {}}});
  scorer.AddWhich("hole", kHole,
                  {{"straight_ahead", ByMeasure(kHole, "off-course", -1)},
                   {"most_room", ByMeasure(kHole, "room", 1)}});
  scorer.AddWhich("block", kBlock, {{"nearest", ByMeasure(kBlock, "distance", -1)}});
  scorer.AddRelease();
  return std::move(scorer).scores();
}

}  // namespace filmroom::sim_bridge
