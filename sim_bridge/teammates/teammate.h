#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "data/model/chart.h"
#include "sim_bridge/teammates/experience.h"

namespace filmroom::sim_bridge {

enum class Engine { kGrid, kSight };
constexpr auto NamesOf(Engine /*tag*/) {
  return std::to_array<std::string_view>({"grid", "sight"});
}

// A player who has learned by watching.
struct Teammate {
  std::string name;
  std::vector<std::string> roles;  // whom he has watched: roles, units or sides
  std::variant<cases::GridCases, cases::SightCases> cases;

  Engine engine() const { return static_cast<Engine>(cases.index()); }
  size_t size() const;
};

// With football's options, and no cases. Throws InputError for a name that could be mistaken.
Teammate NewTeammate(const std::string& name, Engine engine);

// What one player did, in the terms of one engine.
struct Lesson {
  cases::Demonstration demonstration;
  std::vector<cases::Case> sights;
};

// From the state at `first_tick` to the history's end.
Lesson Watch(History history, int player, Engine engine, size_t first_tick = 0);

// A play's yards, for that side. Demonstrations are ranked by it.
double Success(Outcome outcome, double gain, Side side);

// A teammate of the sight engine who has no cases yet finds his type weights from these.
// Throws InputError if he would outgrow what can be stored.
void Teach(Teammate& teammate, std::vector<Lesson> lessons);

// All that he knows, to teach to another of the same engine.
std::vector<Lesson> LessonsOf(const Teammate& teammate);

void AddRoles(Teammate& teammate, std::span<const std::string> roles);

// Takes away his cases, and leaves his options.
void Clear(Teammate& teammate);

}  // namespace filmroom::sim_bridge
