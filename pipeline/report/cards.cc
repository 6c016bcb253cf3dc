#include "pipeline/report/cards.h"

#include "data/model/error.h"
#include "pipeline/report/templates.h"
#include "pipeline/report/words.h"

namespace filmroom::report {
namespace {

Data CardData(const Play& play, const DiagramOptions& options, size_t number) {
  const std::string diagram = PlayDiagram(play, options);
  if (diagram.empty())
    throw InputError("play " + play.id, "it shows no formation, so it has no card");
  const auto said = [&](std::string_view words) {
    return AsUtf8(options.flipped ? FlippedWords(words) : std::string(words));
  };
  const std::string hash = options.hash == Flank::kUnknown ? said(Name(play.chart.hash))
                                                           : std::string(Name(options.hash));
  const std::string front = options.front.empty() ? play.chart.front.name : options.front;
  const std::string& personnel = play.chart.formation.personnel;
  return Object{
      {"number", std::to_string(number)},
      {"formation", said(FormationName(play))},
      {"call", said(CallName(play))},
      {"situation",
       Joined({Situation(play), hash.empty() || hash == "middle" ? hash : hash + " hash",
               personnel.empty() ? "" : personnel + " personnel",
               front.empty() || front == "none" ? "" : "against " + front},
              " · ")},
      {"source", AsUtf8(Joined({Whereabouts(play), options.flipped ? "flipped" : ""}, ", "))},
      {"diagram", diagram}};
}

}  // namespace

std::string CardsHtml(std::span<const ScoutCard> cards, int per_page,
                      const pipeline::Catalog& catalog, const pipeline::Resources& resources) {
  List sheets;
  for (size_t first = 0; first < cards.size(); first += per_page) {
    List on_sheet;
    for (size_t i = first; i < std::min(first + per_page, cards.size()); ++i)
      on_sheet.push_back(
          CardData(catalog.Load(catalog.PlayCalled(cards[i].play)), cards[i].options, i + 1));
    sheets.emplace_back(Object{{"cards", on_sheet}});
  }
  return Render(resources, "cards.html", Object{{"sheets", sheets}, {"four", Data(per_page == 4)}});
}

std::vector<ScoutCard> CardsFor(std::span<const size_t> plays, const pipeline::Catalog& catalog,
                                const DiagramOptions& options) {
  std::vector<ScoutCard> cards;
  for (const size_t i : plays) {
    const Play& play = catalog.entries[i].play;
    if (!play.chart.formation.name.empty() && cards.size() < kMostCards)
      cards.push_back({play.id, options});
  }
  return cards;
}

}  // namespace filmroom::report
