#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Names a game's two teams by their jerseys, finds whose side its ODK is from, and gives each play
// its offense: by ODK where it has one, and otherwise by its colours.
void FindTeams(Game& game, std::span<Entry> entries);

}  // namespace filmroom::pipeline
