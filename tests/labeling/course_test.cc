#include "labeling/intent/course.h"

#include "data/base/kinematics.h"
#include "data/model/percept.h"
#include "tests/support/fixtures.h"

namespace filmroom::labeling {
namespace {

// A player who runs the course exactly, for four seconds.
Actor Running(const Course& course) {
  Actor actor{.path = {{}}};
  Vec2 velocity;
  double covered_yd = 0;
  size_t leg = 0;
  for (int tick = 0; tick < 40; ++tick) {
    const Heading heading = tick < course.wait_ticks ? Heading::kStop : course.legs[leg].heading;
    if (tick >= kSnapTicks)
      velocity = NextVelocity(velocity, course.pace_yd_per_s * Along(heading));
    actor.path.push_back(actor.path.back() + kTickS * velocity);
    covered_yd = CoveredAfter(covered_yd, kTickS * velocity, heading);
    if (leg + 1 < course.legs.size() && Round(covered_yd) == course.legs[leg].yards) {
      ++leg;
      covered_yd = 0;
    }
  }
  return actor;
}

TEST(Course, IsRecoveredFromAPlayerWhoRunsIt) {
  std::mt19937 rng(4);
  for (int trial = 0; trial < 40; ++trial) {
    const Heading stem = Turned(Heading::kN, static_cast<int>(rng() % 8));
    const Heading turn = Turned(stem, std::array{-2, -1, 1, 2}.at(rng() % 4));
    const Course run = {
        trial % 4 == 0 ? 8 : 0, 6.0 + rng() % 4, {{stem, 3 + static_cast<int>(rng() % 6)}, {turn}}};
    const Course fitted = FitCourse(Running(run), 40);
    ASSERT_EQ(fitted.legs.size(), 2U) << trial;
    EXPECT_EQ(fitted.wait_ticks, run.wait_ticks);
    EXPECT_EQ(fitted.pace_yd_per_s, run.pace_yd_per_s);
    EXPECT_EQ(fitted.legs[0].heading, stem);
    EXPECT_EQ(fitted.legs[0].yards, run.legs[0].yards);
    EXPECT_EQ(fitted.legs[1].heading, turn);
  }
}

TEST(Course, OfAWobblyGoRouteIsOneLeg) {
  Actor actor = Running({0, 8, {{Heading::kN}}});
  for (int tick = 0; tick <= 40; ++tick) actor.path[tick].x += 0.2 * std::sin(tick / 3.0);
  EXPECT_EQ(FitCourse(actor, 40).legs.size(), 1U);
}

TEST(Kinematics, NeverOutrunsTheWantedSpeedAndCountsEveryYard) {
  std::mt19937 rng(5);
  Vec2 velocity;
  for (int trial = 0; trial < Trials(); ++trial) {
    const auto heading = static_cast<Heading>(trial / 20 % 9);
    velocity = NextVelocity(velocity, 9 * Along(heading), Between(0.25, 2, rng));
    EXPECT_LE(Norm(velocity), 9 + 1e-9);
    EXPECT_LE(CoveredAfter(3, Between(0, 5, rng) * velocity, heading), 4);
  }
}

}  // namespace
}  // namespace filmroom::labeling
