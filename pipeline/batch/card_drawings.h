#pragma once

// The drawing that a scout card shows, and the changes that redraw it.

#include <optional>
#include <string>

#include "data/model/deck.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Whether a play can be drawn from its tracks. The card of any other starts from a stock formation.
bool ShowsFormation(const Play& play);

// The coach's drawing, or else the play's, before any flip. Empty if the card has neither.
std::optional<Drawing> DrawingOfCard(const ScoutCard& card, const Catalog& catalog);

// A stock formation against the usual front, for 8, 9, 11 or 12 men on the field that they usually
// play on.
Drawing BlankDrawing(const std::string& formation, int players, const std::string& front);

// Chooses the card's front. In the coach's drawing it replaces the defense, and blockers find their
// new men.
void ChangeFront(const std::string& front, const Catalog& catalog, ScoutCard& card);

}  // namespace filmroom::pipeline
