#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "labeling/scouting/teams.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

labeling::GameTeams TeamsOf(const Game& game, std::span<const Entry> entries);

// Sets a game's colors and tagger, and tags each of its plays with its offense, its opponent and
// any missing ODK.
void FindTeams(Game& game, std::span<Entry> entries);

// Which of a game's two teams has this name, in any case.
std::optional<int> FindTeam(const Game& game, std::string_view name);

// Whether the user, a table or a sheet has named the team, so that it is the same in every game.
bool IsKnownTeam(const Game& game, int team);

// Equal for the same team, and for no other. A known team's is its name in lower case.
std::string TeamKey(const Catalog& catalog, const Game& game, int team);

// Throws InputError if no known team has the name.
std::string KeyOfTeamCalled(const Catalog& catalog, const std::string& name);

struct KnownTeam {
  std::string name;
  int games = 0;
};

// In order of name.
std::vector<KnownTeam> KnownTeams(const Catalog& catalog);

}  // namespace filmroom::pipeline
