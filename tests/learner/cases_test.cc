#include <gtest/gtest.h>

#include <numbers>

#include "learner/cases/agent.h"
#include "learner/cases/annealing.h"
#include "learner/cases/grid_case_base.h"
#include "learner/cases/local_regression.h"
#include "tests/support/fixtures.h"

namespace filmroom::cases {
namespace {

// A character at `place` who moves by `move` in each step.
Demonstration Walk(const std::string& name, double priority, Vec2 place, Vec2 move,
                   int steps = 30) {
  Demonstration demonstration{name, priority};
  for (int i = 0; i < steps; ++i, place += move)
    demonstration.cases.push_back({{{place}}, {move, "step " + std::to_string(i)}});
  return demonstration;
}

TEST(GridCaseBase, MapsASolutionBackThroughEachOfTheEightSymmetries) {
  GridCaseBase cases({.cell_size = 2, .weights = {1}});
  cases.Add(Walk("only", 0, {5, 2}, {0.1, 0.2}));
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto turned = [&](Vec2 v) {
      if ((symmetry & 4) != 0) std::swap(v.x, v.y);
      return Vec2{(symmetry & 1) != 0 ? -v.x : v.x, (symmetry & 2) != 0 ? -v.y : v.y};
    };
    const Solution solution = cases.Solve({{turned({5, 2})}}).value();
    EXPECT_TRUE(solution.grid_matched);
    EXPECT_LT(Distance(solution.destination, turned({2.5, 5})), 1e-9) << symmetry;
    ASSERT_EQ(solution.steps.size(), 25U);
    EXPECT_EQ(solution.steps.back().action, "step 24");
  }
}

TEST(GridCaseBase, KeepsDownfieldAndFallsBackWhenNoCodeMatches) {
  GridCaseBase cases({.cell_size = 2, .weights = {1}, .all_symmetries = false});
  EXPECT_FALSE(cases.Solve({{{5, 2}}}));
  cases.Add(Walk("only", 0, {5, 2}, {0.1, 0.2}));
  EXPECT_TRUE(cases.Solve({{{-5, 2}}})->grid_matched);
  const Solution solution = cases.Solve({{{5, -2}}}).value();
  EXPECT_FALSE(solution.grid_matched);
  EXPECT_GT(solution.destination.y, 0);
}

TEST(GridCaseBase, SearchesDemonstrationsInOrderOfPriority) {
  GridCaseBase cases({.cell_size = 2, .weights = {1}});
  cases.Add(Walk("near", 1, {5, 5}, {0.1, 0}));
  cases.Add(Walk("successful", 2, {9, 9}, {0, 0.1}));
  cases.Add(Walk("elsewhere", 3, {0, 0}, {}));
  EXPECT_EQ(cases.Solve({{{5, 5}}})->demonstration, "successful");
  EXPECT_EQ(cases.SetPriority("near", 4), 1);
  EXPECT_EQ(cases.Solve({{{9, 9}}})->demonstration, "near");
}

TEST(GridCaseBase, SkipsAHigherPriorityDemonstrationThatIsNotCloseEnough) {
  GridCaseBase cases({.cell_size = 2, .weights = {1}, .close_enough = 1});
  cases.Add(Walk("near", 1, {5, 5}, {0.1, 0}));
  cases.Add(Walk("successful", 2, {9, 9}, {0, 0.1}));
  EXPECT_EQ(cases.Solve({{{5, 5}}})->demonstration, "near");
}

TEST(GridCaseBase, AveragesNeighborsForAsLongAsEachLasts) {
  GridCaseBase cases({.cell_size = 2, .weights = {1}, .all_symmetries = false, .neighbors = 2});
  cases.Add(Walk("long", 0, {5, 5}, {0.2, 0}));
  cases.Add(Walk("short", 0, {5, 5}, {0, 0.2}, 5));
  EXPECT_LT(Distance(cases.Solve({{{5, 5}}})->destination, {4.5, 0.5}), 1e-9);
}

// Each character moves by a tenth of his position. All were seen on one side of the query.
TEST(GridCaseBase, FollowsATrendBeyondItsNeighborsUnderEachSymmetry) {
  const auto error = [](double ridge, Vec2 query) {
    GridCaseBase cases({.cell_size = 2, .weights = {1}, .neighbors = 9, .ridge = ridge});
    for (const double x : {10, 11, 12}) {
      for (const double y : {-1.0, 0.0, 0.5}) cases.Add(Walk("", 0, {x, y}, {x / 10, y / 10}, 1));
    }
    return Distance(cases.Solve({{query}}).value().destination, query / 10);
  };
  for (const Vec2 query : {Vec2{15, 0.4}, {-15, 0.4}, {0.4, 15}, {0.4, -15}, {-0.4, 15}}) {
    EXPECT_LT(error(1e-6, query), 1e-4);
    EXPECT_GT(error(1e6, query), 0.3);
  }
}

TEST(EquivalentKernel, GivesTheWeightedMeanWhenTheSamplesShowNoSlope) {
  EXPECT_TRUE(EquivalentKernel({}, 1).empty());
  EXPECT_EQ(EquivalentKernel(std::vector<LocalSample>{{{7, -2}, 0.25}}, 1), std::vector{1.0});
  const std::vector<LocalSample> alike = {{{7, -2}, 3}, {{7, -2}, 1}};
  EXPECT_EQ(EquivalentKernel(alike, 1), (std::vector{0.75, 0.25}));
}

TEST(EquivalentKernel, TrustsASlopeMoreAsMoreSamplesShowIt) {
  // The quantity is the offset itself, so it is 0 at the query and its mean is 2.
  const auto fitted = [](int count) {
    std::vector<LocalSample> samples(count);
    for (int i = 0; i < count; ++i) samples[i].offset = {i % 2 == 0 ? 1.0 : 3.0};
    const std::vector<double> kernel = EquivalentKernel(samples, 2);
    double sum = 0;
    for (int i = 0; i < count; ++i) sum += kernel[i] * samples[i].offset.front();
    return sum;
  };
  EXPECT_NEAR(fitted(2), 1, 1e-9);
  EXPECT_NEAR(fitted(38), 0.1, 1e-9);
}

SensoryInput RandomInput(std::mt19937& rng) {
  SensoryInput input(rng() % 6);
  for (Object& object : input)
    object = {static_cast<int>(rng() % 2), Between(0, 20, rng), Between(-3, 3, rng)};
  return input;
}

TEST(SightCaseBase, AgreesWithBruteForceSearch) {
  std::mt19937 rng(1);
  for (const double penalty : {0.0, 0.4}) {
    SightCaseBase cases({.types = {{2, 5, 1}, {3, 8, 0.3}}, .unmatched_penalty = penalty});
    for (int i = 0; i < 3000; ++i) cases.Add({RandomInput(rng)});
    for (int i = 0; i < 40; ++i) {
      const SensoryInput input = RandomInput(rng);
      double best = 0;
      for (const SightCase& known : cases.cases())
        best = std::max(best, Similarity(input, known.input, cases.options()));
      EXPECT_NEAR(cases.Retrieve(input)->similarity, best, 1e-5);
    }
  }
}

TEST(SightCaseBase, MatchesByTypeInOrderOfDistanceAndMayPenalizeTheRest) {
  SightOptions options{.types = {{3}, {3}}};
  const SensoryInput input = {{0, 9, 1}, {0, 2, -1}};
  const SensoryInput more = {{0, 2, -1}, {1, 4, 0}, {0, 9, 1}, {0, 15, 0}};
  EXPECT_NEAR(Similarity(input, more, options), 1, 1e-6);
  EXPECT_EQ(Similarity(input, {{1, 2, -1}}, options), 0);
  EXPECT_EQ(Similarity({}, {}, options), 1);
  options.unmatched_penalty = 0.5;
  EXPECT_NEAR(Similarity(input, more, options), 0.75, 1e-6);
}

TEST(SightCaseBase, StoresAllUpToALimitOrOnlyTheUnsolved) {
  SightCaseBase all({.types = {{}}, .max_cases = 150});
  SightCaseBase unsolved({.types = {{}}, .storing = Storing::kUnsolved});
  for (int i = 0; i < 200; ++i) {
    const SightCase observed{{{0, 1, i % 2 == 0 ? -1.0 : 1.0}}, i % 2 == 0 ? "left" : "right"};
    all.Observe(observed);
    unsolved.Observe(observed);
  }
  EXPECT_EQ(all.size(), 150U);
  EXPECT_EQ(unsolved.size(), 2U);
}

TEST(SightCaseBase, GivesNoActionWhenNoCaseIsCloseEnough) {
  SightCaseBase cases({.types = {{}}, .min_similarity = 0.9});
  cases.Add({{{0, 1, 0}}, "ahead"});
  EXPECT_TRUE(cases.Retrieve({{0, 1, 0.2}}));
  EXPECT_FALSE(cases.Retrieve({{0, 1, std::numbers::pi}}));
}

TEST(Annealing, FindsTheTypeThatDecidesTheAction) {
  std::mt19937 rng(1);
  std::vector<SightCase> cases(200);
  for (SightCase& demonstrated : cases) {
    for (int type = 0; type < 3; ++type)
      demonstrated.input.push_back({type, 5, Between(-1, 1, rng)});
    demonstrated.action = demonstrated.input[1].direction < 0 ? "left" : "right";
  }
  const std::vector<ObjectType> types = AnnealTypeWeights({.types = {{}, {}, {}}}, cases).types;
  EXPECT_GT(types[1].weight, 5 * std::max(types[0].weight, types[2].weight));
}

TEST(F1Scorer, CountsARareActionAsMuchAsACommonOne) {
  F1Scorer scorer;
  for (int i = 0; i < 9; ++i) scorer.Add("common", "common");
  scorer.Add("rare", "common");
  EXPECT_NEAR(scorer.MacroF1(), 18.0 / 19 / 2, 1e-9);
}

TEST(Agent, LearnsOnlyWhileRecordingAndActsOnlyWhilePlaying) {
  const SightCase demonstrated{{{0, 1, 0}}, "ahead"};
  Agent agent({.types = {{}}});
  agent.Record();
  agent.Observe(demonstrated);
  EXPECT_FALSE(agent.Act(demonstrated.input));
  agent.Pause();
  agent.Observe(demonstrated);
  agent.Play();
  agent.Observe(demonstrated);
  EXPECT_EQ(agent.cases().size(), 1U);
  EXPECT_EQ(agent.Act(demonstrated.input), "ahead");
  agent.Stop();
  EXPECT_FALSE(agent.Act(demonstrated.input));

  Agent other({.types = {{}}});
  other.LearnFrom(agent);
  agent.Clear();
  EXPECT_EQ(agent.cases().size(), 0U);
  EXPECT_EQ(other.cases().size(), 1U);
}

}  // namespace
}  // namespace filmroom::cases
