#include "pipeline/report/scouting_page.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/text.h"
#include "labeling/cards/diagram_model.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

using labeling::kRunGaps;

// A formation is drawn without its paths, and with its strength to the right as its hits are.
std::string ReportDiagram(const pipeline::Catalog& catalog, size_t entry, bool formation_only) try {
  const Play play = catalog.Load(catalog.entries[entry]);
  if (!pipeline::ShowsFormation(play)) return "";
  Drawing drawing = labeling::DiagramModelOf(play, "none");
  if (formation_only) {
    for (DrawnPlayer& player : drawing.offense)
      player = {.role = player.role, .letter = player.letter, .place = player.at_snap()};
    drawing.ball_to.clear();
    drawing.delivery = Delivery::kNone;
  }
  const bool flipped = formation_only && labeling::StrengthOf(play) == Flank::kLeft;
  return DrawingSvg(drawing, {.flipped = flipped, .hash = Flank::kMiddle});
} catch (const InputError&) {
  return "";  // the damaged file is reported where the plays are listed
}

Data HitChartData(const Tally& tally, std::span<const std::string> columns,
                  const pipeline::Catalog& catalog, const PlaySetUrl& url_of) {
  Data chart = TallyData(tally, columns, url_of);
  List parts = chart["parts"];
  for (size_t i = 0; i < kRunGaps; ++i) parts[i]["gap"] = columns[i].substr(columns[i].size() - 1);
  chart["gaps"] = List(parts.begin(), parts.begin() + kRunGaps);
  chart["zones"] = List(parts.begin() + kRunGaps, parts.end());
  chart["has_passes"] =
      std::ranges::any_of(std::span(tally.parts).subspan(kRunGaps),
                          [](const PlaySet& zone) { return !zone.plays.empty(); });
  const auto filmed = std::ranges::find_if(
      tally.all.plays, [&](size_t i) { return !catalog.entries[i].play.tags.row_only; });
  chart["diagram"] =
      TextOrFalse(filmed == tally.all.plays.end() ? "" : ReportDiagram(catalog, *filmed, true));
  return chart;
}

Data FavoriteData(const FavoritePlay& favorite, const pipeline::Catalog& catalog,
                  const PlaySetUrl& url_of) {
  Data play = TallyData(favorite.tally, {}, url_of);
  play["formation"] = AsUtf8(FormationName(catalog.entries[favorite.example].play));
  play["diagram"] = ReportDiagram(catalog, favorite.example, false);
  play["fronts"] = TendencyData(favorite.fronts, url_of);
  return play;
}

}  // namespace

std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const PlaySetUrl& url_of, const pipeline::Resources& resources) {
  List hits;
  for (const Tally& tally : scouting.hits.rows)
    hits.push_back(HitChartData(tally, scouting.hits.columns, catalog, url_of));
  List favorites;
  for (const FavoritePlay& favorite : scouting.favorites)
    favorites.push_back(FavoriteData(favorite, catalog, url_of));
  return Render(
      resources, "scouting.html",
      Object{{"overall", TallyData(scouting.overall, labeling::RunOrPassColumns().names, url_of)},
             {"sections", SectionsData(scouting.sections, url_of)},
             {"has_hits", Data(!hits.empty())},
             {"hits", hits},
             {"has_favorites", Data(!favorites.empty())},
             {"favorites", favorites}});
}

}  // namespace filmroom::report
