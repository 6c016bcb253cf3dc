#pragma once

// What the user has said of a game is kept under its folder, but holds only for the film that it
// was said of. A folder that is emptied and used for next week's film starts afresh.

#include <functional>
#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Of all a library's notes, those that hold for a game. Blank ones if none do.
GameNotes NotesFor(const Game& game, std::span<const Entry> entries,
                   std::span<const GameNotes> all);

// What was said of a game while it had only its sheet, or an earlier copy of that sheet.
GameNotes NotesOfSheet(const Game& game, std::span<const GameNotes> all);

// Changes a game's notes as they are now, which may be later than the catalog has them.
void ChangeGameNotes(const Catalog& catalog, const Game& game,
                     const std::function<void(GameNotes&)>& change);
void ChangeGameNotes(const Catalog& catalog, std::span<const Game* const> games,
                     const std::function<void(const Game&, GameNotes&)>& change);

// Extends notes that still hold to the film that has joined their games.
void TieNotesToInputs(const library::Library& library);

}  // namespace filmroom::pipeline
