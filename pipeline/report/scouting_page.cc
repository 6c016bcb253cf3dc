#include "pipeline/report/scouting_page.h"

#include <fmt/format.h>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {
namespace {

using labeling::kRunGaps;

class ScoutingPageData {
 public:
  ScoutingPageData(const pipeline::Catalog& catalog, const PlaySetUrl& url_of)
      : catalog_(catalog), url_of_(url_of) {}

  Data Of(const PlaySet& play_set, const PlaySet& whole, const std::string& name = "") const {
    const double share =
        play_set.plays.empty() ? 0 : 1.0 * Count(play_set.plays) / Count(whole.plays);
    return Object{{"name", name},
                  {"count", std::to_string(play_set.plays.size())},
                  {"percent", std::to_string(Round(100 * share))},
                  {"any", Data(!play_set.plays.empty())},
                  {"href", play_set.plays.empty() ? "" : url_of_(play_set)}};
  }

  Data Of(const Tally& tally, std::span<const std::string> columns) const {
    List parts;
    for (size_t i = 0; i < columns.size(); ++i)
      parts.push_back(Of(tally.parts[i], tally.all, columns[i]));
    return Object{
        {"label", AsUtf8(tally.label)},
        {"all", Of(tally.all, tally.all)},
        {"parts", parts},
        {"unreviewed", Of(tally.unreviewed, tally.all)},
        {"flagged", tally.flagged > 0 ? Data(std::to_string(tally.flagged)) : Data(false)},
        {"gain", tally.mean_gain_yd ? fmt::format("{:.1f}", *tally.mean_gain_yd) : "–"}};
  }

  Data Of(const Tendency& tendency) const {
    List rows;
    for (const Tally& tally : tendency.rows) rows.push_back(Of(tally, tendency.columns));
    return Object{{"title", tendency.title},
                  {"columns", List(tendency.columns.begin(), tendency.columns.end())},
                  {"rows", rows}};
  }

  Data Section(const std::string& heading, std::span<const Tendency> tendencies) const {
    List tables;
    for (const Tendency& tendency : tendencies) tables.push_back(Of(tendency));
    return Object{{"heading", heading}, {"tables", tables}};
  }

  Data HitChart(const Tally& tally, std::span<const std::string> columns) const {
    Data chart = Of(tally, columns);
    List parts = chart["parts"];
    for (size_t i = 0; i < kRunGaps; ++i)
      parts[i]["gap"] = columns[i].substr(columns[i].size() - 1);
    chart["gaps"] = List(parts.begin(), parts.begin() + kRunGaps);
    chart["zones"] = List(parts.begin() + kRunGaps, parts.end());
    chart["diagram"] = Diagram(tally.all.plays.front(), false);
    return chart;
  }

  Data Of(const FavoritePlay& favorite) const {
    Data play = Of(favorite.tally, {});
    play["formation"] = AsUtf8(FormationName(catalog_.entries[favorite.example].play));
    play["diagram"] = Diagram(favorite.example, true);
    play["fronts"] = Of(favorite.fronts);
    return play;
  }

 private:
  std::string Diagram(size_t entry, bool with_paths) const try {
    Play play = catalog_.Load(catalog_.entries[entry]);
    if (!with_paths) {
      play.percepts.clear();
      play.chart.events.clear();
      play.chart.carrier.clear();
    }
    return PlayDiagram(play, {.hash = Flank::kMiddle, .front = "none"});
  } catch (const InputError&) {
    return "";  // the damaged file is reported where the plays are listed
  }

  const pipeline::Catalog& catalog_;
  const PlaySetUrl& url_of_;
};

}  // namespace

std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const PlaySetUrl& url_of, const pipeline::Resources& resources) {
  const ScoutingPageData page(catalog, url_of);
  List hits;
  for (const Tally& tally : scouting.hits.rows)
    hits.push_back(page.HitChart(tally, scouting.hits.columns));
  List favorites;
  for (const FavoritePlay& favorite : scouting.favorites) favorites.push_back(page.Of(favorite));
  return Render(
      resources, "scouting.html",
      Object{{"overall", page.Of(scouting.overall.rows.front(), scouting.overall.columns)},
             {"sections", List{page.Section("Run or pass", scouting.run_or_pass),
                               page.Section("Which way", scouting.sides),
                               page.Section("Who gets the ball", {&scouting.touches, 1})}},
             {"hits", hits},
             {"favourites", favorites}});
}

}  // namespace filmroom::report
