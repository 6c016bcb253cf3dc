#include "labeling/intent/course.h"

#include <array>
#include <limits>

#include "data/base/kinematics.h"
#include "data/model/percept.h"
#include "labeling/action/legs.h"

namespace filmroom::labeling {
namespace {

// A turn or a wait must lower the mean error by this much.
constexpr double kTurnPenaltyYd = 0.08;
// The likeliest paces come first, so that the search soon has a good course to beat.
constexpr std::array kPacesYdPerS = {7.0, 8.0, 6.0, 9.0, 5.0, 7.5, 6.5, 8.5, 5.5, 9.5, 4.0, 3.0};
constexpr std::array kWaitsTicks = {0, 4, 6, 8, 11, 14, 18, 22};
constexpr int kLookAheadTicks = 8;
constexpr int kMinLegTicks = 3;

// Branch and bound: runs each course a tick at a time, and drops it once it is worse than the best.
class CourseSearch {
 public:
  CourseSearch(const Actor& player, int end_tick, const CourseOptions& options)
      : player_(player), end_tick_(end_tick), options_(options) {}

  Course Best() {
    for (const int wait_ticks : kWaitsTicks) {
      if (wait_ticks > 0 && (options_.max_legs < 2 || wait_ticks + kLookAheadTicks > end_tick_))
        break;
      Runner runner{0, player_.At(0), MotionAtSnap(player_.velocity_at_snap)};
      if (wait_ticks > 0) runner.cost = kTurnPenaltyYd * end_tick_;
      while (runner.tick < wait_ticks) Step({}, runner);
      for (const double pace : kPacesYdPerS) {
        course_ = {wait_ticks, pace};
        TryLegs(runner);
      }
    }
    return best_;
  }

 private:
  struct Runner {
    int tick = 0;
    Vec2 position;
    Vec2 velocity;
    double cost = 0;
  };

  void Step(Vec2 wanted, Runner& runner) const {
    if (runner.tick >= kSnapTicks) runner.velocity = NextVelocity(runner.velocity, wanted);
    runner.position += kTickS * runner.velocity;
    runner.cost += Distance(runner.position, player_.At(++runner.tick));
  }

  // Tries the headings within a quarter turn of where the player goes next.
  void TryLegs(const Runner& runner) {
    const Heading last = course_.legs.empty() ? Heading::kStop : course_.legs.back().heading;
    const int ahead = std::min(runner.tick + kLookAheadTicks + kSnapTicks, end_tick_);
    const Heading filmed = HeadingBetween(player_, runner.tick, ahead, Heading::kN);
    for (const int eighths : {0, 1, -1, 2, -2}) {
      if (Turned(filmed, eighths) != last) TryLeg(Turned(filmed, eighths), runner);
    }
    if (options_.may_settle && last != Heading::kStop) TryLeg(Heading::kStop, runner);
  }

  void TryLeg(Heading heading, Runner runner) {
    course_.legs.push_back({heading});
    const bool may_turn =
        Count(course_.legs) + (course_.wait_ticks > 0 ? 1 : 0) < options_.max_legs;
    double covered_yd = 0;
    while (runner.tick < end_tick_ && runner.cost < min_cost_) {
      Step(course_.pace_yd_per_s * Along(heading), runner);
      covered_yd = CoveredAfter(covered_yd, kTickS * runner.velocity, heading);
      const bool new_yard = Round(covered_yd) > course_.legs.back().yards;
      course_.legs.back() = {heading, std::max(Round(covered_yd), course_.legs.back().yards),
                             runner.tick};
      if (may_turn && new_yard && runner.tick + kMinLegTicks <= end_tick_) {
        Runner turning = runner;
        turning.cost += kTurnPenaltyYd * end_tick_;
        TryLegs(turning);
      }
    }
    if (runner.cost < min_cost_) {
      min_cost_ = runner.cost;
      best_ = course_;
    }
    course_.legs.pop_back();
  }

  const Actor& player_;
  int end_tick_;
  CourseOptions options_;
  Course course_;
  Course best_{.legs = {{}}};
  double min_cost_ = std::numeric_limits<double>::infinity();
};

}  // namespace

Course FitCourse(const Actor& player, int end_tick, const CourseOptions& options) {
  return CourseSearch(player, end_tick, options).Best();
}

}  // namespace filmroom::labeling
