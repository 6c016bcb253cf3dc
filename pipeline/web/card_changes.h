#pragma once

// Reads what a request asks of a card. Each function throws HttpError or InputError for a value
// that is not known.

#include "data/model/deck.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {

// A card for a `play`, or a blank one in a stock `formation`.
ScoutCard NewCardFromJson(const Json& json, const pipeline::Catalog& catalog);

// Changes whichever of the card's fields are given, and raises its revision.
void ChangeCardByJson(const Json& changes, const pipeline::Catalog& catalog, ScoutCard& card);

}  // namespace filmroom::web
