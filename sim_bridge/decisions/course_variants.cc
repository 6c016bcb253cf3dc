#include <algorithm>
#include <map>

#include "sim_bridge/decisions/goal_course.h"
#include "sim_bridge/decisions/variants.h"

namespace filmroom::sim_bridge {
namespace {

// The downs in which a player ended on one heading, and his usual course in them.
struct Branch {
  Downs downs;
  GoalCourse course;

  Heading heading() const { return course.legs.back().heading; }
};

// A receiver who settles may be labeled as stopping, or as coming back.
bool AreNeighbors(Heading one, Heading other) {
  if (one == Heading::kStop || other == Heading::kStop) return Along(one).y + Along(other).y < -0.5;
  return Turned(one, 1) == other || Turned(other, 1) == one;
}

std::string HeadingInWords(Heading heading) {
  return std::array{"sits down",
                    "goes upfield",
                    "breaks upfield to the right",
                    "breaks right",
                    "comes back to the right",
                    "comes back",
                    "comes back to the left",
                    "breaks left",
                    "breaks upfield to the left"}
      .at(static_cast<size_t>(heading));
}

// How many legs two courses have in common before they part.
size_t SharedLegs(const GoalCourse& one, const GoalCourse& other) {
  constexpr auto kHeading = &GoalCourse::Leg::heading;
  return std::ranges::mismatch(one.legs, other.legs, {}, kHeading, kHeading).in1 - one.legs.begin();
}

// He is committed to a branch when he starts the first leg that is its own.
Variant VariantOf(const Branch& branch, size_t player, size_t shared_legs) {
  Variant variant{.downs = branch.downs,
                  .words = HeadingInWords(branch.heading()),
                  .subgoals = {branch.course.ToGoal()}};
  const size_t own_legs = branch.course.legs.size() - shared_legs;
  if (own_legs == 0) return variant;
  variant.commit_tick = CommitTick(branch.downs, [&](const FilmedDown& down) {
    const std::vector<int>& ticks = down.leg_ticks[player];
    if (shared_legs == 0 || ticks.empty()) return 0;
    // Legs are counted from the end, since one repeat may be labeled with more than another.
    return ticks[ticks.size() > own_legs ? ticks.size() - own_legs : ticks.size() - 1];
  });
  return variant;
}

// One variant can take over from another only if they begin alike. So a course takes the model's
// wait, and its yards in the legs before the last that they share. One that labeling gave another
// release takes the model's whole stem.
void BeginLike(const GoalCourse& model, GoalCourse& course) {
  const size_t stem = model.legs.size() - 1;
  const bool runs_on = stem > 0 && model.legs[stem - 1].heading == course.legs.back().heading;
  const bool breaks = course.legs.size() > 1;
  const size_t shared = SharedLegs(model, course);
  if (course.opening.name != model.opening.name ||
      (shared == 0 && stem > 0 && (breaks || runs_on))) {
    const GoalCourse::Leg last = course.legs.back();
    course = model;
    course.legs.back() = last;
    return;
  }
  course.opening = model.opening;
  for (size_t i = 0; i + 1 < shared; ++i) course.legs[i] = model.legs[i];
}

std::vector<Branch> BranchesOf(const Downs& downs, size_t player) {
  const std::optional<GoalCourse> usual = CourseOf(UsualChart(downs, player).goal);
  std::map<Heading, Downs> groups;
  for (const FilmedDown* down : downs) {
    const std::optional<GoalCourse> course = CourseOf(down->players[player].goal);
    if (usual && course && course->is_route() == usual->is_route())
      groups[course->legs.back().heading].push_back(down);
  }
  std::vector<Branch> branches;
  branches.reserve(groups.size());
  for (const auto& [heading, group] : groups)
    branches.push_back({group, CourseOf(UsualChart(group, player).goal).value()});
  std::ranges::stable_sort(branches, std::greater(), [](const auto& b) { return b.downs.size(); });
  return branches;
}

}  // namespace

std::vector<Variant> CourseVariants(const Downs& downs, size_t player, const Separable& separable) {
  const auto by_last_leg = [&](const Branch& branch) {
    return VariantOf(branch, player, branch.course.legs.size() - 1);
  };
  std::vector<Branch> branches;
  for (const Branch& next : BranchesOf(downs, player)) {
    const auto same = std::ranges::find_if(branches, [&](const Branch& known) {
      return AreNeighbors(known.heading(), next.heading()) &&
             !separable(by_last_leg(next), by_last_leg(known));
    });
    if (same == branches.end()) {
      branches.push_back(next);
    } else {
      same->downs.insert(same->downs.end(), next.downs.begin(), next.downs.end());
    }
  }
  if (branches.empty()) return {};
  const auto with_break =
      std::ranges::find_if(branches, [](const Branch& b) { return b.course.legs.size() > 1; });
  const GoalCourse model = (with_break != branches.end() ? *with_break : branches.front()).course;
  for (Branch& branch : branches) BeginLike(model, branch.course);
  std::vector<Variant> variants;
  for (const Branch& branch : branches) {
    // It may part from some rival sooner, but no rule is sought past that rival's own commitment.
    size_t shared = 0;
    for (const Branch& other : branches) {
      if (&other != &branch) shared = std::max(shared, SharedLegs(branch.course, other.course));
    }
    variants.push_back(VariantOf(branch, player, shared));
  }
  return variants;
}

}  // namespace filmroom::sim_bridge
