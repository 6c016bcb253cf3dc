#include "pipeline/report/cards.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/batch/drawn_plays.h"
#include "pipeline/report/card_text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {
namespace {

Data CardData(const Deck& deck, size_t index, const pipeline::Catalog& catalog) {
  const ScoutCard& card = deck.cards[index];
  const CardText text = TextOfCard(card, catalog);
  const std::optional<Drawing> drawing = DrawingOfCard(card, catalog);
  const bool unseen =
      drawing &&
      std::ranges::any_of(card.subject == Side::kDefense ? drawing->defense : drawing->offense,
                          &DrawnPlayer::unseen);
  return Object{
      {"number", std::to_string(index + 1)},
      {"heading", text.heading},
      {"long", text.heading.size() > 28},
      {"formation", text.formation},
      {"situation", text.situation},
      {"notice", text.notice},
      {"note", card.note},
      {"source", Joined({unseen ? "Dashed: not seen on film" : "", deck.name, text.source}, " · ")},
      {"diagram", drawing ? DrawingSvg(*drawing, OptionsOfCard(card, deck.labels)) : ""}};
}

}  // namespace

ScoutCard CardFor(const std::string& play, const pipeline::Catalog& catalog,
                  const DiagramOptions& options) {
  const Play& listed = catalog.PlayCalled(play).play;
  // A stock formation is drawn in the middle, wherever the ball was.
  const bool moved = options.hash != Flank::kUnknown || pipeline::ShowsFormation(listed);
  return {.play = listed.id,
          .flipped = options.flipped,
          .hash = moved ? options.hash : listed.chart.hash,
          .front = options.front,
          .subject = options.subject,
          .origin = AsUtf8(Joined({FormationName(listed), CallName(listed)}, " · "))};
}

std::vector<ScoutCard> CardsFor(std::span<const size_t> plays, const pipeline::Catalog& catalog,
                                const DiagramOptions& options) {
  std::vector<ScoutCard> cards;
  for (const size_t i : plays) {
    const Play& play = catalog.entries[i].play;
    if (pipeline::ShowsFormation(play) && cards.size() < kMaxCards)
      cards.push_back(CardFor(play.id, catalog, options));
  }
  return cards;
}

DiagramOptions OptionsOfCard(const ScoutCard& card, CardLabels labels) {
  return {card.flipped, card.hash, card.front, false, card.subject, labels};
}

std::string CardsHtml(const Deck& deck, const pipeline::Catalog& catalog,
                      const pipeline::Resources& resources) {
  List sheets;
  for (size_t first = 0; first < deck.cards.size(); first += deck.per_page) {
    List on_sheet;
    for (size_t i = first; i < std::min(first + deck.per_page, deck.cards.size()); ++i)
      on_sheet.push_back(CardData(deck, i, catalog));
    sheets.emplace_back(Object{{"cards", on_sheet}});
  }
  return Render(resources, "cards.html",
                Object{{"sheets", sheets},
                       {"one", Data(deck.per_page == 1)},
                       {"two", Data(deck.per_page == 2)},
                       {"four", Data(deck.per_page == 4)}});
}

std::string CardsHtml(std::vector<ScoutCard> cards, int per_page, const pipeline::Catalog& catalog,
                      const pipeline::Resources& resources) {
  return CardsHtml({.cards = std::move(cards), .per_page = per_page}, catalog, resources);
}

sim_bridge::RushPlay RushPlayOfCard(const Deck& deck, size_t index,
                                    const pipeline::Catalog& catalog) {
  const ScoutCard& card = deck.cards.at(index);
  if (card.subject == Side::kDefense)
    throw InputError("card " + std::to_string(index + 1),
                     "it is for the scout defense, and only an offense's card can be run");
  return MapCardToRush(card, index + 1, TextOfCard(card, catalog).heading, catalog);
}

std::vector<sim_bridge::RushPlay> RushPlaysOfDeck(const Deck& deck,
                                                  const pipeline::Catalog& catalog,
                                                  std::vector<std::string>& left_out) {
  std::vector<sim_bridge::RushPlay> plays;
  for (size_t i = 0; i < deck.cards.size(); ++i) {
    try {
      plays.push_back(RushPlayOfCard(deck, i, catalog));
    } catch (const InputError& error) {
      left_out.emplace_back(error.what());
    }
  }
  if (plays.empty())
    throw InputError(
        "playbook", Joined({"no card can be run", left_out.empty() ? "" : left_out.front()}, "; "));
  return plays;
}

}  // namespace filmroom::report
