#include "pipeline/web/deck_json.h"

#include <algorithm>

#include "pipeline/batch/card_drawings.h"
#include "pipeline/report/card_layout.h"
#include "pipeline/report/card_text.h"
#include "pipeline/report/cards.h"

namespace filmroom::web {
namespace {

Json CornersJson(std::span<const Vec2> corners) {
  Json list = Json::array();
  for (const Vec2 corner : corners) list.push_back(Rounded(corner));
  return list;
}

Vec2 CornerFromJson(const Json& point) { return {point.at(0), point.at(1)}; }

std::vector<Vec2> CornersFromJson(const Json& player, const char* field) {
  std::vector<Vec2> corners;
  for (const Json& point : player.value(field, Json::array()))
    corners.push_back(CornerFromJson(point));
  return corners;
}

Json DrawnSideJson(std::span<const DrawnPlayer> side) {
  Json players = Json::array();
  for (const DrawnPlayer& player : side) {
    players.push_back({{"role", player.role},
                       {"letter", player.letter},
                       {"jersey", player.jersey},
                       {"place", Rounded(player.place)},
                       {"motion", CornersJson(player.motion)},
                       {"job", Name(player.job)},
                       {"path", CornersJson(player.path)},
                       {"target", player.target},
                       {"unseen", player.unseen}});
  }
  return players;
}

std::vector<DrawnPlayer> DrawnSideFromJson(const Json& players) {
  std::vector<DrawnPlayer> side;
  for (const Json& player : players) {
    side.push_back({.role = player.at("role"),
                    .letter = player.value("letter", ""),
                    .place = CornerFromJson(player.at("place")),
                    .jersey = player.value("jersey", ""),
                    .motion = CornersFromJson(player, "motion"),
                    .job = EnumFromJson(player, "job", DrawnJob::kNone),
                    .path = CornersFromJson(player, "path"),
                    .target = player.value("target", ""),
                    .unseen = player.value("unseen", false)});
  }
  return side;
}

Json DrawingJson(const Drawing& drawing) {
  return {{"field", drawing.field},
          {"ball_from_left", Rounded(drawing.ball_from_left)},
          {"offense", DrawnSideJson(drawing.offense)},
          {"defense", DrawnSideJson(drawing.defense)},
          {"ball_to", drawing.ball_to},
          {"delivery", Name(drawing.delivery)}};
}

Json ScoutCardJson(const ScoutCard& card, const pipeline::Catalog& catalog) {
  const report::CardText text = report::TextOfCard(card, catalog);
  return {{"id", card.id},
          {"revision", card.revision},
          {"play", card.play},
          {"in_library", catalog.FindPlay(card.play) != nullptr},
          {"drawn", card.drawing.has_value()},
          {"flip", card.flipped},
          {"hash", Name(card.hash)},
          {"front", card.front},
          {"scout", Name(card.subject)},
          {"title", card.title},
          {"note", card.note},
          {"origin", card.origin},
          {"heading", text.heading},
          {"formation", text.formation},
          {"situation", text.situation},
          {"source", text.source},
          {"notice", text.notice}};
}

}  // namespace

Json DeckJson(const Deck& deck, const pipeline::Catalog& catalog) {
  Json cards = Json::array();
  for (const ScoutCard& card : deck.cards) cards.push_back(ScoutCardJson(card, catalog));
  return {{"id", deck.id},
          {"name", deck.name},
          {"labels", Name(deck.labels)},
          {"per_page", deck.per_page},
          {"cards", cards}};
}

Json WholeCardJson(const Deck& deck, size_t index, const pipeline::Catalog& catalog) {
  const ScoutCard& card = deck.cards.at(index);
  Json json = ScoutCardJson(card, catalog);
  json["drawing"] = nullptr;
  if (const std::optional<Drawing> drawing = DrawingOfCard(card, catalog)) {
    const report::DiagramOptions options = report::OptionsOfCard(card, deck.labels);
    const report::CardLayout layout = LayOutCard(*drawing, options);
    json["drawing"] = DrawingJson(*drawing);
    json["svg"] = DrawingSvg(*drawing, options);
    json["across"] = CornersJson(layout.across);
    json["downfield"] = CornersJson(layout.downfield);
  }
  return json;
}

Drawing DrawingFromJson(const Json& json) {
  Drawing drawing{.field = json.at("field"),
                  .ball_from_left = json.at("ball_from_left"),
                  .offense = DrawnSideFromJson(json.at("offense")),
                  .defense = DrawnSideFromJson(json.at("defense")),
                  .ball_to = json.value("ball_to", ""),
                  .delivery = EnumFromJson(json, "delivery", Delivery::kNone)};
  if (const std::string fault = FaultInDrawing(drawing); !fault.empty())
    throw HttpError(HttpStatus::kBadRequest, "drawing: " + fault);
  return drawing;
}

size_t IndexOfCard(const Deck& deck, int id) {
  const auto card = std::ranges::find(deck.cards, id, &ScoutCard::id);
  if (card == deck.cards.end())
    throw HttpError(HttpStatus::kNotFound, "the card is no longer in the deck");
  return card - deck.cards.begin();
}

}  // namespace filmroom::web
