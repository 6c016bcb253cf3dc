#include <algorithm>
#include <numeric>
#include <set>

#include "data/base/assignment.h"
#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/model/activity.h"
#include "data/model/chart.h"
#include "data/model/track.h"
#include "tests/support/fixtures.h"

namespace filmroom {
namespace {

double Total(const std::vector<std::vector<double>>& cost, const std::vector<int>& choice,
             double unassigned) {
  double total = 0;
  for (size_t row = 0; row < cost.size(); ++row) {
    total += choice[row] < 0 ? unassigned : cost[row][choice[row]];
  }
  return total;
}

TEST(Assign, IsAsCheapAsExhaustiveSearch) {
  std::mt19937 rng(1);
  for (int trial = 0; trial < 100; ++trial) {
    const size_t rows = 1 + rng() % 4;
    const size_t columns = rng() % 4;
    std::vector cost(rows, std::vector<double>(columns));
    for (auto& row : cost) std::ranges::generate(row, [&] { return Between(-3, 9, rng); });
    std::vector<int> options(rows + columns);
    std::iota(options.begin(), options.end(), -static_cast<int>(rows));
    double least = 1e9;
    do {
      least = std::min(least, Total(cost, options, 5));
    } while (std::ranges::next_permutation(options).found);
    EXPECT_NEAR(Total(cost, Assign(cost, 5), 5), least, 1e-9);
  }
}

TEST(Scrimmage, PutsTheOffensesRightTowardTheCameraWhenItGoesRight) {
  const Scrimmage going_right{{40, 20}, Direction::kRight};
  const Scrimmage going_left{{40, 20}, Direction::kLeft};
  EXPECT_EQ(going_right.OffenseFromField({45, 17}), (Vec2{3, 5}));
  EXPECT_EQ(going_left.OffenseFromField({45, 17}), (Vec2{-3, -5}));
  EXPECT_EQ(going_left.FieldFromOffense({-3, -5}), (Vec2{45, 17}));
}

TEST(Heading, IsWithinASixteenthOfATurnOfAnyDisplacement) {
  std::mt19937 rng(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 moved = {Between(-9, 9, rng), Between(-9, 9, rng)};
    EXPECT_GE(Dot(Along(HeadingOf(moved)), Normalized(moved)), 0.9238);
  }
  EXPECT_EQ(HeadingOf({1, 0}), Heading::kE);
  EXPECT_EQ(HeadingOf({}), Heading::kStop);
}

TEST(Track, InterpolatesBetweenSamplesAndHoldsItsEnds) {
  const Track track{"a", 0, {{1, {0, 0}}, {2, {4, 2}, false}}};
  EXPECT_EQ(track.At(1.5), (Vec2{2, 1}));
  EXPECT_EQ(track.At(9), (Vec2{4, 2}));
  EXPECT_FALSE(track.Covers(0.5));
  EXPECT_TRUE(track.ObservedAt(1));
  EXPECT_FALSE(track.ObservedAt(2));
}

TEST(FileName, IsSafeAndDistinctForAnyId) {
  std::set<std::string> names;
  const std::vector<std::string> ids = {
      "a", "A", "../a", "-a", "_41", ".", "a/b", std::string(300, 'X'), std::string(301, 'X')};
  for (const std::string& id : ids) {
    const std::string name = FileNameFor(id);
    EXPECT_THAT(name, testing::MatchesRegex("[a-z0-9_][-A-Fa-z0-9_]{0,240}"));
    names.insert(name);
  }
  EXPECT_EQ(names.size(), ids.size());
}

TEST(Text, KeepsUtf8AndConvertsLatin1) {
  EXPECT_EQ(AsUtf8("Montréal"), "Montréal");
  EXPECT_EQ(AsUtf8("Montr\xE9\x61l"), "Montréal");
}

TEST(Digest, MatchesThePublishedValue) { EXPECT_EQ(Digest("a"), "af63dc4c8601ec8c"); }

TEST(Gaussian2d, KeepsItsCovarianceThroughItsPrincipalAxes) {
  std::mt19937 rng(6);
  for (int trial = 0; trial < Trials(); ++trial) {
    const Gaussian2d gaussian = {{},
                                 Normalized({Between(-1, 1, rng), Between(-1, 1, rng)}),
                                 Between(0.1, 3, rng),
                                 Between(0.1, 3, rng)};
    const Vec2 point = {Between(-4, 4, rng), Between(-4, 4, rng)};
    const double distance = gaussian.SquaredMahalanobis(point);
    EXPECT_NEAR(gaussian.Covariance().SquaredMahalanobis(point), distance, 1e-6);
    EXPECT_NEAR(Gaussian2d::Of({}, gaussian.Covariance()).SquaredMahalanobis(point), distance,
                1e-6);
  }
}

}  // namespace
}  // namespace filmroom
