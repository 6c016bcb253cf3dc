#include "sim_bridge/teammates/teammate.h"

#include <algorithm>

#include "data/model/error.h"
#include "learner/cases/annealing.h"
#include "sim_bridge/tuning.h"

namespace filmroom::sim_bridge {

size_t Teammate::size() const {
  return std::visit([](const auto& base) { return base.size(); }, cases);
}

Teammate NewTeammate(const std::string& name, Engine engine) {
  constexpr size_t kMostNameBytes = 60;
  if (name.empty() || name.size() > kMostNameBytes || name == "random" || name.front() == '(')
    throw InputError("teammate " + name.substr(0, kMostNameBytes),
                     "a name has 1 to 60 bytes, is not 'random', and does not start with '('");
  if (engine == Engine::kGrid) return {name, {}, cases::GridCases(FootballGrid())};
  return {name, {}, cases::SightCases(FootballSight())};
}

Lesson Watch(History history, int player, Engine engine, size_t first_tick) {
  Lesson lesson;
  for (size_t states = first_tick + 2; states <= history.size(); ++states) {
    if (engine == Engine::kGrid) {
      lesson.demonstration.moments.push_back(LastMoment(history.first(states), player));
    } else {
      lesson.sights.push_back(LastCase(history.first(states), player));
    }
  }
  return lesson;
}

double Success(Outcome outcome, double gain, Side side) {
  const double yards = outcome == Outcome::kInterception ? kInterceptionYd : gain;
  return side == Side::kOffense ? yards : -yards;
}

void Teach(Teammate& teammate, std::vector<Lesson> lessons) {
  constexpr size_t kMostCases = 1'000'000;
  if (auto* grid = std::get_if<cases::GridCases>(&teammate.cases)) {
    for (Lesson& lesson : lessons) {
      if (grid->size() + lesson.demonstration.moments.size() > kMostCases)
        throw InputError("teammate " + teammate.name,
                         "he can hold a million cases; choose fewer plays or roles");
      if (!lesson.demonstration.moments.empty()) grid->Add(std::move(lesson.demonstration));
    }
    return;
  }
  std::vector<cases::Case> observed;
  for (Lesson& lesson : lessons) std::ranges::move(lesson.sights, std::back_inserter(observed));
  auto& sight = std::get<cases::SightCases>(teammate.cases);
  if (sight.size() == 0) sight = cases::SightCases(cases::Annealed(sight.options(), observed));
  for (cases::Case& one : observed) sight.Observe(std::move(one));
}

std::vector<Lesson> LessonsOf(const Teammate& teammate) {
  if (const auto* sight = std::get_if<cases::SightCases>(&teammate.cases))
    return {{.sights = sight->cases()}};
  std::vector<Lesson> lessons;
  for (const auto& demonstration : std::get<cases::GridCases>(teammate.cases).demonstrations())
    lessons.push_back({demonstration});
  return lessons;
}

void AddRoles(Teammate& teammate, std::span<const std::string> roles) {
  for (const std::string& role : roles) {
    if (std::ranges::count(teammate.roles, role) == 0) teammate.roles.push_back(role);
  }
}

void Clear(Teammate& teammate) {
  std::visit([]<typename Base>(Base& base) { base = Base(base.options()); }, teammate.cases);
}

}  // namespace filmroom::sim_bridge
