#include <gtest/gtest.h>

#include <numbers>

#include "learner/cases/agent.h"
#include "learner/cases/annealing.h"
#include "learner/cases/grid_cases.h"
#include "tests/support/fixtures.h"

namespace filmroom::cases {
namespace {

// A character at `place` who moves by `move` in each step.
Demonstration Walk(const std::string& name, double priority, Vec2 place, Vec2 move,
                   int steps = 30) {
  Demonstration demonstration{name, priority};
  for (int i = 0; i < steps; ++i, place += move)
    demonstration.moments.push_back({{{place}}, {move, "step " + std::to_string(i)}});
  return demonstration;
}

TEST(GridCases, MapsASolutionBackThroughEachOfTheEightSymmetries) {
  GridCases cases({.cell_size = 2, .weights = {1}});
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

TEST(GridCases, KeepsDownfieldAndFallsBackWhenNoCodeMatches) {
  GridCases cases({.cell_size = 2, .weights = {1}, .all_symmetries = false});
  EXPECT_FALSE(cases.Solve({{{5, 2}}}));
  cases.Add(Walk("only", 0, {5, 2}, {0.1, 0.2}));
  EXPECT_TRUE(cases.Solve({{{-5, 2}}})->grid_matched);
  const Solution solution = cases.Solve({{{5, -2}}}).value();
  EXPECT_FALSE(solution.grid_matched);
  EXPECT_GT(solution.destination.y, 0);
}

TEST(GridCases, SearchesCaseBasesInOrderOfPriority) {
  GridCases cases({.cell_size = 2, .weights = {1}});
  cases.Add(Walk("near", 1, {5, 5}, {0.1, 0}));
  cases.Add(Walk("successful", 2, {9, 9}, {0, 0.1}));
  cases.Add(Walk("elsewhere", 3, {0, 0}, {}));
  EXPECT_EQ(cases.Solve({{{5, 5}}})->demonstration, "successful");
  EXPECT_EQ(cases.SetPriority("near", 4), 1);
  EXPECT_EQ(cases.Solve({{{9, 9}}})->demonstration, "near");
}

TEST(GridCases, PassesOverAPriorCaseBaseThatIsNotCloseEnough) {
  GridCases cases({.cell_size = 2, .weights = {1}, .close_enough = 1});
  cases.Add(Walk("near", 1, {5, 5}, {0.1, 0}));
  cases.Add(Walk("successful", 2, {9, 9}, {0, 0.1}));
  EXPECT_EQ(cases.Solve({{{5, 5}}})->demonstration, "near");
}

TEST(GridCases, AveragesNeighboursForAsLongAsEachLasts) {
  GridCases cases({.cell_size = 2, .weights = {1}, .all_symmetries = false, .neighbours = 2});
  cases.Add(Walk("long", 0, {5, 5}, {0.2, 0}));
  cases.Add(Walk("short", 0, {5, 5}, {0, 0.2}, 5));
  EXPECT_LT(Distance(cases.Solve({{{5, 5}}})->destination, {4.5, 0.5}), 1e-9);
}

Sight RandomSight(std::mt19937& dice) {
  Sight sight(dice() % 6);
  for (Object& object : sight)
    object = {static_cast<int>(dice() % 2), Between(0, 20, dice), Between(-3, 3, dice)};
  return sight;
}

TEST(SightCases, RetrievesWhatComparingWithEveryCaseWould) {
  std::mt19937 dice(1);
  for (const double penalty : {0.0, 0.4}) {
    SightCases cases({.types = {{2, 5, 1}, {3, 8, 0.3}}, .unmatched_penalty = penalty});
    for (int i = 0; i < 3000; ++i) cases.Add({RandomSight(dice)});
    for (int i = 0; i < 40; ++i) {
      const Sight sight = RandomSight(dice);
      double best = 0;
      for (const Case& known : cases.cases())
        best = std::max(best, Similarity(sight, known.sight, cases.options()));
      EXPECT_NEAR(cases.Retrieve(sight)->similarity, best, 1e-5);
    }
  }
}

TEST(SightCases, MatchesByTypeInOrderOfDistanceAndMayPenaliseTheRest) {
  SightOptions options{.types = {{3}, {3}}};
  const Sight sight = {{0, 9, 1}, {0, 2, -1}};
  const Sight more = {{0, 2, -1}, {1, 4, 0}, {0, 9, 1}, {0, 15, 0}};
  EXPECT_NEAR(Similarity(sight, more, options), 1, 1e-6);
  EXPECT_EQ(Similarity(sight, {{1, 2, -1}}, options), 0);
  EXPECT_EQ(Similarity({}, {}, options), 1);
  options.unmatched_penalty = 0.5;
  EXPECT_NEAR(Similarity(sight, more, options), 0.75, 1e-6);
}

TEST(SightCases, StoresAllUpToALimitOrOnlyTheUnsolved) {
  SightCases all({.types = {{}}, .most_cases = 150});
  SightCases unsolved({.types = {{}}, .storing = Storing::kUnsolved});
  for (int i = 0; i < 200; ++i) {
    const Case observed{{{0, 1, i % 2 == 0 ? -1.0 : 1.0}}, i % 2 == 0 ? "left" : "right"};
    all.Observe(observed);
    unsolved.Observe(observed);
  }
  EXPECT_EQ(all.size(), 150U);
  EXPECT_EQ(unsolved.size(), 2U);
}

TEST(SightCases, GivesNoActionWhenNoCaseIsCloseEnough) {
  SightCases cases({.types = {{}}, .least_similarity = 0.9});
  cases.Add({{{0, 1, 0}}, "ahead"});
  EXPECT_TRUE(cases.Retrieve({{0, 1, 0.2}}));
  EXPECT_FALSE(cases.Retrieve({{0, 1, std::numbers::pi}}));
}

TEST(Annealing, FindsTheTypeThatDecidesTheAction) {
  std::mt19937 dice(1);
  std::vector<Case> cases(200);
  for (Case& shown : cases) {
    for (int type = 0; type < 3; ++type) shown.sight.push_back({type, 5, Between(-1, 1, dice)});
    shown.action = shown.sight[1].direction < 0 ? "left" : "right";
  }
  const std::vector<ObjectType> types = Annealed({.types = {{}, {}, {}}}, cases).types;
  EXPECT_GT(types[1].weight, 5 * std::max(types[0].weight, types[2].weight));
}

TEST(Agreement, CountsARareActionAsMuchAsACommonOne) {
  Agreement agreement;
  for (int i = 0; i < 9; ++i) agreement.Add("common", "common");
  agreement.Add("rare", "common");
  EXPECT_NEAR(agreement.MacroF1(), 18.0 / 19 / 2, 1e-9);
}

TEST(Agent, LearnsOnlyWhileRecordingAndActsOnlyWhilePlaying) {
  const Case shown{{{0, 1, 0}}, "ahead"};
  Agent agent({.types = {{}}});
  agent.Record();
  agent.Observe(shown);
  EXPECT_FALSE(agent.Act(shown.sight));
  agent.Pause();
  agent.Observe(shown);
  agent.Play();
  agent.Observe(shown);
  EXPECT_EQ(agent.cases().size(), 1U);
  EXPECT_EQ(agent.Act(shown.sight), "ahead");
  agent.Stop();
  EXPECT_FALSE(agent.Act(shown.sight));

  Agent other({.types = {{}}});
  other.LearnFrom(agent);
  agent.Clear();
  EXPECT_EQ(agent.cases().size(), 0U);
  EXPECT_EQ(other.cases().size(), 1U);
}

}  // namespace
}  // namespace filmroom::cases
