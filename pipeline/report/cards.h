#pragma once

// Scout cards as a page to print, and as plays for Rush.

#include <span>
#include <string>
#include <vector>

#include "data/model/deck.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/report/diagram.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::report {

// A card for a play. Throws InputError if the play is not in the catalog.
ScoutCard CardFor(const std::string& play, const pipeline::Catalog& catalog,
                  const DiagramOptions& options);

// Makes cards for the first kMaxCards of the plays that show a formation.
std::vector<ScoutCard> CardsFor(std::span<const size_t> plays, const pipeline::Catalog& catalog,
                                const DiagramOptions& options);

DiagramOptions OptionsOfCard(const ScoutCard& card, CardLabels labels);

// Renders a whole HTML page that prints the cards in order.
std::string CardsHtml(const Deck& deck, const pipeline::Catalog& catalog,
                      const pipeline::Resources& resources);
std::string CardsHtml(std::vector<ScoutCard> cards, int per_page, const pipeline::Catalog& catalog,
                      const pipeline::Resources& resources);

// The play of the card at that index. Throws InputError if it cannot be run.
sim_bridge::RushPlay RushPlayOfCard(const Deck& deck, size_t index,
                                    const pipeline::Catalog& catalog);

// The plays of all the offense's cards that can be run. Adds a message to `left_out` for each other
// card, and throws InputError if that is all of them.
std::vector<sim_bridge::RushPlay> RushPlaysOfDeck(const Deck& deck,
                                                  const pipeline::Catalog& catalog,
                                                  std::vector<std::string>& left_out);

}  // namespace filmroom::report
