#pragma once

// Gives a catalog the names that the user has given to games, teams and players.

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Call this once the games have their notes and their teams. It puts them in order again.
void NameGamesAndTeams(Catalog& catalog);

// Call this once the entries are complete. It sets the rosters and our team.
void NamePlayers(Catalog& catalog);

}  // namespace filmroom::pipeline
