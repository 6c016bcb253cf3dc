#pragma once

// Teammates that learn from demonstration by case-based reasoning, with the grid engine of Silva et
// al. (2013) or the sight engine of Andreeva et al. (2014).

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "data/model/charted_play.h"
#include "sim_bridge/teammates/features.h"

namespace filmroom::sim_bridge {

enum class Engine { kGrid, kSight };
constexpr auto NamesOf(Engine /*tag*/) {
  return std::to_array<std::string_view>({"grid", "sight"});
}

// A player who has learned by watching.
struct Teammate {
  std::string name;
  std::vector<std::string> roles;  // the roles, units or sides that he was trained on
  std::variant<cases::GridCaseBase, cases::SightCaseBase> cases;

  Engine engine() const { return static_cast<Engine>(cases.index()); }
  size_t size() const;
};

// An option that is left empty takes the default for football. docs/teammates.md describes them.
struct TeammateOptions {
  Engine engine = Engine::kGrid;

  // These apply to the grid engine.
  bool all_symmetries = false;
  std::optional<int> look_ahead;
  std::optional<int> neighbors;
  std::optional<double> close_enough;

  // These apply to the sight engine.
  cases::Storing storing = cases::Storing::kAll;
  std::optional<size_t> max_cases;
  std::optional<double> unmatched_penalty;
  std::optional<double> min_similarity;
};

// Creates a teammate with no cases. Throws InputError if the name is empty or too long, or could be
// mistaken for another kind of driver.
Teammate NewTeammate(const std::string& name, const TeammateOptions& options = {});

// One player's consecutive cases. Only the member for the chosen engine is filled.
struct PlayerTrace {
  cases::Demonstration demonstration;
  std::vector<cases::SightCase> sight_cases;
};

// Extracts the player's cases from `first_tick` to the end of the history.
PlayerTrace ExtractTrace(History history, int player, Engine engine, size_t first_tick = 0);

// Whether one of the roles, units or sides names the player. An empty list selects every player
// whose side is known.
bool IsSelected(const PlayerPercept& player, std::span<const std::string> roles);

// Extracts a trace for each selected player. Each is named after the play, and its priority is the
// yards that his side won.
std::vector<PlayerTrace> ExtractTraces(const ChartedPlay& play, std::span<const std::string> roles,
                                       Engine engine);

// The yards that a side won on a play, which become a demonstration's priority.
double YardsWon(Outcome outcome, double gain, Side side);

// Adds the traces' cases. A sight teammate's first traces also set his type weights.
// Throws InputError if he would have too many cases to store.
void Train(Teammate& teammate, std::vector<PlayerTrace> traces);

// Returns all of the teammate's cases, in the form that trains another of the same engine.
std::vector<PlayerTrace> TracesOf(const Teammate& teammate);

void AddRoles(Teammate& teammate, std::span<const std::string> roles);

// Removes the teammate's cases, and keeps his options.
void Clear(Teammate& teammate);

}  // namespace filmroom::sim_bridge
