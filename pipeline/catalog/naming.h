#pragma once

// Stores the names that a user gives. Each function throws InputError, and changes nothing, if a
// name is too long or is taken, or if there is no such team or player. An empty name takes back
// the one that was given.

#include <string>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

inline constexpr size_t kMaxNameBytes = 80;

void RenameGame(const Catalog& catalog, const Game& game, const std::string& name);

// Names the team that the game has under this color, or under this name in its table or sheet. A
// table's or a sheet's team is named in all its games. A color is not a team, so it is named in
// this game alone. If the game's other team had the name, it loses it.
void NameTeam(const Catalog& catalog, const Game& game, const std::string& color,
              const std::string& name);

// Renames a team in all its games. Giving it another team's name makes the two one.
void RenameTeam(const Catalog& catalog, const std::string& team, const std::string& name);

void SetOurTeam(const Catalog& catalog, const std::string& team);

// Names the player who has this id in a team's tracking tables or, with no id, this jersey.
void NamePlayer(const Catalog& catalog, const std::string& team, const std::string& id,
                const std::string& jersey, const std::string& name);

// Names one of a play's players. On film he must have a jersey.
void NamePlayer(const Catalog& catalog, const Entry& entry, const std::string& id,
                const std::string& name);

}  // namespace filmroom::pipeline
