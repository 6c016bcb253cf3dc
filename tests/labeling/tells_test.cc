#include "labeling/scouting/association_rules.h"

#include <gmock/gmock.h>

#include <random>

#include "labeling/scouting/fisher_exact.h"
#include "labeling/scouting/gains.h"
#include "labeling/scouting/pre_snap_columns.h"
#include "labeling/scouting/shrinkage.h"
#include "labeling/scouting/traits.h"

namespace filmroom::labeling {
namespace {

constexpr AssociationOptions kOnlySureRules = {.max_expected_by_chance = 0.05};

Variable RandomVariable(const std::string& name, int values, size_t samples, std::mt19937& rng) {
  Variable variable{name, name, std::vector<std::string>(samples)};
  for (std::string& value : variable.values) value = std::to_string(rng() % values);
  return variable;
}

std::vector<Variable> RandomCues(size_t samples, std::mt19937& rng) {
  std::vector<Variable> cues;
  for (const int values : {2, 2, 3, 4, 5, 8})
    cues.push_back(RandomVariable("cue " + std::to_string(cues.size()), values, samples, rng));
  return cues;
}

TEST(FisherExact, GivesTheChanceOfTheLadyTastingTea) {
  EXPECT_NEAR(FisherP({.hits = 4, .matches = 4, .outcomes = 4, .samples = 8}), 1.0 / 70, 1e-12);
  EXPECT_NEAR(FisherP({.hits = 3, .matches = 4, .outcomes = 4, .samples = 8}), 17.0 / 70, 1e-12);
  EXPECT_NEAR(FisherP({.hits = 0, .matches = 500, .outcomes = 500, .samples = 1000}), 1, 1e-6);
}

TEST(FisherExact, ChargesNothingForTestsThatCannotBeSignificant) {
  ChanceFindings chance;
  chance.Add({.hits = 5, .matches = 5, .outcomes = 5, .samples = 10});
  for (int i = 0; i < 100; ++i) chance.Add({.hits = 3, .matches = 3, .outcomes = 5, .samples = 10});
  EXPECT_LT(chance.ExpectedAt({1.0 / 252}).front(), 0.01);
}

TEST(AssociationRules, FindsAPlantedCueOnceHoweverManyWaysItIsSaid) {
  std::mt19937 rng(1);
  std::vector<Variable> cues = RandomCues(120, rng);
  cues.push_back({"copy", "copy", cues[2].values});
  Variable target = RandomVariable("target", 2, 120, rng);
  for (size_t i = 0; i < 120; ++i) {
    if (cues[2].values[i] == "1") target.values[i] = "0";
  }
  const std::vector<AssociationRule> rules =
      FindAssociationRules(cues, {&target, 1}, {}, kOnlySureRules);
  ASSERT_EQ(rules.size(), 1U);
  ASSERT_EQ(rules[0].cues.size(), 1U);
  EXPECT_EQ(rules[0].cues[0].variable, 2U);
  EXPECT_EQ(rules[0].cues[0].value, "1");
  EXPECT_EQ(rules[0].outcome.value, "0");
  EXPECT_TRUE(rules[0].misses.empty());
}

TEST(AssociationRules, FindsTwoCuesThatTellNothingAlone) {
  std::mt19937 rng(2);
  const std::vector<Variable> cues = RandomCues(120, rng);
  Variable target = RandomVariable("target", 2, 120, rng);
  for (size_t i = 0; i < 120; ++i)
    target.values[i] = cues[0].values[i] == cues[1].values[i] ? "run" : "pass";
  const std::vector<AssociationRule> rules =
      FindAssociationRules(cues, {&target, 1}, {}, kOnlySureRules);
  ASSERT_FALSE(rules.empty());
  for (const AssociationRule& rule : rules) {
    ASSERT_EQ(rule.cues.size(), 2U);
    EXPECT_EQ(rule.cues[1].variable, 1U);
  }
}

TEST(AssociationRules, SeldomFindsAnyInNoise) {
  int searches_with_rules = 0;
  for (int seed = 0; seed < 300; ++seed) {
    std::mt19937 rng(seed);
    const std::vector<Variable> targets = {RandomVariable("type", 2, 80, rng),
                                           RandomVariable("call", 4, 80, rng)};
    searches_with_rules +=
        FindAssociationRules(RandomCues(80, rng), targets, {}, kOnlySureRules).empty() ? 0 : 1;
  }
  EXPECT_LE(searches_with_rules, 20);
}

TEST(AssociationRules, DoesNotTakeAColumnThatOnlyOneGameHasForATell) {
  Variable cue{"cue", "cue", std::vector<std::string>(80)};
  Variable target{"target", "target", std::vector<std::string>(80, "run")};
  for (size_t i = 0; i < 40; ++i) {
    cue.values[i] = i % 2 == 0 ? "a" : "b";
    target.values[i] = "pass";
  }
  EXPECT_TRUE(FindAssociationRules({&cue, 1}, {&target, 1}).empty());
}

TEST(AssociationRules, DropsARuleThatOnlyTellsTwoGamesApart) {
  Variable cue{"cue", "cue", std::vector<std::string>(40, "L")};
  Variable target{"target", "target", std::vector<std::string>(40, "cover 4")};
  std::vector<size_t> games(40, 0);
  cue.values.resize(80, "LT");
  target.values.resize(80, "cover 2");
  games.resize(80, 1);
  EXPECT_FALSE(FindAssociationRules({&cue, 1}, {&target, 1}).empty());
  EXPECT_TRUE(FindAssociationRules({&cue, 1}, {&target, 1}, games).empty());
}

TEST(PreSnapColumns, GoByTheirNamesAndOtherwiseByTheirCells) {
  std::mt19937 rng(3);
  const Variable type = RandomVariable("type", 2, 100, rng);
  const std::vector<std::string> unrelated = RandomVariable("", 3, 100, rng).values;
  std::vector<std::string> on_runs_only = unrelated;
  for (size_t i = 0; i < 100; ++i) {
    if (type.values[i] == "0") on_runs_only[i].clear();
  }
  const auto is_known = [&](const std::string& name, const std::vector<std::string>& cells) {
    return IsKnownBeforeSnap({name, name, cells}, {&type, 1});
  };
  EXPECT_TRUE(is_known("RB DEPTH", type.values));
  EXPECT_FALSE(is_known("RUN TAG", unrelated));
  EXPECT_TRUE(is_known("WIND", unrelated));
  EXPECT_FALSE(is_known("CATEGORY", type.values));
  EXPECT_FALSE(is_known("EXTRA", on_runs_only));
}

TEST(Traits, CountMirrorImagesTogether) {
  EXPECT_EQ(WithoutSide("gun trips right, 1x3"), "gun trips, 3x1");
  EXPECT_EQ(WithoutSide("gun trips left, 3x1"), "gun trips, 3x1");
  EXPECT_EQ(WithoutSide("Bright Lt Over"), "Bright Over");
  EXPECT_EQ(WithoutSide("RT"), "RT");
  EXPECT_EQ(FormationFamilyTrait().by_staff({.tags = {.staff_formation = "RT WOLF OFF"}}), "WOLF");
}

TEST(Gains, NeedMoreOfTheDistanceOnLaterDowns) {
  const auto succeeds = [](const char* field, int down, double gain) {
    Play play{.tags = {.down = down, .distance = 10}};
    play.field = field;
    play.chart.gain = gain;
    return IsSuccess(play) == true;
  };
  EXPECT_TRUE(succeeds("nfhs", 1, 4));
  EXPECT_FALSE(succeeds("nfhs", 2, 5));
  EXPECT_TRUE(succeeds("nfhs", 2, 6));
  EXPECT_FALSE(succeeds("nfhs", 3, 9));
  EXPECT_FALSE(succeeds("cfl", 1, 4));
  EXPECT_FALSE(succeeds("cfl", 2, 9));
}

TEST(Shrinkage, RanksSteadyGainsAboveOneLongOne) {
  const GainEstimate once = EstimateGain(4, std::vector{25.0});
  const GainEstimate steady = EstimateGain(4, std::vector(20, 8.0));
  EXPECT_GT(steady.mean_yd, once.mean_yd);
  EXPECT_LT(steady.margin_yd, once.margin_yd);
}

}  // namespace
}  // namespace filmroom::labeling
