#include "sim_bridge/decisions/goal_course.h"

namespace filmroom::sim_bridge {

Goal GoalCourse::ToGoal() const {
  Goal goal = opening;
  for (const Leg& leg : legs) {
    goal.arguments.emplace_back(Name(leg.heading));
    if (!is_route() || &leg != &legs.back()) goal.arguments.push_back(leg.yards);
  }
  return goal;
}

std::optional<GoalCourse> CourseOf(const Goal& goal) {
  GoalCourse course{{goal.name}};
  if (!course.is_route() && goal.name != "rush-completed" && goal.name != "delayed-rush")
    return std::nullopt;
  for (const std::string& word : goal.arguments) {
    if (const std::optional<Heading> heading = FromName<Heading>(word)) {
      course.legs.push_back({*heading});
    } else if (course.legs.empty()) {
      course.opening.arguments.push_back(word);
    } else {
      course.legs.back().yards = word;
    }
  }
  return course.legs.empty() ? std::nullopt : std::optional(course);
}

}  // namespace filmroom::sim_bridge
