#include "pipeline/web/card_changes.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "labeling/cards/blocking.h"
#include "labeling/cards/drawn_coverages.h"
#include "labeling/cards/fronts.h"
#include "labeling/cards/stock_formations.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/play_text.h"
#include "pipeline/web/deck_json.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

// The options that are given, and otherwise the card's.
report::DiagramOptions CardOptionsFromJson(const Json& json, const ScoutCard& card) {
  report::DiagramOptions options = DiagramOptionsOf(
      json.value("flip", card.flipped), json.value("hash", std::string(Name(card.hash))),
      json.value("front", card.front));
  options.subject = EnumFromJson(json, "scout", card.subject);
  if (options.subject == Side::kUnknown)
    throw HttpError(HttpStatus::kBadRequest, "scout: expected offense or defense");
  return options;
}

void StartFromStock(const Json& json, ScoutCard& card) {
  const std::string formation = json.at("formation");
  const int players = json.value("players", card.drawing ? Count(card.drawing->offense) : 11);
  if (std::ranges::count(labeling::StockFormationNames(), formation) == 0)
    throw HttpError(HttpStatus::kBadRequest, "formation: expected one of the stock formations");
  if (std::ranges::count(kSupportedPlayersASide, players) == 0)
    throw HttpError(HttpStatus::kBadRequest, "players: expected 8, 9, 11 or 12");
  if (card.front.empty()) card.front = labeling::UsualFront(players);
  card.drawing = pipeline::BlankDrawing(formation, players, card.front);
  if (card.play.empty()) card.origin = formation;
}

// Draws the jobs of a whole line or a whole defense at once.
void DrawStockCalls(const Json& changes, const pipeline::Catalog& catalog, ScoutCard& card) {
  if (!changes.contains("line") && !changes.contains("coverage")) return;
  card.drawing = DrawingOfCard(card, catalog);
  if (!card.drawing) throw HttpError(HttpStatus::kBadRequest, "the card has nothing to draw on");
  if (changes.contains("line"))
    BlockByCall(EnumFromJson(changes, "line", labeling::LineCall::kBase), *card.drawing);
  if (!changes.contains("coverage")) return;
  const Coverage coverage = EnumFromJson(changes, "coverage", Coverage::kUnknown);
  if (std::ranges::count(labeling::kStockCoverages, coverage) == 0)
    throw HttpError(HttpStatus::kBadRequest, "coverage: expected one of the stock coverages");
  labeling::CoverByCall(coverage, *card.drawing);
  if (card.title.empty() || card.title.find(" · cover ") != std::string::npos ||
      card.title.starts_with("cover "))
    card.title = report::Joined({card.front, report::Spaced(Name(coverage))}, " · ");
}

}  // namespace

ScoutCard NewCardFromJson(const Json& json, const pipeline::Catalog& catalog) {
  const report::DiagramOptions options = CardOptionsFromJson(json, {});
  ScoutCard card{"", options.flipped, options.hash, options.front, options.subject};
  if (json.contains("formation")) {
    StartFromStock(json, card);
  } else {
    card = CardFor(json.at("play"), catalog, options);
  }
  card.title = json.value("title", "");
  card.note = json.value("note", "");
  return card;
}

void ChangeCardByJson(const Json& changes, const pipeline::Catalog& catalog, ScoutCard& card) {
  const report::DiagramOptions options = CardOptionsFromJson(changes, card);
  if (options.flipped != card.flipped) card.title = report::MirroredText(card.title);
  card.flipped = options.flipped;
  card.hash = options.hash;
  card.subject = options.subject;
  card.title = changes.value("title", card.title);
  card.note = changes.value("note", card.note);
  ChangeFront(options.front, catalog, card);
  if (changes.contains("drawing")) {
    const Json& drawing = changes.at("drawing");
    card.drawing = drawing.is_null() ? std::nullopt : std::optional(DrawingFromJson(drawing));
    if (card.play.empty())
      card.origin = labeling::StockFormationLike(changes.value("origin", card.origin));
  }
  if (changes.contains("formation")) StartFromStock(changes, card);
  DrawStockCalls(changes, catalog, card);
  ++card.revision;
}

}  // namespace filmroom::web
