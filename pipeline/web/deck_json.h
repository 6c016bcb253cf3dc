#pragma once

// Decks, cards and drawings as the HTTP API has them. docs/cards.md describes the fields.

#include "data/model/deck.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {

// The cards have their words, and no drawings.
Json DeckJson(const Deck& deck, const pipeline::Catalog& catalog);

// The card at that index, with its drawing, its picture, and the scales between the two.
Json WholeCardJson(const Deck& deck, size_t index, const pipeline::Catalog& catalog);

// Throws HttpError for a drawing that FaultInDrawing finds fault with.
Drawing DrawingFromJson(const Json& json);

// The value of that name. Throws HttpError, which lists the names, if there is none.
template <NamedEnum Enum>
Enum EnumFromJson(const Json& object, const char* field, Enum absent) {
  if (!object.contains(field)) return absent;
  if (const auto value = FromName<Enum>(object.at(field).get<std::string>())) return *value;
  std::string names;
  for (const std::string_view name : NamesOf(absent))
    names.append(names.empty() ? "" : ", ").append(name);
  throw HttpError(HttpStatus::kBadRequest, std::string(field) + ": expected one of " + names);
}

// The index of the card with that id. Throws HttpError if it has left the deck.
size_t IndexOfCard(const Deck& deck, int id);

}  // namespace filmroom::web
