#pragma once

// The plays that have a sheet's row and no film. They join the catalog after its games have been
// read, so that nothing which weighs film takes them for evidence.

#include <span>
#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// A filmed game and its teams keep the names that its sheet gave them, or that the user did while
// it had no film, until the user gives them others.
void KeepNamesOfSheet(std::span<const GameNotes> notes, std::span<const Entry> entries, Game& game);

// Gives the rows their teams, and puts them among the catalog's entries and their games'.
void AddRowPlays(std::vector<Entry> rows, Catalog& catalog);

// Tags the completed plays of a game that has such rows with their series, and those rows with how
// a series ended.
void TagSeriesByRows(const Game& game, std::span<Entry> entries);

// How many of a game's plays have no film.
int RowPlaysOf(const Game& game, std::span<const Entry> entries);

// Tells a user what a game's sheet gave, and whose offense it was taken to be.
std::string SheetSummary(const Game& game, std::span<const Entry> entries);

}  // namespace filmroom::pipeline
