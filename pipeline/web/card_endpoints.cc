// Diagrams and scout cards: drawing one, running it in Rush, and printing or exporting many.

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/decks.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/batch/drawn_plays.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/play_text.h"
#include "pipeline/web/access_control.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/card_changes.h"
#include "pipeline/web/deck_endpoints.h"
#include "pipeline/web/deck_json.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"
#include "pipeline/web/zip_folder.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

// The deck and the card that a query names.
struct RequestedCard {
  RequestedCard(ServerState& state, const Request& request)
      : deck(LoadDeck(state.library(), request.Text("deck"))),
        index(IndexOfCard(deck, Round(request.Number("card", 0, 0, 1e9)))) {}

  Deck deck;
  size_t index;
};

Reply Diagram(ServerState& state, const Request& request) {
  report::DiagramOptions options =
      DiagramOptionsOf(request.Text("flip") == "1", request.Text("hash"), request.Text("front"),
                       request.Text("small") == "1");
  if (request.Text("scout") == "defense") options.subject = Side::kDefense;
  const std::string svg = PlayDiagram(state.Load(request.Text("id")), options);
  if (svg.empty()) throw HttpError(HttpStatus::kNotFound, "the play shows no formation");
  return {"image/svg+xml", svg};
}

Reply CardDiagram(ServerState& state, const Request& request) {
  const RequestedCard requested(state, request);
  const ScoutCard& card = requested.deck.cards[requested.index];
  const std::optional<Drawing> drawing = DrawingOfCard(card, *state.Catalog());
  if (!drawing) throw HttpError(HttpStatus::kNotFound, "its play is no longer in the library");
  return {"image/svg+xml",
          DrawingSvg(*drawing, report::OptionsOfCard(card, requested.deck.labels))};
}

Reply WholeCard(ServerState& state, const Request& request) {
  const RequestedCard requested(state, request);
  return JsonReply(WholeCardJson(requested.deck, requested.index, *state.Catalog()));
}

// A drawing is sent whole, so it must have been made from the card's latest revision.
Reply RedrawCard(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const int id = request.body.at("card");
  const Deck changed = ChangeDeck(state.library(), request.body.at("deck"), [&](Deck& deck) {
    ScoutCard& card = deck.cards[IndexOfCard(deck, id)];
    if (request.body.at("revision") != card.revision)
      throw HttpError(HttpStatus::kConflict, "somebody else has just changed this card");
    ChangeCardByJson(request.body, *catalog, card);
  });
  return JsonReply(WholeCardJson(changed, IndexOfCard(changed, id), *catalog));
}

Reply RollOutCard(ServerState& state, const Request& request) {
  const RequestedCard requested(state, request);
  const sim_bridge::RushPlay play =
      report::RushPlayOfCard(requested.deck, requested.index, *state.Catalog());
  const int defense = Round(request.Number("defense", 0, 0, sim_bridge::kDefenses - 1));
  const Rollout rollout =
      sim_bridge::RollOut(play, DrawnKnowledge(state.resources()), RushRules(state.resources()),
                          {defense / rush::kPlaysPerFormation, defense % rush::kPlaysPerFormation,
                           static_cast<uint32_t>(request.Number("seed", 1, 0, 1e9))});
  Json reply = RolloutJson(rollout);
  reply["result"] = report::Result(rollout.outcome, rollout.gain);
  reply["left_out"] = Json::array();
  for (const sim_bridge::DroppedPlayer& player : play.dropped)
    reply["left_out"].push_back(player.filmed_role);
  return JsonReply(reply);
}

Reply ExportCards(ServerState& state, const Request& request) {
  const Deck deck = LoadDeck(state.library(), request.body.at("deck"));
  const auto catalog = state.Catalog();
  std::vector<std::string> left_out;
  const std::vector<sim_bridge::RushPlay> plays =
      request.body.contains("card")
          ? std::vector{report::RushPlayOfCard(deck, IndexOfCard(deck, request.body.at("card")),
                                               *catalog)}
          : report::RushPlaysOfDeck(deck, *catalog, left_out);
  const std::string token = NewToken().substr(0, 8);
  Cached(state.library(), "playbook-" + token + ".zip", [&](const fs::path& path) {
    const TemporaryFolder staging(state.library());
    WriteDrawnPlaybook(plays, staging.folder(), state.resources(), {});
    ZipFolder(staging.folder(), path);
  });
  return JsonReply({{"url", "/api/deck/playbook?set=" + token},
                    {"plays", plays.size()},
                    {"left_out", left_out}});
}

Reply ExportedCards(ServerState& state, const Request& request) {
  return {.type = "application/zip",
          .file = CachePath(state.library(),
                            "playbook-" + LowercaseAlphanumerics(request.Text("set")) + ".zip"),
          .is_download = true};
}

Reply MakeCards(ServerState& state, const Request& request) {
  const Json& body = request.body;
  const auto catalog = state.Catalog();
  const bool stored = body.contains("deck");
  Deck deck = stored ? LoadDeck(state.library(), body.at("deck")) : Deck();
  deck.per_page = body.value("per_page", deck.per_page);
  deck.labels = EnumFromJson(body, "labels", deck.labels);
  const Json cards = stored ? Json::array() : body.at("cards");
  if (std::ranges::count(kCardsPerPage, deck.per_page) == 0 || cards.size() > kMaxCards)
    throw HttpError(HttpStatus::kBadRequest, "expected at most 200 cards, 1, 2 or 4 to a page");
  for (const Json& card : cards) deck.cards.push_back(NewCardFromJson(card, *catalog));
  const std::string html = report::CardsHtml(deck, *catalog, state.resources());
  Cached(state.library(), Digest(html) + ".html",
         [&](const fs::path& path) { WriteFile(path, html); });
  return JsonReply({{"url", "/cards?set=" + Digest(html)}});
}

Reply Cards(ServerState& state, const Request& request) {
  return {
      .type = "text/html; charset=utf-8",
      .file = CachePath(state.library(), LowercaseAlphanumerics(request.Text("set")) + ".html")};
}

}  // namespace

Endpoints CardEndpoints() {
  Endpoints endpoints = {{"GET /api/play/diagram", Diagram},
                         {"GET /api/deck/card", WholeCard},
                         {"POST /api/deck/card", RedrawCard},
                         {"GET /api/deck/card/diagram", CardDiagram},
                         {"GET /api/deck/card/rollout", RollOutCard},
                         {"POST /api/deck/playbook", ExportCards},
                         {"GET /api/deck/playbook", ExportedCards},
                         {"POST /api/cards", MakeCards},
                         {"GET /cards", Cards}};
  endpoints.merge(DeckEndpoints());
  return endpoints;
}

}  // namespace filmroom::web
