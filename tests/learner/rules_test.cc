// Rule learning and its use by the engine, on choices that are not football's.

#include "learner/rules/conditional_logit.h"
#include "learner/rules/decision_list.h"
#include "learner/rules/induction.h"
#include "learner/skills/alternatives.h"
#include "learner/skills/notation.h"
#include "tests/support/fixtures.h"

namespace filmroom::learner {
namespace {

std::vector<Features> RandomRows(size_t rows, size_t features, std::mt19937& rng) {
  std::vector<Features> random(rows, Features(features));
  for (Features& row : random) {
    for (double& value : row) value = static_cast<double>(rng() % 10'000) / 1000;
  }
  return random;
}

std::vector<Example> Labeled(const std::vector<Features>& rows, const auto& is_positive) {
  std::vector<Example> examples;
  examples.reserve(rows.size());
  for (const Features& row : rows) examples.push_back({&row, is_positive(row)});
  return examples;
}

// Each takes the option with the highest weighted sum.
std::vector<Choice> ChoicesBy(const std::vector<double>& weights, int count, std::mt19937& rng) {
  std::vector<Choice> choices;
  for (int i = 0; i < count; ++i) {
    Choice& choice = choices.emplace_back(Choice{RandomRows(4, weights.size(), rng)});
    choice.taken = Rule{.weights = weights}.Choose(choice.options);
  }
  return choices;
}

std::vector<const Choice*> PointersTo(const std::vector<Choice>& choices) {
  std::vector<const Choice*> pointers;
  pointers.reserve(choices.size());
  for (const Choice& choice : choices) pointers.push_back(&choice);
  return pointers;
}

int CountPredicted(const std::vector<Rule>& rules, const std::vector<Choice>& choices) {
  return static_cast<int>(std::ranges::count_if(choices, [&](const Choice& choice) {
    return FirstFiring(rules, {&choice, 1}).right();
  }));
}

TEST(InduceRule, FindsTheSameRuleByCountingAsBySorting) {
  std::mt19937 rng(1);
  const std::vector<Features> rows = RandomRows(3000, 3, rng);
  // Values this large lie outside the grid on which many examples are counted.
  std::vector<Features> shifted = rows;
  for (Features& row : shifted) {
    for (double& value : row) value += 1024;
  }
  const auto is_positive = [](double from) {
    return [from](const Features& row) { return row[1] > from + 6.35 && row[2] < from + 4.1; };
  };
  const InducedRule counted = InduceRule(Labeled(rows, is_positive(0))).value_or(InducedRule());
  const InducedRule sorted =
      InduceRule(Labeled(shifted, is_positive(1024))).value_or(InducedRule());
  ASSERT_EQ(counted.rule.tests.size(), 2U);
  ASSERT_EQ(sorted.rule.tests.size(), 2U);
  for (size_t i = 0; i < 2; ++i)
    EXPECT_NEAR(counted.rule.tests[i].value + 1024, sorted.rule.tests[i].value, 1e-9);
  EXPECT_NEAR(counted.saved_bits, sorted.saved_bits, 1e-6);
}

TEST(InduceRules, FindsAPlantedConjunctionAmongManyFeatures) {
  std::mt19937 rng(1);
  const auto planted = [](const Features& row) { return row[7] > 4 && row[12] < 6; };
  const std::vector<Features> seen = RandomRows(120, 30, rng);
  const std::vector<Rule> rules = InduceRules(Labeled(seen, planted));
  ASSERT_EQ(rules.size(), 1);
  EXPECT_GE(
      std::ranges::count_if(RandomRows(200, 30, rng),
                            [&](const auto& row) { return rules[0].Covers(row) == planted(row); }),
      185);
}

TEST(InduceRules, FindsNextToNothingInRandomLabels) {
  std::mt19937 rng(2);
  size_t found = 0;
  for (int trial = 0; trial < 50; ++trial) {
    const std::vector<Features> rows = RandomRows(40, 30, rng);
    found += InduceRules(Labeled(rows, [&](const Features&) { return rng() % 2 == 0; })).size();
  }
  EXPECT_LE(found, 3);
}

TEST(InduceRule, PrefersTheFeatureWithTheWiderGapAndARoundThreshold) {
  std::vector<Features> rows(20, {0.02, 5.6});
  rows.resize(40, {0.08, 8.3});
  const auto induced = InduceRule(Labeled(rows, [](const Features& row) { return row[1] > 8; }));
  EXPECT_THAT(induced.value().rule.tests, ElementsAre(Threshold{1, true, 7}));
}

TEST(FitWeights, RecoversWhatAChooserWeighs) {
  std::mt19937 rng(3);
  const std::vector<Choice> choices = ChoicesBy({2, -1, 0}, 300, rng);
  const std::vector<double> weights = FitWeights(PointersTo(choices));
  EXPECT_NEAR(weights[1] / weights[0], -0.5, 0.1);
  EXPECT_NEAR(weights[2] / weights[0], 0, 0.1);
}

TEST(LearnWhich, RefinesAGeneralListOnlyWhereEnoughChoicesDifferFromIt) {
  std::mt19937 rng(4);
  const std::vector<Choice> everybodys = ChoicesBy({1, 0, 0}, 200, rng);
  const std::vector<Rule> general = LearnWhich(PointersTo(everybodys));
  EXPECT_GE(CountPredicted(general, ChoicesBy({1, 0, 0}, 100, rng)), 90);

  EXPECT_THAT(LearnWhich(PointersTo(ChoicesBy({1, 0, 0}, 40, rng)), general), IsEmpty());
  EXPECT_THAT(LearnWhich(PointersTo(ChoicesBy({0, 1, 0}, 2, rng)), general), IsEmpty());
  const std::vector<Rule> own = LearnWhich(PointersTo(ChoicesBy({0, 1, 0}, 60, rng)), general);
  EXPECT_GE(CountPredicted(own, ChoicesBy({0, 1, 0}, 100, rng)), 70);
}

TEST(LearnWhen, FindsWhatSetsAnActOff) {
  std::mt19937 rng(5);
  std::vector<std::vector<Choice>> episodes;
  for (int i = 0; i < 40; ++i) {
    std::vector<Choice>& steps = episodes.emplace_back();
    for (const Features& row : RandomRows(8 + rng() % 20, 3, rng)) steps.push_back({{row}});
    for (Choice& step : std::span(steps).last(i % 2 == 0 ? 4 : 0)) {
      step.options[0][2] += 11;
      step.taken = 0;
    }
  }
  const std::vector<Rule> rules = LearnWhen(std::vector<Steps>(episodes.begin(), episodes.end()));
  for (int i = 0; i < 40; ++i) {
    EXPECT_EQ(FirstFiring(rules, episodes[i]).step,
              i % 2 == 0 ? &episodes[i][episodes[i].size() - 4] : nullptr);
  }
}

constexpr std::string_view kMarket = R"(
((buys ?shopper ?fruit)
 :percepts ((fruit ?fruit for ?shopper price ?price))
 :tests ((< ?price 1))
 :prefer ((-1 ?price)))

((buys ?shopper ?fruit)
 :percepts ((fruit ?fruit for ?shopper price ?price size ?size))
 :prefer ((-1 ?price)
          (0.5 ?size)))

)";

Percept Fruit(const char* name, const char* shopper, double price, double size) {
  return {Symbol("fruit"),
          Symbol(name),
          {{Symbol("for"), Symbol(shopper)}, {Symbol("price"), price}, {Symbol("size"), size}}};
}

std::vector<std::string> Bought(const std::string& goal) {
  Knowledge market;
  AddKnowledge(kMarket, "market", market);
  const Literal pattern = LiteralOf(GoalFromText(goal));
  Episode episode(PlanInference({&pattern, 1}, market));
  episode.Observe(std::vector{Fruit("fig", "a", 2, 1), Fruit("melon", "a", 3, 9),
                              Fruit("melon", "b", 3, 9), Fruit("plum", "b", 0.5, 1)});
  std::vector<std::string> bought;
  for (const Belief* belief : episode.Matching(pattern)) bought.push_back(ToText(belief->literal));
  return bought;
}

TEST(Prefer, GivesEachChooserTheBestMatchOfTheFirstDefinitionThatHasOne) {
  EXPECT_THAT(Bought("(buys ?who ?what)"), UnorderedElementsAre("(buys a melon)", "(buys b plum)"));
  EXPECT_THAT(Bought("(buys a fig)"), IsEmpty());
}

TEST(Prefer, IsWrittenAsItIsReadAndRefusedIfItWeighsNothingKnown) {
  Knowledge market;
  AddKnowledge(kMarket, "market", market);
  EXPECT_EQ("\n" + ToText(market), kMarket);
  const auto refusal = [&](const char* text) {
    return Refusal([&] { AddKnowledge(text, "f", market); });
  };
  EXPECT_THAT(refusal("((a ?x) :percepts ((b ?x)) :prefer ((1 ?y)))"),
              HasSubstr("?y appears in no"));
  EXPECT_THAT(refusal("((a) :percepts ((b ?x)) :prefer ((1 ?x)))"),
              HasSubstr("an argument to choose"));
}

TEST(Alternatives, LetAnEarlierSkillTakeOverAfterTheSubgoalsThatTheyShare) {
  Knowledge trip;
  AddKnowledge(R"(
      ((at ?place) :percepts ((place ?place)))
      ((raining) :percepts ((sky rain)))
      ((outing) :percepts ((place home)))
      ((at ?place) :actions ((go ?place)))
      ((outing) :start ((raining)) :subgoals ((at gate) (at road) (at museum)))
      ((outing) :subgoals ((at gate) (at road) (at beach))))",
               "trip", trip);
  Alternatives alternatives({Symbol("outing")}, trip.skills);
  Episode episode(PlanFullInference(trip));
  const auto next = [&](const char* place, const char* sky) {
    episode.Observe(
        std::vector<Percept>{{Symbol("place"), Symbol(place)}, {Symbol("sky"), Symbol(sky)}});
    const std::vector<Literal> actions = alternatives.Decide(episode).value();
    return actions.empty() ? "done" : ToText(actions.front());
  };
  EXPECT_EQ(next("gate", "sun"), "(go road)");
  EXPECT_EQ(next("road", "sun"), "(go beach)");
  EXPECT_EQ(next("lane", "rain"), "(go museum)");
  EXPECT_EQ(next("lane", "sun"), "(go museum)");
  EXPECT_EQ(next("museum", "sun"), "done");
}

}  // namespace
}  // namespace filmroom::learner
