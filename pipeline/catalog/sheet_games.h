#pragma once

// The games that a sheet holds. A scouting export has several in one file, which it tells apart by
// OPP TEAM, by OFF TEAM and DEF TEAM, by GAME, or by starting PLAY # again.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives a game all of a sheet, and indexes its columns.
void GiveSheet(Sheet sheet, Game& game);

// Each game has its own rows, its teams and a name that starts with `title`, but no entries. A part
// of the sheet with no plays makes no game.
std::vector<Game> GamesInSheet(const Sheet& sheet, const std::string& title);

// Empties some rows of all but what says whose they are, so that they are no longer plays, and the
// other rows keep their games and their numbers.
void EmptyRows(std::span<const size_t> rows, Sheet& sheet);

// Two spellings of a team that differ only in case, spaces or punctuation have one key.
std::string KeyOfTypedName(std::string_view name);

// Whether the file has the name that Hudl gives to every export.
bool HasDefaultName(const Sheet& sheet);

}  // namespace filmroom::pipeline
