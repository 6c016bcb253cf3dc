// Named decks of scout cards. A change names the cards that it is about and leaves the rest as they
// are in the library, so that two browsers can work on one deck.

#include "pipeline/web/deck_endpoints.h"

#include <algorithm>

#include "data/base/text.h"
#include "data/library/decks.h"
#include "labeling/cards/drawn_coverages.h"
#include "labeling/cards/stock_formations.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/web/card_changes.h"
#include "pipeline/web/deck_json.h"

namespace filmroom::web {
namespace {

Reply ChangedDeck(ServerState& state, const Request& request,
                  const std::function<void(Deck&)>& change) {
  const Deck deck = ChangeDeck(state.library(), request.body.at("deck"), change);
  return JsonReply(DeckJson(deck, *state.Catalog()));
}

Reply AllDecks(ServerState& state, const Request& /*request*/) {
  std::vector<std::string> faults;
  Json decks = Json::array();
  for (const Deck& deck : ListDecks(state.library(), faults))
    decks.push_back({{"id", deck.id}, {"name", deck.name}, {"cards", deck.cards.size()}});
  Json coverages = Json::array();
  for (const Coverage coverage : labeling::kStockCoverages) coverages.push_back(Name(coverage));
  return JsonReply({{"decks", decks},
                    {"faults", faults},
                    {"formations", labeling::StockFormationNames()},
                    {"coverages", coverages}});
}

Reply OneDeck(ServerState& state, const Request& request) {
  return JsonReply(DeckJson(LoadDeck(state.library(), request.Text("deck")), *state.Catalog()));
}

Reply NewDeck(ServerState& state, const Request& request) {
  Deck deck;
  if (request.body.contains("copy")) deck = LoadDeck(state.library(), request.body.at("copy"));
  deck.name = Trimmed(request.body.at("name").get<std::string>());
  return JsonReply(DeckJson(CreateDeck(state.library(), deck), *state.Catalog()));
}

Reply ChangeDeckSettings(ServerState& state, const Request& request) {
  return ChangedDeck(state, request, [&](Deck& deck) {
    deck.name = Trimmed(request.body.value("name", deck.name));
    deck.labels = EnumFromJson(request.body, "labels", deck.labels);
    deck.per_page = request.body.value("per_page", deck.per_page);
  });
}

Reply DeleteDeck(ServerState& state, const Request& request) {
  RemoveDeck(state.library(), request.body.at("deck"));
  return JsonReply(Json::object());
}

// Empty for a play that can have a card, and for a blank card.
std::string WhyPlayHasNoCard(const Json& card, const pipeline::Catalog& catalog) {
  if (card.contains("formation")) return "";
  const pipeline::Entry* entry = catalog.FindPlay(card.at("play"));
  if (entry == nullptr) return "its play is not in the library";
  const bool kick = entry->play.chart.call.type == PlayType::kKick;
  return kick && !pipeline::ShowsFormation(entry->play) ? "kicks are not drawn" : "";
}

// A card that cannot be added does not keep the others out.
Reply AddDeckCards(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  std::vector<std::string> refused;
  const Deck changed = ChangeDeck(state.library(), request.body.at("deck"), [&](Deck& deck) {
    for (const Json& card : request.body.at("cards")) {
      if (deck.cards.size() == kMaxCards) {
        refused.push_back("a deck holds at most " + std::to_string(kMaxCards) + " cards");
        continue;
      }
      const std::string cause = WhyPlayHasNoCard(card, *catalog);
      if (cause.empty()) {
        deck.cards.push_back(NewCardFromJson(card, *catalog));
      } else {
        refused.push_back(cause);
      }
    }
  });
  Json reply = DeckJson(changed, *catalog);
  reply["refused"] = refused;
  return JsonReply(reply);
}

Reply RepeatDeckCard(ServerState& state, const Request& request) {
  return ChangedDeck(state, request, [&](Deck& deck) {
    const auto index = static_cast<int>(IndexOfCard(deck, request.body.at("card")));
    ScoutCard repeat = deck.cards[index];
    repeat.id = 0;
    deck.cards.insert(deck.cards.begin() + index + 1, std::move(repeat));
  });
}

Reply MoveDeckCard(ServerState& state, const Request& request) {
  return ChangedDeck(state, request, [&](Deck& deck) {
    const auto place_of = [&](const Json& id) {
      return id.is_null() ? deck.cards.end()
                          : deck.cards.begin() + static_cast<int>(IndexOfCard(deck, id));
    };
    const auto card = place_of(request.body.at("card").get<int>());
    const auto before = place_of(request.body.at("before"));
    if (card < before) {
      std::rotate(card, card + 1, before);
    } else {
      std::rotate(before, card, card + 1);
    }
  });
}

Reply ChangeDeckCards(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  if (request.body.contains("drawing") || request.body.contains("formation"))
    throw HttpError(HttpStatus::kBadRequest, "redraw one card at a time, by /api/deck/card");
  return ChangedDeck(state, request, [&](Deck& deck) {
    for (const int id : request.body.at("cards").get<std::vector<int>>())
      ChangeCardByJson(request.body, *catalog, deck.cards[IndexOfCard(deck, id)]);
  });
}

Reply RemoveDeckCards(ServerState& state, const Request& request) {
  const auto ids = request.body.at("cards").get<std::vector<int>>();
  return ChangedDeck(state, request, [&](Deck& deck) {
    std::erase_if(deck.cards,
                  [&](const ScoutCard& card) { return std::ranges::count(ids, card.id) > 0; });
  });
}

}  // namespace

Endpoints DeckEndpoints() {
  return {{"GET /api/decks", AllDecks},
          {"POST /api/decks", NewDeck},
          {"GET /api/deck", OneDeck},
          {"POST /api/deck", ChangeDeckSettings},
          {"POST /api/deck/delete", DeleteDeck},
          {"POST /api/deck/add", AddDeckCards},
          {"POST /api/deck/repeat", RepeatDeckCard},
          {"POST /api/deck/move", MoveDeckCard},
          {"POST /api/deck/cards", ChangeDeckCards},
          {"POST /api/deck/remove", RemoveDeckCards}};
}

}  // namespace filmroom::web
