// Diagrams and scout cards.

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "pipeline/report/cards.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

Reply Diagram(ServerState& state, const Request& request) {
  const std::string svg =
      PlayDiagram(state.Load(request.Text("id")),
                  DiagramOptionsOf(request.Text("flip") == "1", request.Text("hash"),
                                   request.Text("front"), request.Text("small") == "1"));
  if (svg.empty()) throw HttpError(HttpStatus::kNotFound, "the play shows no formation");
  return {"image/svg+xml", svg};
}

Reply MakeCards(ServerState& state, const Request& request) {
  const int per_page = request.body.value("per_page", 2);
  if ((per_page != 2 && per_page != 4) || request.body.at("cards").size() > report::kMaxCards)
    throw HttpError(HttpStatus::kBadRequest, "expected at most 200 cards, 2 or 4 to a page");
  std::vector<report::ScoutCard> cards;
  for (const Json& card : request.body.at("cards"))
    cards.push_back(
        {card.at("play"), DiagramOptionsOf(card.value("flip", false), card.value("hash", ""),
                                           card.value("front", ""))});
  const std::string html = CardsHtml(cards, per_page, *state.Catalog(), state.resources());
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
  return {
      {"GET /api/play/diagram", Diagram}, {"POST /api/cards", MakeCards}, {"GET /cards", Cards}};
}

}  // namespace filmroom::web
