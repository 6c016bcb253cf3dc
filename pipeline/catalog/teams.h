#pragma once

#include <span>

#include "labeling/scouting/teams.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

labeling::GameTeams TeamsOf(const Game& game, std::span<const Entry> entries);

// Sets a game's colors and tagger, and tags each of its plays with its offense, its opponent and
// any missing ODK.
void FindTeams(Game& game, std::span<Entry> entries);

}  // namespace filmroom::pipeline
