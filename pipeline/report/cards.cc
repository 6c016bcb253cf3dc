#include "pipeline/report/cards.h"

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {
namespace {

Data CardData(const Play& play, const DiagramOptions& options, size_t number) {
  const std::string diagram = PlayDiagram(play, options);
  if (diagram.empty())
    throw InputError("play " + play.id, "it shows no formation, so it has no card");
  const auto text_of = [&](std::string_view words) {
    return AsUtf8(options.flipped ? MirroredText(words) : std::string(words));
  };
  const std::string hash = options.hash == Flank::kUnknown ? text_of(Name(play.chart.hash))
                                                           : std::string(Name(options.hash));
  const std::string front = options.front.empty() ? play.chart.front.name : options.front;
  const std::string& personnel = play.chart.formation.personnel;
  return Object{
      {"number", std::to_string(number)},
      {"formation", text_of(FormationName(play))},
      {"call", text_of(CallName(play))},
      {"situation",
       Joined({Situation(play), hash.empty() || hash == "middle" ? hash : hash + " hash",
               personnel.empty() ? "" : personnel + " personnel",
               front.empty() || front == "none" ? "" : "against " + front},
              " · ")},
      {"source", AsUtf8(Joined({GameAndNumber(play), options.flipped ? "flipped" : ""}, ", "))},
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
    if (!play.chart.formation.name.empty() && cards.size() < kMaxCards)
      cards.push_back({play.id, options});
  }
  return cards;
}

}  // namespace filmroom::report
