#pragma once

// Decks of scout cards, a file each. Every function throws InputError for a deck that is absent or
// damaged, or that would break a limit. Any number of processes may change decks at once.

#include <functional>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/deck.h"

namespace filmroom::library {

// In natural order of name. Adds a message to `faults` for each file that cannot be read.
std::vector<Deck> ListDecks(const Library& library, std::vector<std::string>& faults);

Deck LoadDeck(const Library& library, const std::string& id);
Deck DeckCalled(const Library& library, const std::string& name);

// These return the deck as it was stored. They give it an id, and each new card one.
Deck CreateDeck(const Library& library, Deck deck);
// `change` is given the latest version, and no other change comes between.
Deck ChangeDeck(const Library& library, const std::string& id,
                const std::function<void(Deck&)>& change);

void RemoveDeck(const Library& library, const std::string& id);

}  // namespace filmroom::library
